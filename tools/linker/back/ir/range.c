// Bounds on an int's value, from a short look at how it is computed.
#include "arithmetic.h"

enum { MAX_LOOK = 5 };

static const struct range ANY = {INT32_MIN, INT32_MAX};

static struct range range_within(const struct node *node, int look);

static struct range range_of_kind(uint8_t kind) {
    switch (kind) {
    case KIND_BYTE: return (struct range){INT8_MIN, INT8_MAX};
    case KIND_UNSIGNED_BYTE: return (struct range){0, UINT8_MAX};
    case KIND_SHORT: return (struct range){INT16_MIN, INT16_MAX};
    case KIND_CHAR: return (struct range){0, UINT16_MAX};
    default: return ANY;
    }
}

static struct range unless_it_wraps(int64_t low, int64_t high) {
    return low < INT32_MIN || high > INT32_MAX ? ANY : (struct range){low, high};
}

static struct range range_of_shift(uint8_t function, struct range value, int distance) {
    if (function == ALU_SHL) {
        return unless_it_wraps(value.low * (1LL << distance), value.high * (1LL << distance));
    }
    if (function == ALU_USHR && value.low < 0) return unless_it_wraps(0, UINT32_MAX >> distance);
    return (struct range){value.low >> distance, value.high >> distance};
}

static struct range range_of_binary(uint8_t function, struct range a, struct range b) {
    bool is_natural = a.low >= 0 && b.low >= 0;
    switch (function) {
    case ALU_ADD: return unless_it_wraps(a.low + b.low, a.high + b.high);
    case ALU_SUB: return unless_it_wraps(a.low - b.high, a.high - b.low);
    case ALU_MUL: return is_natural ? unless_it_wraps(a.low * b.low, a.high * b.high) : ANY;
    case ALU_AND:
        if (a.low < 0 && b.low < 0) return ANY;
        return (struct range){0,
                              MIN(a.low < 0 ? INT32_MAX : a.high, b.low < 0 ? INT32_MAX : b.high)};
    case ALU_OR:
    case ALU_XOR:
        return is_natural ? (struct range){0, (1LL << g_bit_storage(a.high | b.high)) - 1} : ANY;
    case ALU_SHL:
    case ALU_SHR:
    case ALU_USHR: return b.low == b.high ? range_of_shift(function, a, (int)(b.low & 31)) : ANY;
    case ALU_LESS:
    case ALU_BELOW: return (struct range){0, 1};
    case ALU_MUL_HIGH_UNSIGNED:
    case ALU_REM: return a.low >= 0 ? (struct range){0, a.high} : ANY;
    default: return ANY;
    }
}

static struct range range_of_alu(const struct node *node, int look) {
    switch (node->function) {
    case ALU_I2B: return range_of_kind(KIND_BYTE);
    case ALU_I2C: return range_of_kind(KIND_CHAR);
    case ALU_I2S: return range_of_kind(KIND_SHORT);
    case ALU_NEG: return ANY;
    default:
        return range_of_binary(node->function, range_within(node->inputs[0], look - 1),
                               range_within(node->inputs[1], look - 1));
    }
}

static struct range range_within(const struct node *node, int look) {
    if (is_number(node)) return (struct range){node->value, node->value};
    if (node->has_bounds) return node->bounds;
    if (node->operation == IR_INSTANCE_OF) return (struct range){0, 1};
    if (node->operation == IR_LOAD && !node->field && node->value == ARRAY_LENGTH) {
        return (struct range){0, MAX_ARRAY_LENGTH};
    }
    if (is_load(node)) return range_of_kind(node->function);
    return node->operation == IR_ALU && look > 0 ? range_of_alu(node, look) : ANY;
}

struct range value_range(const struct node *node) {
    return range_within(node, MAX_LOOK);
}
