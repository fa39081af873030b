// Writes a block's instructions, each with the reference map that holds before it.
#include "../encode/operands.h"
#include "../layout/classes.h"
#include "../layout/dispatch.h"
#include "../layout/pool.h"
#include "liveness.h"
#include "writer.h"

void write_word(struct writer *writer, uint32_t word) {
    struct instruction instruction = writer->next;
    instruction.word = word;
    g_array_append_val(writer->body, instruction);
    writer->next.is_glued = true;
}

static uint64_t slot_bit(uint32_t slot) { return 1ULL << slot; }

static uint64_t references_before(const struct writer *writer, const struct node *node,
                                  uint64_t references) {
    if (node->has_result) references &= ~slot_bit(slot_of(writer, node));
    for (int i = 0; i < node->input_count; i++) {
        const struct node *input = node->inputs[i];
        if (reads_slot(node, i) && input->is_reference)
            references |= slot_bit(slot_of(writer, input));
    }
    return references;
}

// For the instruction that follows, which is the one of the node that can trap or call.
static void write_at_site(struct writer *writer, uint32_t word) {
    writer->next.needs_site = true;
    write_word(writer, word);
    writer->next.needs_site = false;
    writer->next.callee = NULL;
}

// The values that a call gives back: itself, and the node after it if that is its high word.
struct results {
    const struct node *words[2];
};

static void write_stack_use(struct writer *writer, const struct node *node, struct results results,
                            uint64_t references_after) {
    uint32_t base = writer->allocation->call_base[node->id], top = base + node->input_count;
    uint64_t references = references_after;
    if (node->has_result) references &= ~slot_bit(slot_of(writer, node));
    struct move moves[FOLDED_SLOTS];
    for (int i = 0; i < node->input_count; i++) {
        moves[i] = move_of(writer, base + i, node->inputs[i]);
        if (node->inputs[i]->is_reference) references |= slot_bit(base + i);
    }
    write_moves(writer, moves, node->input_count);

    writer->next.references = references;
    if (node->operation == IR_PLAIN) {
        write_word(writer, OP_SETTOP | field_put(FIELD_LOCAL, top));
        write_at_site(writer, node->value);
    } else if (node->operation == IR_CALL) {
        writer->next.callee = node->method;
        write_at_site(writer, OP_F_INVOKE | field_put(FIELD_A, top));
    } else {
        write_at_site(
            writer, OP_F_INVOKEVIRTUAL | field_put(FIELD_A, top) | field_put(FIELD_B, base) |
                        checked_field(writer, FIELD_F_VIRTUAL_INDEX, virtual_index(node->method)));
    }

    int count = 0;
    for (int i = 0; i < 2; i++) {
        if (!results.words[i]) continue;
        moves[count++] = (struct move){slot_of(writer, results.words[i]), .from = base + i};
    }
    write_moves(writer, moves, count);
}

static uint32_t register_word(enum opcode opcode, uint32_t slot, int number) {
    return opcode | field_put(FIELD_A, slot) | field_put(FIELD_F_REGISTER, number);
}

static void write_c_call(struct writer *writer, const struct node *node, struct results results) {
    for (int i = 0; i < node->input_count; i++) {
        uint32_t slot = slot_of(writer, node->inputs[i]);
        write_word(writer, register_word(OP_F_ARGUMENT, slot, node->value + i));
    }
    write_at_site(writer, c_call_word(OP_INVOKENATIVE, node->c_function, 0));
    for (int i = 0; i < 2; i++) {
        if (!results.words[i]) continue;
        write_word(writer, register_word(OP_F_RESULT, slot_of(writer, results.words[i]), i));
    }
}

static void write_in_place(struct writer *writer, const struct node *node) {
    write_move(writer, move_of(writer, slot_of(writer, node), node->inputs[0]));
    uint32_t slot = field_put(FIELD_A, slot_of(writer, node));
    if (node->operation == IR_INSTANCE_OF) {
        write_word(writer, OP_F_INSTANCEOF | slot | type_test_operands(node->class));
    } else if (node->operation == IR_NEW_ARRAY) {
        write_at_site(writer, OP_F_NEWARRAY | slot | pool_index(pool_allocation(node->class)) |
                                  field_put(FIELD_F_ELEMENT_SHIFT, element_shift(node->class)));
    }
}

static struct results results_of(const struct node *node, const struct node *next) {
    bool has_high = next->operation == IR_HIGH_RESULT;
    bool uses_low = node->has_result && node->use_count > has_high;
    return (struct results){{uses_low ? node : NULL, has_high ? next : NULL}};
}

static void write_node(struct writer *writer, const struct node *node, const struct node *next,
                       uint64_t references_after) {
    switch (node->operation) {
    case IR_PARAMETER:
    case IR_HIGH_RESULT:
    case IR_KEEP:
    case IR_RELEASE: break;
    case IR_LITERAL:
        write_move(writer, (struct move){slot_of(writer, node), .constant = node});
        break;
    case IR_COPY:
    case IR_INSTANCE_OF:
    case IR_NEW_ARRAY: write_in_place(writer, node); break;
    case IR_CALL:
    case IR_CALL_VIRTUAL:
    case IR_PLAIN: write_stack_use(writer, node, results_of(node, next), references_after); break;
    case IR_CALL_C: write_c_call(writer, node, results_of(node, next)); break;
    default:
        // An unlock that cannot fail may still have to call on the scheduler.
        writer->next.needs_site = node->has_barrier || (node->effects & EFFECT_THROWS) ||
                                  node->operation == IR_LOCK || node->operation == IR_UNLOCK;
        write_word(writer, node_word(writer, node));
    }
}

static void write_return(struct writer *writer, const struct node *node) {
    uint32_t low = node->input_count > 0 ? slot_of(writer, node->inputs[0]) : 0;
    uint32_t high = node->input_count > 1 ? slot_of(writer, node->inputs[1]) : 0;
    if (node->input_count > 1 && high == 0) { // the low word would overwrite it
        write_moves(writer, (struct move[]){{0, .from = low}, {1, .from = high}}, 2);
        low = 0;
        high = 1;
    }
    write_at_site(writer, OP_F_RETURN | field_put(FIELD_A, low) | field_put(FIELD_B, high) |
                              field_put(FIELD_F_RESULT_WORDS, node->input_count) |
                              field_put(FIELD_LINK_SLOT, writer->allocation->link_slot));
}

static void write_phi_moves(struct writer *writer, const struct block *block) {
    const struct block *next = successor(block, 0);
    int way = block_predecessor_index(next, block), count = 0;
    struct move moves[FOLDED_SLOTS];
    EACH(struct node, phi, next->phis)
    moves[count++] = move_of(writer, slot_of(writer, phi), phi->inputs[way]);
    write_moves(writer, moves, count);
}

static void write_end(struct writer *writer, const struct block *block, struct code *code) {
    const struct node *end = block->end;
    code->choice = writer->next;
    switch (end->operation) {
    case IR_GOTO: write_phi_moves(writer, block); break;
    case IR_RETURN: write_return(writer, end); break;
    case IR_SWITCH: code->choice.word = node_word(writer, end); break;
    case IR_BRANCH:
        code->choice.word = branch_word(writer, end, false);
        code->opposite = branch_word(writer, end, true);
        break;
    default: break;
    }
}

static void start_node(struct writer *writer, const struct node *node, uint64_t references) {
    const struct block *block = node->block;
    writer->next = (struct instruction){
        .references = references,
        .position = node->position,
        .landing = node == block->end->thrower ? successor(block, 1) : NULL,
        .is_glued = node->is_glued || node->operation == IR_CATCH,
    };
}

bool write_block(struct graph *graph, const struct allocation *allocation,
                 const struct block *block, struct code *code) {
    *code = (struct code){graph_new_array(graph, sizeof(struct instruction)), .ending = block};
    struct writer writer = {allocation, .body = code->body};
    guint count = block->nodes->len;
    struct node **nodes = (struct node **)block->nodes->pdata;

    uint64_t at_end = 0;
    EACH(struct node, value, allocation->live_out[block->id]) {
        if (value->is_reference) at_end |= slot_bit(slot_of(&writer, value));
    }
    g_autofree uint64_t *before = g_new(uint64_t, count + 1);
    before[count] = references_before(&writer, block->end, at_end);
    for (guint i = count; i > 0; i--)
        before[i - 1] = references_before(&writer, nodes[i - 1], before[i]);
    code->entry_references = before[0];

    for (guint i = 0; i < count; i++) {
        start_node(&writer, nodes[i], before[i]);
        write_node(&writer, nodes[i], i + 1 < count ? nodes[i + 1] : block->end, before[i + 1]);
    }
    start_node(&writer, block->end, before[count]);
    write_end(&writer, block, code);
    return !writer.has_overflowed;
}
