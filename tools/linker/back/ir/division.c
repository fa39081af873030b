// Division by a constant, as a multiplication by its reciprocal.
#include "arithmetic.h"

// For 0 <= x <= 2^(bits - 1), x / divisor is x * multiplier >> bits + shift.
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

static struct node *divide_by_magnitude(struct graph *graph, struct node *x, uint32_t divisor) {
    bool is_natural = value_range(x).low >= 0;
    if (divisor == 1) return x;
    if ((divisor & (divisor - 1)) == 0) {
        int shift = __builtin_ctz(divisor);
        if (is_natural) return alu_with(graph, ALU_SHR, x, shift);
        struct node *sign = shift == 1 ? x : alu_with(graph, ALU_SHR, x, 31);
        struct node *rounding = alu_with(graph, ALU_USHR, sign, 32 - shift);
        return alu_with(graph, ALU_SHR, alu(graph, ALU_ADD, x, rounding), shift);
    }
    struct reciprocal reciprocal = reciprocal_of(divisor, 32);
    int32_t multiplier = (int32_t)reciprocal.multiplier;
    struct node *high =
        alu_with(graph, is_natural ? ALU_MUL_HIGH_UNSIGNED : ALU_MUL_HIGH, x, multiplier);
    if (!is_natural && multiplier < 0) high = alu(graph, ALU_ADD, high, x);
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

static struct pair word_product(struct graph *graph, struct node *a, struct node *b) {
    return long_multiply(graph, unsigned_word(graph, a), unsigned_word(graph, b));
}

// The upper 64 bits of an unsigned product. No partial sum overflows.
static struct pair high_product(struct graph *graph, struct pair a, struct pair b) {
    struct pair lowest = unsigned_word(graph, word_product(graph, a.low, b.low).high);
    struct pair first = long_add(graph, word_product(graph, a.high, b.low), lowest);
    struct pair second =
        long_add(graph, word_product(graph, a.low, b.high), unsigned_word(graph, first.low));
    struct pair highest =
        long_add(graph, word_product(graph, a.high, b.high), unsigned_word(graph, first.high));
    return long_add(graph, highest, unsigned_word(graph, second.high));
}

// `sign` is 0 or -1.
static struct pair with_sign(struct graph *graph, struct pair value, struct node *sign) {
    struct pair mask = {sign, sign};
    return long_subtract(graph, long_bitwise(graph, ALU_XOR, value, mask), mask);
}

struct pair long_divide_by_constant(struct graph *graph, struct pair dividend, int64_t divisor) {
    uint64_t size = divisor < 0 ? 0 - (uint64_t)divisor : (uint64_t)divisor;
    struct node *sign = alu_with(graph, ALU_SHR, dividend.high, 31);
    struct pair magnitude = with_sign(graph, dividend, sign);
    int shift = __builtin_ctzll(size);
    if ((size & (size - 1)) != 0) {
        struct reciprocal reciprocal = reciprocal_of(size, 64);
        struct pair multiplier = long_constant(graph, (int64_t)reciprocal.multiplier);
        magnitude = high_product(graph, magnitude, multiplier);
        shift = reciprocal.shift;
    }
    struct pair quotient = long_shift(graph, ALU_USHR, magnitude, shift);
    return with_sign(graph, quotient, alu_with(graph, ALU_XOR, sign, divisor < 0 ? -1 : 0));
}
