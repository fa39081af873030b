#include "../ir/arithmetic.h"
#include "../optimize/passes.h"
#include "fold.h"

enum { FURTHEST_LOOK_AHEAD = 6 };

static void load_byte_unsigned(struct node *node) {
    if (!is_alu(node, ALU_AND) || !is_value(node->inputs[1], UINT8_MAX)) return;
    struct node *load = node->inputs[0];
    if (!is_load(load) || load->function != KIND_BYTE || load->use_count != 1) return;
    load->function = KIND_UNSIGNED_BYTE;
    node->replacement = load;
}

// A narrow store drops the upper bits by itself.
static void skip_narrowing(struct node *store) {
    if (!is_store(store) || store->function > KIND_CHAR) return;
    struct node *value = stored_value(store);
    bool keeps_16_bits = is_alu(value, ALU_I2C) || is_alu(value, ALU_I2S);
    if (keeps_16_bits || (is_alu(value, ALU_I2B) && store->function == KIND_BYTE)) {
        store->inputs[store->input_count - 1] = value->inputs[0];
    }
}

// A field access checks for null at no cost, so the first one takes over the check and its line.
static void pass_on_null_check(GPtrArray *nodes, guint index) {
    struct node *check = nodes->pdata[index];
    if (check->operation != IR_NULL_CHECK || check == check->block->end->thrower) return;
    for (guint i = index + 1; i < MIN(nodes->len, index + FURTHEST_LOOK_AHEAD); i++) {
        struct node *node = nodes->pdata[i];
        bool can_check =
            node->operation == IR_LOAD || node->operation == IR_STORE || node->operation == IR_LOCK;
        if (can_check && !is_static_access(node) && node->inputs[0] == check->inputs[0] &&
            !(node->effects & EFFECT_THROWS)) {
            node->effects |= EFFECT_THROWS;
            node->position = check->position;
            check->effects = 0;
            return;
        }
        if (node->effects || !is_arithmetic(node)) return;
    }
}

// Comparing the array's class takes a third of the time of the whole check.
static void add_expected_class(struct graph *graph, struct node *check) {
    if (check->operation != IR_STORE_CHECK || !check->class || check->block->is_cold) return;
    struct node *inputs[] = {check->inputs[0], check->inputs[1], check->inputs[2],
                             class_constant(graph, check->class)};
    check->inputs = memcpy(graph_allocate(graph, sizeof inputs), inputs, sizeof inputs);
    check->input_count = G_N_ELEMENTS(inputs);
}

static bool computes_low_word(const struct node *node, uint8_t function,
                              struct node *const *words) {
    if (!is_alu(node, function)) return false;
    struct node *const *inputs = node->inputs;
    return (inputs[0] == words[0] && inputs[1] == words[2]) ||
           (function == ALU_ADD && inputs[0] == words[2] && inputs[1] == words[0]);
}

static void keep_high_words(struct node *node) {
    node->inputs[0] = node->inputs[1];
    node->inputs[1] = node->inputs[3];
    node->input_count = 2;
    node->is_glued = true;
}

// Has the carry computed just before the node, and leaves the node only the high words.
static void carry_into(struct graph *graph, struct node *node, bool adds) {
    struct node **words = node->inputs, *low = last_node(graph->current);
    if (!low || !computes_low_word(low, adds ? ALU_ADD : ALU_SUB, words)) {
        low = node_new(graph, (struct node){IR_ALU, .has_result = true, .is_glued = node->is_glued,
                                            INPUTS(words[0], words[2])});
        node_append(graph->current, low);
    }
    low->function = adds ? ALU_ADD_LOW : ALU_SUB_LOW;
    keep_high_words(node);
}

// Has the low words handed over just before the node, and leaves the node only the high ones.
static void append_float(struct graph *graph, struct node *node) {
    struct node **words = node->inputs;
    if (node->input_count == 4) {
        struct node low = {IR_FLOAT_LOW, .function = node->function, INPUTS(words[0], words[2])};
        node_append(graph->current, node_new(graph, low));
        keep_high_words(node);
    }
    node_append(graph->current, node);
}

// A high word is only fetched, after the operation that gives the low one.
static void split_float_operations(struct graph *graph, struct block *block) {
    GPtrArray *nodes = block_take_nodes(graph, block);
    const struct node *latest = NULL; // as it was before it was split
    EACH(struct node, node, nodes) {
        if (node->operation == IR_FLOAT) {
            latest = node_new(graph, *node);
            append_float(graph, node);
            continue;
        }
        if (node->operation == IR_FLOAT_HIGH) {
            if (!latest || !is_same_float_operation(latest, node)) {
                struct node *low = node_new(graph, *node);
                low->operation = IR_FLOAT;
                append_float(graph, low);
            }
            node->input_count = 0;
            node->is_glued = true;
        }
        latest = NULL;
        node_append(block, node);
    }
}

static void split_long_operations(struct graph *graph, struct block *block) {
    GPtrArray *nodes = block_take_nodes(graph, block);
    EACH(struct node, node, nodes) {
        if (node->operation == IR_ADD_HIGH || node->operation == IR_SUB_HIGH) {
            bool adds = node->operation == IR_ADD_HIGH;
            carry_into(graph, node, adds);
            node->operation = IR_ALU;
            node->function = adds ? ALU_ADD_HIGH : ALU_SUB_HIGH;
        }
        node_append(block, node);
    }
    if (block->end->operation == IR_BRANCH && block->end->function == IF_LESS_LONG) {
        carry_into(graph, block->end, false);
    }
}

void select_instructions(struct graph *graph) {
    graph_count_uses(graph);
    EACH(struct block, block, graph->blocks) {
        for (guint index = 0; index < block->nodes->len; index++) {
            load_byte_unsigned(block->nodes->pdata[index]);
            skip_narrowing(block->nodes->pdata[index]);
            add_expected_class(graph, block->nodes->pdata[index]);
            pass_on_null_check(block->nodes, index);
        }
    }
    tidy(graph);
    EACH(struct block, block, graph->blocks) {
        split_long_operations(graph, block);
        split_float_operations(graph, block);
    }
}
