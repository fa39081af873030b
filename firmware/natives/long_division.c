// ldiv and lrem. The core multiplies far faster than it divides, so this multiplies by a
// reciprocal, after Möller and Granlund, "Improved division by invariant integers" (2011).
#include "natives.h"

#define INLINE                                                                                     \
    static inline __attribute__((always_inline)) // so that what is not wanted is not made

struct division {
    uint64_t quotient, remainder;
};

// A word shifted left until its top bit is set.
struct divisor {
    uint32_t bits, shift;
    uint32_t reciprocal; // (2^64 - 1) / bits - 2^32
};

INLINE uint32_t high_word(uint64_t value) { return value >> 32; }
INLINE uint32_t high_product(uint32_t a, uint32_t b) { return high_word((uint64_t)a * b); }

// One short division gives ten bits, and each later step doubles them.
INLINE uint32_t reciprocal_of(uint32_t bits) {
    uint32_t rough = 0xffc200U / (bits >> 22);
    uint32_t better = (rough << 4) - high_product(rough * rough, (bits >> 11) + 1) - 1;
    uint32_t is_odd = bits & 1;
    uint32_t error = (better >> 1) * is_odd - better * ((bits >> 1) + is_odd);
    uint32_t close = (better << 15) + (high_product(better, error) >> 1);
    return close - high_word((uint64_t)close * bits + bits) - bits;
}

INLINE struct divisor prepare(uint32_t word) {
    uint32_t shift = 0;
#pragma GCC unroll 5
    for (uint32_t step = 16; step > 0; step /= 2) {
        if (word >> (32 - step) != 0) continue;
        word <<= step;
        shift += step;
    }
    return (struct divisor){word, shift, reciprocal_of(word)};
}

// The word's top `shift` bits, which may be none.
INLINE uint32_t shifted_out(uint32_t word, uint32_t shift) { return word >> 1 >> (31 - shift); }

// Divides high:low by the divisor's bits, which must be more than `high`.
INLINE struct division divide_two_words(uint32_t high, uint32_t low, struct divisor divisor) {
    uint64_t estimate = (uint64_t)high * divisor.reciprocal + ((uint64_t)high << 32 | low);
    uint32_t quotient = high_word(estimate) + 1;
    uint32_t remainder = low - quotient * divisor.bits;
    if (remainder > (uint32_t)estimate) {
        quotient--;
        remainder += divisor.bits;
    }
    if (rarely(remainder >= divisor.bits)) {
        quotient++;
        remainder -= divisor.bits;
    }
    return (struct division){quotient, remainder};
}

INLINE struct division divide_by_word(uint32_t high, uint32_t low, uint32_t word) {
    struct divisor divisor = prepare(word);
    uint32_t middle = high << divisor.shift | shifted_out(low, divisor.shift);
    struct division upper = {0, middle};
    if (high >= word) upper = divide_two_words(shifted_out(high, divisor.shift), middle, divisor);
    struct division lower = divide_two_words(upper.remainder, low << divisor.shift, divisor);
    return (struct division){upper.quotient << 32 | lower.quotient,
                             (uint32_t)lower.remainder >> divisor.shift};
}

// Dividing by the top 32 bits alone gives the quotient, or one too many.
INLINE struct division divide_by_long(uint64_t dividend, uint64_t divisor) {
    struct divisor top = prepare(high_word(divisor));
    top.bits |= shifted_out(divisor, top.shift);
    top.reciprocal = reciprocal_of(top.bits);
    uint32_t quotient = (uint32_t)divide_two_words(dividend >> 33, dividend >> 1, top).quotient;
    quotient = (quotient >> (31 - top.shift)) - 1;
    uint64_t remainder = dividend - quotient * divisor;
    bool is_short = remainder >= divisor;
    return (struct division){quotient + is_short, is_short ? remainder - divisor : remainder};
}

INLINE uint64_t magnitude(int64_t value) {
    return rarely(value < 0) ? 0 - (uint64_t)value : (uint64_t)value;
}

INLINE struct division divide(uint64_t dividend, uint64_t divisor) {
    if (divisor == 0) throw_known(KNOWN_THROW_DIVIDE);
    if (dividend < divisor) return (struct division){0, dividend};
    if (high_word(divisor) != 0) return divide_by_long(dividend, divisor);
    if (high_word(dividend) != 0) return divide_by_word(high_word(dividend), dividend, divisor);
    return (struct division){(uint32_t)dividend / (uint32_t)divisor,
                             (uint32_t)dividend % (uint32_t)divisor};
}

uint64_t native_ldiv(int64_t dividend, int64_t divisor) {
    uint64_t quotient = divide(magnitude(dividend), magnitude(divisor)).quotient;
    return rarely((dividend ^ divisor) < 0) ? 0 - quotient : quotient;
}

uint64_t native_lrem(int64_t dividend, int64_t divisor) {
    uint64_t remainder = divide(magnitude(dividend), magnitude(divisor)).remainder;
    return rarely(dividend < 0) ? 0 - remainder : remainder;
}
