// Constant folding and the algebra of ints.
#include "arithmetic.h"

struct node *arithmetic(struct graph *graph, struct node pattern) {
    pattern.has_result = true;
    struct node *simpler = simplify_arithmetic(graph, &pattern);
    return simpler ? simpler : node_append(graph->current, node_new(graph, pattern));
}

struct node *alu(struct graph *graph, uint8_t function, struct node *left, struct node *right) {
    return arithmetic(graph, (struct node){IR_ALU, .function = function, INPUTS(left, right)});
}

struct node *alu_with(struct graph *graph, uint8_t function, struct node *left, int32_t right) {
    return alu(graph, function, left, constant(graph, right));
}

struct node *alu_unary(struct graph *graph, uint8_t function, struct node *operand) {
    return arithmetic(graph, (struct node){IR_ALU, .function = function, INPUTS(operand)});
}

struct node *narrowed(struct graph *graph, struct node *value, uint8_t kind) {
    if (kind == KIND_BYTE) return alu_unary(graph, ALU_I2B, value);
    if (kind == KIND_SHORT) return alu_unary(graph, ALU_I2S, value);
    return kind == KIND_CHAR ? alu_unary(graph, ALU_I2C, value) : value;
}

int64_t alu_value(uint8_t function, int64_t a, int64_t b) {
    switch (function) {
    case ALU_ADD: return a + b;
    case ALU_SUB: return a - b;
    case ALU_AND: return a & b;
    case ALU_OR: return a | b;
    case ALU_XOR: return a ^ b;
    case ALU_SHL: return (uint32_t)a << (b & 31);
    case ALU_SHR: return a >> (b & 31);
    case ALU_USHR: return (uint32_t)a >> (b & 31);
    case ALU_LESS: return a < b;
    case ALU_BELOW: return (uint32_t)a < (uint32_t)b;
    case ALU_NEG: return -a;
    case ALU_I2B: return (int8_t)a;
    case ALU_I2C: return (uint16_t)a;
    case ALU_I2S: return (int16_t)a;
    case ALU_MUL: return a * b;
    case ALU_DIV: return a / b;
    case ALU_REM: return a % b;
    case ALU_MUL_HIGH: return a * b >> 32;
    case ALU_MUL_HIGH_UNSIGNED: return (int64_t)((uint64_t)(uint32_t)a * (uint32_t)b >> 32);
    default: g_assert_not_reached();
    }
}

static bool is_commutative(uint8_t function) {
    return function == ALU_ADD || (function >= ALU_AND && function <= ALU_XOR) ||
           (function >= ALU_MUL && function <= ALU_MUL_HIGH_UNSIGNED);
}

static struct node *simplify_unary(struct graph *graph, const struct node *node) {
    struct node *operand = node->inputs[0];
    if (is_number(operand)) return constant(graph, alu_value(node->function, operand->value, 0));
    if (node->function == ALU_NEG) return NULL;
    struct range from = value_range(operand), to = value_range(node);
    return from.low >= to.low && from.high <= to.high ? operand : NULL;
}

static struct node *simplify_mask(struct graph *graph, struct node *value, int32_t mask) {
    struct range range = value_range(value);
    if (mask == 0) return constant(graph, 0);
    if (mask == -1) return value;
    if (mask < 0 && range.low >= 0 && is_power_of_two((mask & INT32_MAX) + 1LL)) {
        return alu_with(graph, ALU_AND, value, mask & INT32_MAX);
    }
    if (is_power_of_two(mask + 1LL) && range.low >= 0 && range.high <= mask) return value;
    if (is_alu(value, ALU_I2B) && mask == (mask & UINT8_MAX)) {
        return alu_with(graph, ALU_AND, value->inputs[0], mask);
    }
    return mask == UINT16_MAX ? alu_unary(graph, ALU_I2C, value) : NULL;
}

static struct node *simplify_shift(struct graph *graph, uint8_t function, struct node *value,
                                   int32_t distance) {
    if (distance == 0) return value;
    if (distance != (distance & 31)) return alu_with(graph, function, value, distance & 31);
    if (function == ALU_SHL) return NULL;
    struct range range = value_range(value);
    if (range.low >= 0 && range.high >> distance == 0) return constant(graph, 0);
    if (function == ALU_SHR && is_alu(value, ALU_SHR) && is_number(value->inputs[1])) {
        return alu_with(graph, ALU_SHR, value->inputs[0],
                        MIN(distance + (value->inputs[1]->value & 31), 31));
    }
    return NULL;
}

static struct node *simplify_division(struct graph *graph, uint8_t function, struct node *dividend,
                                      int32_t divisor) {
    if (divisor == 0) return NULL;
    if (function == ALU_DIV) return divide_by_constant(graph, dividend, divisor);
    if (is_power_of_two(divisor) && value_range(dividend).low >= 0) {
        return alu_with(graph, ALU_AND, dividend, divisor - 1);
    }
    struct node *quotient = divide_by_constant(graph, dividend, divisor);
    return alu(graph, ALU_SUB, dividend, alu_with(graph, ALU_MUL, quotient, divisor));
}

static struct node *simplify_with_constant(struct graph *graph, uint8_t function, struct node *left,
                                           int32_t right) {
    bool is_associative = function == ALU_ADD || function == ALU_AND;
    if (is_associative && is_alu(left, function) && is_number(left->inputs[1]) &&
        left->inputs[0]->operation != IR_PHI) { // that would keep a loop's old counter alive
        int32_t both = (int32_t)alu_value(function, left->inputs[1]->value, right);
        return alu_with(graph, function, left->inputs[0], both);
    }
    switch (function) {
    case ALU_ADD:
    case ALU_OR:
    case ALU_XOR: return right == 0 ? left : NULL;
    case ALU_SUB: return alu_with(graph, ALU_ADD, left, (int32_t)(0U - right));
    case ALU_AND: return simplify_mask(graph, left, right);
    case ALU_SHL:
    case ALU_SHR:
    case ALU_USHR: return simplify_shift(graph, function, left, right);
    case ALU_MUL:
        if (right == -1) return alu_unary(graph, ALU_NEG, left);
        if (is_power_of_two(right)) return alu_with(graph, ALU_SHL, left, __builtin_ctz(right));
        return right == 0 ? constant(graph, 0) : NULL;
    case ALU_MUL_HIGH:
    case ALU_MUL_HIGH_UNSIGNED: return right == 0 ? constant(graph, 0) : NULL;
    default: return NULL;
    }
}

static struct node *simplify_binary(struct graph *graph, struct node *node) {
    uint8_t function = node->function;
    struct node *left = node->inputs[0], *right = node->inputs[1];
    if (function == ALU_DIV || function == ALU_REM) {
        return is_number(right) ? simplify_division(graph, function, left, right->value) : NULL;
    }
    if (is_number(left) && is_number(right)) {
        return constant(graph, (int32_t)alu_value(function, left->value, right->value));
    }
    if (is_commutative(function) && !is_number(right) &&
        (is_number(left) || left->id > right->id)) {
        node->inputs[0] = right;
        node->inputs[1] = left;
        return simplify_binary(graph, node);
    }
    if (is_number(right)) return simplify_with_constant(graph, function, left, right->value);
    if (function == ALU_SUB && is_value(left, 0)) return alu_unary(graph, ALU_NEG, right);
    if (left == right && (function == ALU_SUB || function == ALU_XOR)) return constant(graph, 0);
    return NULL;
}

static struct node *simplify_funnel(struct graph *graph, const struct node *node) {
    struct node *low = node->inputs[0], *high = node->inputs[1];
    if (is_value(high, 0)) return alu_with(graph, ALU_USHR, low, node->value);
    if (is_value(low, 0)) return alu_with(graph, ALU_SHL, high, 32 - node->value);
    if (!is_number(low) || !is_number(high)) return NULL;
    return alu_with(graph, ALU_OR, alu_with(graph, ALU_USHR, low, node->value),
                    (int32_t)alu_value(ALU_SHL, high->value, 32 - node->value));
}

static struct node *simplify_high_word(struct graph *graph, const struct node *node) {
    struct node *left_low = node->inputs[0], *right_low = node->inputs[2];
    uint8_t function = node->operation == IR_ADD_HIGH ? ALU_ADD : ALU_SUB;
    bool never_carries = is_value(right_low, 0) || (function == ALU_ADD && is_value(left_low, 0));
    if (!never_carries && !(is_number(left_low) && is_number(right_low))) return NULL;
    int64_t low_words = alu_value(function, (uint32_t)left_low->value, (uint32_t)right_low->value);
    return alu_with(graph, ALU_ADD, alu(graph, function, node->inputs[1], node->inputs[3]),
                    never_carries ? 0 : (int32_t)(low_words >> 32));
}

struct node *simplify_arithmetic(struct graph *graph, struct node *node) {
    if (is_float(node)) return simplify_float(graph, node);
    if (node->operation == IR_FUNNEL) return simplify_funnel(graph, node);
    if (node->operation != IR_ALU) return simplify_high_word(graph, node);
    return node->input_count == 1 ? simplify_unary(graph, node) : simplify_binary(graph, node);
}
