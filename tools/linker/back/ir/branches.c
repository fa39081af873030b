#include "branches.h"

#include "arithmetic.h"

void keep_only_successor(struct graph *graph, struct block *block, int index) {
    struct block *kept = successor(block, index);
    for (int i = (int)block->successors->len - 1; i >= 0; i--) {
        if (successor(block, i) != kept) block_unlink(block, successor(block, i));
    }
    block_end(graph, block, (struct node){.operation = IR_GOTO});
}

static struct block *beyond_empty(const struct block *block) {
    return block->nodes->len == 0 && block->end->operation == IR_GOTO ? successor(block, 0) : NULL;
}

struct block *join_of_empty_ways(const struct block *block) {
    struct block *join = beyond_empty(successor(block, TAKEN));
    return join == beyond_empty(successor(block, NOT_TAKEN)) ? join : NULL;
}

static int decided(bool holds) { return holds ? TAKEN : NOT_TAKEN; }

int branch_outcome(enum condition condition, const struct node *left, const struct node *right) {
    struct range a = value_range(left), b = value_range(right);
    bool are_numbers = is_number(left) && is_number(right);
    switch (condition) {
    case IF_EQUAL:
        if (left == right) return TAKEN;
        if (left->object && right->object) return NOT_TAKEN;
        if (left->is_never_null && is_value(right, 0)) return NOT_TAKEN;
        return a.high < b.low || b.high < a.low ? NOT_TAKEN : UNDECIDED;
    case IF_LESS:
        if (a.high < b.low) return TAKEN;
        return a.low >= b.high || left == right ? NOT_TAKEN : UNDECIDED;
    case IF_NO_BITS: return are_numbers ? decided((left->value & right->value) == 0) : UNDECIDED;
    default: return UNDECIDED;
    }
}

static bool is_long_comparison(const struct node *node) {
    return node->operation == IR_PLAIN && node->value == OP_LCMP;
}

static bool are_widened_ints(struct node *const *words) {
    return is_widened_int((struct pair){words[0], words[1]}) &&
           is_widened_int((struct pair){words[2], words[3]});
}

static bool is_low_bits_remainder(const struct node *node) {
    return is_alu(node, ALU_REM) && is_number(node->inputs[1]) &&
           is_power_of_two(node->inputs[1]->value);
}

static void test_instead(struct graph *graph, struct block *block, bool is_negated,
                         struct node test) {
    test.operation = IR_BRANCH;
    test.position = block->end->position;
    block_end(graph, block, test);
    if (is_negated) {
        g_ptr_array_add(block->successors, g_ptr_array_steal_index(block->successors, 0));
    }
    simplify_end(graph, block);
}

#define TEST(condition, ...) ((struct node){.function = (condition), INPUTS(__VA_ARGS__)})

static void simplify_equal(struct graph *graph, struct block *block, struct node *left,
                           struct node *right) {
    struct node **parts = left->inputs;
    if (is_number(left)) {
        test_instead(graph, block, false, TEST(IF_EQUAL, right, left));
    } else if (is_low_bits_remainder(left) && is_number(right) && right->value >= 0) {
        // Only a remainder of zero can come from a negative number too.
        int32_t mask = (parts[1]->value - 1) | (right->value > 0 ? INT32_MIN : 0);
        struct node *bits = alu_with(graph, ALU_AND, parts[0], mask);
        test_instead(graph, block, false, TEST(IF_EQUAL, bits, right));
    } else if (!is_value(right, 0)) {
        return;
    } else if (is_long_comparison(left) && are_widened_ints(parts)) {
        test_instead(graph, block, false, TEST(IF_EQUAL, parts[0], parts[2]));
    } else if (is_long_comparison(left)) {
        struct pair difference = long_bitwise(graph, ALU_XOR, (struct pair){parts[0], parts[1]},
                                              (struct pair){parts[2], parts[3]});
        struct node *any = alu(graph, ALU_OR, difference.low, difference.high);
        test_instead(graph, block, false, TEST(IF_EQUAL, any, right));
    } else if (is_alu(left, ALU_XOR) || is_alu(left, ALU_SUB)) {
        test_instead(graph, block, false, TEST(IF_EQUAL, parts[0], parts[1]));
    } else if (is_alu(left, ALU_AND) && is_number(parts[1]) &&
               field_fits_signed(FIELD_LITERAL8, parts[1]->value)) {
        test_instead(graph, block, false, TEST(IF_NO_BITS, parts[0], parts[1]));
    }
}

static void simplify_less(struct graph *graph, struct block *block, struct node *left,
                          struct node *right) {
    struct node **parts = left->inputs;
    if (is_number(left)) { // not the largest int, or the branch would be decided
        test_instead(graph, block, true, TEST(IF_LESS, right, constant(graph, left->value + 1)));
    } else if (is_long_comparison(left) && is_value(right, 0)) {
        test_instead(graph, block, false,
                     TEST(IF_LESS_LONG, parts[0], parts[1], parts[2], parts[3]));
    } else if (is_long_comparison(left) && is_value(right, 1)) {
        test_instead(graph, block, true,
                     TEST(IF_LESS_LONG, parts[2], parts[3], parts[0], parts[1]));
    }
}

// When the borrow is known, the high words decide.
static void simplify_less_long(struct graph *graph, struct block *block, struct node **words) {
    bool lows_are_numbers = is_number(words[0]) && is_number(words[2]);
    if (are_widened_ints(words)) {
        test_instead(graph, block, false, TEST(IF_LESS, words[0], words[2]));
    } else if (lows_are_numbers && (uint32_t)words[0]->value < (uint32_t)words[2]->value) {
        test_instead(graph, block, true, TEST(IF_LESS, words[3], words[1]));
    } else if (lows_are_numbers || is_value(words[2], 0)) {
        test_instead(graph, block, false, TEST(IF_LESS, words[1], words[3]));
    }
}

static void simplify_branch(struct graph *graph, struct block *block) {
    struct node **inputs = block->end->inputs;
    enum condition condition = block->end->function;
    node_resolve_inputs(inputs[0]);
    int outcome = branch_outcome(condition, inputs[0], inputs[1]);
    if (outcome != UNDECIDED) {
        keep_only_successor(graph, block, outcome);
    } else if (condition == IF_EQUAL) {
        simplify_equal(graph, block, inputs[0], inputs[1]);
    } else if (condition == IF_LESS) {
        simplify_less(graph, block, inputs[0], inputs[1]);
    } else if (condition == IF_LESS_LONG) {
        simplify_less_long(graph, block, inputs);
    }
}

void simplify_end(struct graph *graph, struct block *block) {
    struct node *end = block->end;
    node_resolve_inputs(end);
    if (end->operation == IR_BRANCH) {
        simplify_branch(graph, block);
    } else if (end->operation == IR_SWITCH && is_number(end->inputs[0])) {
        guint index = MIN((uint32_t)end->inputs[0]->value, end->cases->len - 1);
        keep_only_successor(graph, block, g_array_index(end->cases, int, index));
    } else if (end->operation == IR_TRY && !(end->thrower->effects & EFFECT_THROWS)) {
        keep_only_successor(graph, block, 0);
    }
}
