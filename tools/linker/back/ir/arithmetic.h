// Makes arithmetic nodes at the end of the current block, each in its simplest form.
#ifndef CORTADO_ARITHMETIC_H
#define CORTADO_ARITHMETIC_H

#include "ir.h"

struct node *alu(struct graph *graph, uint8_t function, struct node *left, struct node *right);
struct node *alu_with(struct graph *graph, uint8_t function, struct node *left, int32_t right);
struct node *alu_unary(struct graph *graph, uint8_t function, struct node *operand);

static inline bool is_power_of_two(int64_t value) { return value > 0 && !(value & (value - 1)); }

// In 64 bits nothing overflows, and the low word is Java's answer. A divisor must not be zero.
int64_t alu_value(uint8_t function, int64_t a, int64_t b);

// A simpler value that an arithmetic node always equals, or NULL. It may swap the node's inputs.
struct node *simplify_arithmetic(struct graph *graph, struct node *node);

// What a store of this kind and then a load make of a value.
struct node *narrowed(struct graph *graph, struct node *value, uint8_t kind);

struct range value_range(const struct node *node);

// Neither divisor may be zero.
struct node *divide_by_constant(struct graph *graph, struct node *dividend, int32_t divisor);

struct pair {
    struct node *low, *high;
};

struct pair long_constant(struct graph *graph, int64_t value);
bool is_long_constant(struct pair pair, int64_t *value);
bool is_widened_int(struct pair pair);
struct pair long_of_int(struct graph *graph, struct node *value);
struct pair long_add(struct graph *graph, struct pair left, struct pair right);
struct pair long_subtract(struct graph *graph, struct pair left, struct pair right);
struct pair long_multiply(struct graph *graph, struct pair left, struct pair right);
struct pair long_bitwise(struct graph *graph, uint8_t function, struct pair left,
                         struct pair right);
struct pair long_shift(struct graph *graph, uint8_t function, struct pair value, int distance);
struct pair long_divide_by_constant(struct graph *graph, struct pair dividend, int64_t divisor);
struct pair long_remainder_by_constant(struct graph *graph, struct pair dividend, int64_t divisor);
// 1L << distance
struct pair long_bit(struct graph *graph, struct node *distance);

// The word that a FLOAT or a FLOAT_HIGH gives if its inputs have these values.
int32_t float_value(const struct node *node, const int32_t *words);
bool is_same_float_operation(const struct node *a, const struct node *b);
struct node *simplify_float(struct graph *graph, struct node *node);

// Appends the pattern as an arithmetic node, unless it has a simpler form.
struct node *arithmetic(struct graph *graph, struct node pattern);

#endif
