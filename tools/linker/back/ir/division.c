// Division by a constant, as a multiplication by its reciprocal.
#include "arithmetic.h"

// For a signed x of so many bits, x / divisor is x * multiplier >> bits + shift.
// If x is negative, it is one more.
struct reciprocal {
    uint64_t multiplier;
    int shift;
};

// The multiplier is rounded up, by so little that the error in x * multiplier stays below one.
// The divisor is no power of two.
static struct reciprocal reciprocal_of(uint64_t divisor, int bits) {
    for (int shift = 0;; shift++) {
        unsigned __int128 one = (unsigned __int128)1 << (bits + shift);
        unsigned __int128 multiplier = one / divisor + 1;
        if ((multiplier * divisor - one) >> (shift + 1) == 0) {
            return (struct reciprocal){(uint64_t)multiplier, shift};
        }
    }
}

// The factor is unsigned.
static struct pair word_product(struct graph *graph, struct node *word, bool is_signed,
                                uint32_t factor) {
    is_signed &= value_range(word).low < 0;
    struct node *low = alu_with(graph, ALU_MUL, word, (int32_t)factor);
    struct node *high =
        alu_with(graph, is_signed ? ALU_MUL_HIGH : ALU_MUL_HIGH_UNSIGNED, word, (int32_t)factor);
    if (is_signed && factor > INT32_MAX) high = alu(graph, ALU_ADD, high, word);
    return (struct pair){low, high};
}

static struct node *divide_by_magnitude(struct graph *graph, struct node *x, uint32_t divisor) {
    if (divisor == 1) return x;
    if ((divisor & (divisor - 1)) == 0) {
        int shift = __builtin_ctz(divisor);
        if (value_range(x).low >= 0) return alu_with(graph, ALU_SHR, x, shift);
        struct node *sign = shift == 1 ? x : alu_with(graph, ALU_SHR, x, 31);
        struct node *rounding = alu_with(graph, ALU_USHR, sign, 32 - shift);
        return alu_with(graph, ALU_SHR, alu(graph, ALU_ADD, x, rounding), shift);
    }
    struct reciprocal reciprocal = reciprocal_of(divisor, 32);
    struct node *high = word_product(graph, x, true, reciprocal.multiplier).high;
    struct node *rounded_down = alu_with(graph, ALU_SHR, high, reciprocal.shift);
    return alu(graph, ALU_SUB, rounded_down, alu_with(graph, ALU_SHR, x, 31));
}

struct node *divide_by_constant(struct graph *graph, struct node *dividend, int32_t divisor) {
    if (divisor > 0) return divide_by_magnitude(graph, dividend, divisor);
    return alu_unary(graph, ALU_NEG, divide_by_magnitude(graph, dividend, 0U - divisor));
}

static struct pair unsigned_word(struct graph *graph, struct node *word) {
    return (struct pair){word, constant(graph, 0)};
}

// The upper 64 bits of a signed long times an unsigned one. No partial sum overflows.
static struct pair high_product(struct graph *graph, struct pair x, uint64_t multiplier) {
    uint32_t low = (uint32_t)multiplier, high = multiplier >> 32;
    struct pair lowest = unsigned_word(graph, word_product(graph, x.low, false, low).high);
    struct pair first = long_add(graph, word_product(graph, x.low, false, high), lowest);
    struct pair second =
        long_add(graph, word_product(graph, x.high, true, low), unsigned_word(graph, first.low));
    struct pair highest =
        long_add(graph, word_product(graph, x.high, true, high), unsigned_word(graph, first.high));
    return long_add(graph, highest, long_of_int(graph, second.high));
}

// What makes a shift to the right round towards zero.
static struct pair long_rounding(struct graph *graph, struct pair x, int shift) {
    struct node *sign = shift == 1 ? x.high : alu_with(graph, ALU_SHR, x.high, 31);
    return long_shift(graph, ALU_USHR, (struct pair){sign, sign}, 64 - shift);
}

static struct pair long_divide_by_magnitude(struct graph *graph, struct pair x, uint64_t divisor) {
    if (divisor == 1) return x;
    if ((divisor & (divisor - 1)) == 0) {
        int shift = __builtin_ctzll(divisor);
        struct pair biased = long_add(graph, x, long_rounding(graph, x, shift));
        return long_shift(graph, ALU_SHR, biased, shift);
    }
    struct reciprocal reciprocal = reciprocal_of(divisor, 64);
    struct pair rounded_down =
        long_shift(graph, ALU_SHR, high_product(graph, x, reciprocal.multiplier), reciprocal.shift);
    return long_add(graph, rounded_down, long_rounding(graph, x, 1));
}

static uint64_t magnitude(int64_t value) {
    return value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
}

struct pair long_divide_by_constant(struct graph *graph, struct pair dividend, int64_t divisor) {
    struct pair quotient = long_divide_by_magnitude(graph, dividend, magnitude(divisor));
    return divisor > 0 ? quotient : long_subtract(graph, long_constant(graph, 0), quotient);
}

// A remainder that fits an int needs only the lower words.
struct pair long_remainder_by_constant(struct graph *graph, struct pair dividend, int64_t divisor) {
    uint64_t size = magnitude(divisor);
    if (size > 1 && size <= INT32_MAX && is_power_of_two((int64_t)size)) {
        struct node *rounding = long_rounding(graph, dividend, __builtin_ctzll(size)).low;
        struct node *biased = alu(graph, ALU_ADD, dividend.low, rounding);
        struct node *bits = alu_with(graph, ALU_AND, biased, (int32_t)size - 1);
        return long_of_int(graph, alu(graph, ALU_SUB, bits, rounding));
    }
    struct pair multiple = long_multiply(graph, long_divide_by_magnitude(graph, dividend, size),
                                         long_constant(graph, (int64_t)size));
    struct pair remainder = long_subtract(graph, dividend, multiple);
    return size <= INT32_MAX ? long_of_int(graph, remainder.low) : remainder;
}
