// The encoding of each node that is a single instruction.
#include "../layout/dispatch.h"
#include "../layout/pool.h"
#include "writer.h"

// The opcode that has a 12-bit literal for this function, or 0.
static enum opcode wide_literal_opcode(uint8_t function) {
    switch (function) {
    case ALU_ADD: return OP_F_ADDI;
    case ALU_AND: return OP_F_ANDI;
    case ALU_OR: return OP_F_ORI;
    case ALU_XOR: return OP_F_XORI;
    case ALU_MUL: return OP_F_MULI;
    default: return 0;
    }
}

bool takes_constant(const struct node *node, int input) {
    if (uses_stack(node) || node->operation == IR_NEW_ARRAY || node->operation == IR_KEEP)
        return true;
    if (input != 1 || !is_number(node->inputs[input])) return false;
    int32_t value = node->inputs[input]->value;
    switch (node->operation) {
    case IR_ALU:
        return field_fits_signed(wide_literal_opcode(node->function) ? FIELD_LITERAL12 : FIELD_C,
                                 value);
    case IR_FLOAT_LOW:
    case IR_FLOAT:
    case IR_LOAD_ELEMENT:
    case IR_STORE_ELEMENT:
    case IR_STORE_CHECK: return field_fits_signed(FIELD_C, value);
    case IR_BRANCH:
        return node->function != IF_LESS_LONG && field_fits_signed(FIELD_LITERAL8, value);
    default: return false;
    }
}

uint32_t checked_field(struct writer *writer, enum instruction_field field, uint32_t value) {
    writer->has_overflowed |= !field_fits(field, value);
    return field_put(field, value);
}

uint32_t pool_index(uint32_t address) {
    return field_put(FIELD_F_POOL_INDEX, (address - POOL_BASE) / 4);
}

static uint32_t in_a(const struct writer *writer, const struct node *value) {
    return field_put(FIELD_A, slot_of(writer, value));
}

static uint32_t in_b(const struct writer *writer, const struct node *value) {
    return field_put(FIELD_B, slot_of(writer, value));
}

static uint32_t in_c(const struct writer *writer, const struct node *value) {
    if (!is_number(value)) return field_put(FIELD_C, slot_of(writer, value));
    return field_put(FIELD_C, value->value) | field_put(FIELD_C_IS_LITERAL, 1);
}

static uint32_t alu_word(const struct writer *writer, const struct node *node) {
    const struct node *last = node->inputs[node->input_count - 1];
    uint32_t slots = in_a(writer, node) | in_b(writer, node->inputs[0]);
    enum opcode with_literal = wide_literal_opcode(node->function);
    if (with_literal && is_number(last)) {
        return with_literal | slots | field_put(FIELD_LITERAL12, last->value);
    }
    return OP_F_ALU | slots | in_c(writer, last) | field_put(FIELD_ALU, node->function);
}

static uint32_t access_kind(const struct node *node) {
    return node->function == KIND_REFERENCE && !node->has_barrier ? KIND_WORD : node->function;
}

static uint32_t field_word(struct writer *writer, const struct node *node) {
    bool stores = is_store(node);
    uint32_t value = in_a(writer, stores ? stored_value(node) : node);
    if (is_static_access(node)) {
        return (stores ? OP_F_PUTSTATIC : OP_F_GETSTATIC) | value |
               field_put(FIELD_F_REFERENCE, node->has_barrier) |
               field_put(FIELD_F_VOLATILE, node->is_volatile) |
               pool_index(pool_static(node->field) + node->value);
    }
    static const enum opcode opcodes[2][2] = {{OP_F_GETFIELD, OP_F_GETVOLATILE},
                                              {OP_F_PUTFIELD, OP_F_PUTVOLATILE}};
    return opcodes[stores][node->is_volatile] | value | in_b(writer, node->inputs[0]) |
           field_put(FIELD_F_KIND, access_kind(node)) |
           checked_field(writer, FIELD_F_OFFSET, node->value);
}

static uint32_t element_word(const struct writer *writer, const struct node *node, uint32_t kind) {
    bool stores = is_store(node);
    return (stores ? OP_F_ARRAYSTORE : OP_F_ARRAYLOAD) |
           in_a(writer, stores ? stored_value(node) : node) | in_b(writer, node->inputs[0]) |
           in_c(writer, node->inputs[1]) | field_put(FIELD_F_ELEMENT_KIND, kind) |
           field_put(FIELD_F_IN_BOUNDS, !(node->effects & EFFECT_THROWS));
}

// A bad array or index is reported before a bad value, so a load goes first. If the array has the
// expected class, both are skipped: the store checks its own index.
static uint32_t store_check_word(struct writer *writer, const struct node *check) {
    const struct node *array = check->inputs[0];
    if (check->input_count == 4) {
        write_word(writer, OP_F_GETFIELD | in_a(writer, check) | in_b(writer, array) |
                               field_put(FIELD_F_KIND, KIND_WORD) |
                               field_put(FIELD_F_OFFSET, OBJECT_CLASS));
        write_word(writer, OP_F_IF | in_a(writer, check) | in_b(writer, check->inputs[3]) |
                               field_put(FIELD_DISTANCE, 3));
    }
    write_word(writer, element_word(writer, check, KIND_WORD));
    return OP_F_STORECHECK | in_a(writer, check->inputs[2]) | in_b(writer, array);
}

uint32_t node_word(struct writer *writer, const struct node *node) {
    struct node *const *inputs = node->inputs;
    switch (node->operation) {
    case IR_ALU: return alu_word(writer, node);
    case IR_FUNNEL:
        return OP_F_FUNNEL | in_a(writer, node) | in_b(writer, inputs[0]) |
               in_c(writer, inputs[1]) | field_put(FIELD_ALU, node->value);
    case IR_FLOAT_LOW: return OP_F_FLOAT_LOW | in_b(writer, inputs[0]) | in_c(writer, inputs[1]);
    case IR_FLOAT:
        return OP_F_FLOAT | in_a(writer, node) | in_b(writer, inputs[0]) | in_c(writer, inputs[1]) |
               field_put(FIELD_ALU, node->function);
    case IR_FLOAT_HIGH: return OP_F_FLOAT_HIGH | in_a(writer, node);
    case IR_LOAD:
    case IR_STORE: return field_word(writer, node);
    case IR_LOAD_ELEMENT:
    case IR_STORE_ELEMENT: return element_word(writer, node, access_kind(node));
    case IR_STORE_CHECK: return store_check_word(writer, node);
    case IR_CATCH: return OP_F_RESULT | in_a(writer, node);
    case IR_NULL_CHECK: return OP_F_NULLCHECK | in_a(writer, inputs[0]);
    case IR_CAST_CHECK:
        return OP_F_CHECKCAST | in_a(writer, inputs[0]) | type_test_operands(node->class);
    case IR_INIT_CHECK:
        return OP_INITCHECK | field_put(FIELD_OFFSET, pool_initialization(node->class));
    case IR_NEW: return OP_F_NEW | in_a(writer, node) | pool_index(pool_allocation(node->class));
    case IR_LOCK: return OP_F_MONITORENTER | in_a(writer, inputs[0]);
    case IR_UNLOCK: return OP_F_MONITOREXIT | in_a(writer, inputs[0]);
    case IR_ACQUIRE: return OP_ACQUIRE;
    case IR_SWITCH:
        return OP_F_SWITCH | in_a(writer, inputs[0]) |
               field_put(FIELD_LITERAL18, node->cases->len - 1);
    default: g_assert_not_reached();
    }
}

// Each condition is even, and its opposite is the next: as an opcode, or in the CONDITION field.
uint32_t branch_word(const struct writer *writer, const struct node *branch, bool is_opposite) {
    const struct node *right = branch->inputs[1];
    uint32_t left = in_a(writer, branch->inputs[0]);
    if (is_number(right)) {
        static const enum opcode opcodes[] = {
            [IF_EQUAL] = OP_F_IFEQI, [IF_LESS] = OP_F_IFLTI, [IF_NO_BITS] = OP_F_IFNONE};
        return (opcodes[branch->function] + is_opposite) | left |
               field_put(FIELD_LITERAL8, right->value);
    }
    uint32_t condition = (branch->function == IF_EQUAL ? 0 : 2) + is_opposite;
    return (branch->function == IF_LESS_LONG ? OP_F_IFWIDE : OP_F_IF) | left | in_b(writer, right) |
           field_put(FIELD_CONDITION, condition);
}
