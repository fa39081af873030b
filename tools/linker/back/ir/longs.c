// Long arithmetic, a word at a time.
#include "arithmetic.h"

struct pair long_constant(struct graph *graph, int64_t value) {
    return (struct pair){constant(graph, (int32_t)value), constant(graph, (int32_t)(value >> 32))};
}

bool is_long_constant(struct pair pair, int64_t *value) {
    *value = (int64_t)((uint64_t)pair.high->value << 32 | (uint32_t)pair.low->value);
    return is_number(pair.low) && is_number(pair.high);
}

struct pair long_of_int(struct graph *graph, struct node *value) {
    return (struct pair){value, alu_with(graph, ALU_SHR, value, 31)};
}

static struct pair with_carry(struct graph *graph, uint8_t function, enum operation high_operation,
                              struct pair left, struct pair right) {
    struct node *low = alu(graph, function, left.low, right.low);
    struct node high = {high_operation, INPUTS(left.low, left.high, right.low, right.high)};
    return (struct pair){low, arithmetic(graph, high)};
}

struct pair long_add(struct graph *graph, struct pair left, struct pair right) {
    if (is_number(left.low)) return with_carry(graph, ALU_ADD, IR_ADD_HIGH, right, left);
    return with_carry(graph, ALU_ADD, IR_ADD_HIGH, left, right);
}

struct pair long_subtract(struct graph *graph, struct pair left, struct pair right) {
    int64_t value;
    if (is_long_constant(right, &value)) {
        return long_add(graph, left, long_constant(graph, (int64_t)(0 - (uint64_t)value)));
    }
    return with_carry(graph, ALU_SUB, IR_SUB_HIGH, left, right);
}

bool is_widened_int(struct pair pair) {
    if (is_number(pair.high)) {
        struct range low = value_range(pair.low);
        return (pair.high->value == 0 && low.low >= 0) || (pair.high->value == -1 && low.high < 0);
    }
    return is_alu(pair.high, ALU_SHR) && pair.high->inputs[0] == pair.low &&
           is_value(pair.high->inputs[1], 31);
}

struct pair long_multiply(struct graph *graph, struct pair left, struct pair right) {
    struct node *low = alu(graph, ALU_MUL, left.low, right.low);
    if (is_widened_int(left) && is_widened_int(right)) {
        return (struct pair){low, alu(graph, ALU_MUL_HIGH, left.low, right.low)};
    }
    struct node *high = alu(graph, ALU_MUL_HIGH_UNSIGNED, left.low, right.low);
    high = alu(graph, ALU_ADD, high, alu(graph, ALU_MUL, left.low, right.high));
    high = alu(graph, ALU_ADD, high, alu(graph, ALU_MUL, left.high, right.low));
    return (struct pair){low, high};
}

struct pair long_bitwise(struct graph *graph, uint8_t function, struct pair left,
                         struct pair right) {
    struct node *low = alu(graph, function, left.low, right.low);
    return (struct pair){low, alu(graph, function, left.high, right.high)};
}

static struct node *funnel(struct graph *graph, struct pair value, int distance) {
    struct node pattern = {IR_FUNNEL, .value = distance, INPUTS(value.low, value.high)};
    return arithmetic(graph, pattern);
}

struct pair long_shift(struct graph *graph, uint8_t function, struct pair value, int distance) {
    struct node *zero = constant(graph, 0);
    if (distance == 0) return value;
    if (function == ALU_SHL) {
        if (distance >= 32)
            return (struct pair){zero, alu_with(graph, ALU_SHL, value.low, distance)};
        struct node *high = funnel(graph, value, 32 - distance);
        return (struct pair){alu_with(graph, ALU_SHL, value.low, distance), high};
    }
    if (distance < 32) {
        struct node *low = funnel(graph, value, distance);
        return (struct pair){low, alu_with(graph, function, value.high, distance)};
    }
    struct node *low = alu_with(graph, function, value.high, distance);
    return (struct pair){low,
                         function == ALU_SHR ? alu_with(graph, ALU_SHR, value.high, 31) : zero};
}

struct pair long_bit(struct graph *graph, struct node *distance) {
    struct node *bit = alu(graph, ALU_SHL, constant(graph, 1), distance);
    struct node *is_high = alu_with(graph, ALU_SHR, alu_with(graph, ALU_SHL, distance, 26), 31);
    struct node *high = alu(graph, ALU_AND, bit, is_high);
    return (struct pair){alu(graph, ALU_XOR, bit, high), high};
}
