// Floating-point arithmetic, a word of the result at a time. Rounding leaves little algebra.
#include "arithmetic.h"
#include "model/floating_point.h"

enum { FLOAT_FRACTION_BITS = 23, DOUBLE_HIGH_FRACTION_BITS = 20 };

static uint64_t joined(uint32_t low, uint32_t high) { return (uint64_t)high << 32 | low; }

int32_t float_value(const struct node *node, const int32_t *words) {
    uint64_t result =
        node->input_count == 4
            ? float_operate(node->function, joined(words[0], words[1]), joined(words[2], words[3]))
            : float_operate(node->function, joined(0, words[0]), joined(0, words[1]));
    return (int32_t)(node->operation == IR_FLOAT_HIGH ? result >> 32 : result);
}

// The word that has the exponent, for the exact reciprocal of a power of two; or else 0.
static int32_t reciprocal_word(const struct node *word, int fraction_bits) {
    int32_t bias = (INT32_MAX >> fraction_bits) / 2;
    int32_t exponent = (word->value & INT32_MAX) >> fraction_bits;
    if (!is_number(word) || (word->value & ((1 << fraction_bits) - 1)) != 0) return 0;
    if (exponent == 0 || exponent >= 2 * bias) return 0;
    return (word->value & INT32_MIN) | (2 * bias - exponent) << fraction_bits;
}

static void multiply_instead(struct graph *graph, struct node *node) {
    bool is_double = node->function == FLOAT_DDIV;
    if (is_double ? !is_value(node->inputs[2], 0) : node->function != FLOAT_FDIV) return;
    struct node **divisor = &node->inputs[node->input_count - 1];
    int32_t reciprocal =
        reciprocal_word(*divisor, is_double ? DOUBLE_HIGH_FRACTION_BITS : FLOAT_FRACTION_BITS);
    if (reciprocal == 0) return;
    node->function = is_double ? FLOAT_DMUL : FLOAT_FMUL;
    *divisor = constant(graph, reciprocal);
}

// The node that makes the left operand, if it does so by this operation.
static const struct node *left_made_by(const struct node *node, uint8_t function) {
    const struct node *low = node->inputs[0], *high = node->inputs[1];
    if (low->operation != IR_FLOAT || low->function != function) return NULL;
    return high->operation == IR_FLOAT_HIGH && is_same_float_operation(low, high) ? low : NULL;
}

bool is_same_float_operation(const struct node *a, const struct node *b) {
    return a->function == b->function &&
           memcmp(a->inputs, b->inputs, a->input_count * sizeof(void *)) == 0;
}

struct node *simplify_float(struct graph *graph, struct node *node) {
    int32_t words[4] = {0};
    bool is_constant = true;
    for (int i = 0; i < node->input_count; i++) {
        is_constant &= is_number(node->inputs[i]);
        words[i] = node->inputs[i]->value;
    }
    if (is_constant) return constant(graph, float_value(node, words));
    multiply_instead(graph, node);

    // Java has no square root of a float, and the detour through double gives the same.
    const struct node *root = node->function == FLOAT_D2F ? left_made_by(node, FLOAT_DSQRT) : NULL;
    const struct node *widened = root ? left_made_by(root, FLOAT_F2D) : NULL;
    if (!widened) return NULL;
    return arithmetic(graph, (struct node){IR_FLOAT, .function = FLOAT_FSQRT,
                                           INPUTS(widened->inputs[0], widened->inputs[1])});
}
