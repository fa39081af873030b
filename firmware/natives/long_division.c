// ldiv and lrem, from the core's division of two words by one.
#include "natives.h"

// So that ldiv computes no remainder, and lrem no quotient.
#define INLINE static inline __attribute__((always_inline))

struct division {
    uint64_t quotient, remainder;
};

INLINE uint32_t high_word(uint64_t value) { return value >> 32; }

// `high` must be below the divisor.
INLINE uint32_t on_two_words(unsigned function, uint32_t high, uint32_t low, uint32_t divisor) {
    uint32_t result;
    write_csr(CSR_HIGH, high);
    __asm__ volatile(".insn r CUSTOM_1, %3, 0, %0, %1, %2"
                     : "=r"(result)
                     : "r"(low), "r"(divisor), "i"(function));
    return result;
}

INLINE struct division divide_by_word(uint32_t high, uint32_t low, uint32_t divisor) {
    uint32_t upper = high < divisor ? 0 : high / divisor;
    uint32_t lower = on_two_words(ARITHMETIC_DIVIDE, high - upper * divisor, low, divisor);
    return (struct division){(uint64_t)upper << 32 | lower, low - lower * divisor};
}

// The word must not be 0.
INLINE uint32_t leading_zeros(uint32_t word) {
    uint32_t count = 0;
#pragma GCC unroll 5
    for (uint32_t step = 16; step > 0; step /= 2) {
        if (word >> (32 - step) != 0) continue;
        word <<= step;
        count += step;
    }
    return count;
}

// Dividing by the divisor's first 32 bits alone gives the quotient, or one too many.
INLINE struct division divide_by_long(uint64_t dividend, uint64_t divisor) {
    uint32_t shift = leading_zeros(high_word(divisor));
    uint32_t top = high_word(divisor) << shift | (uint32_t)divisor >> 1 >> (31 - shift);
    uint32_t scaled = on_two_words(ARITHMETIC_DIVIDE, dividend >> 33, dividend >> 1, top);
    uint32_t quotient = (scaled >> (31 - shift)) - 1;
    uint64_t remainder = dividend - quotient * divisor;
    bool is_short = remainder >= divisor;
    return (struct division){quotient + is_short, is_short ? remainder - divisor : remainder};
}

INLINE struct division divide(uint64_t dividend, uint64_t divisor) {
    if (divisor == 0) throw_known(KNOWN_THROW_DIVIDE);
    if (high_word(divisor) == 0) return divide_by_word(high_word(dividend), dividend, divisor);
    return dividend < divisor ? (struct division){0, dividend} : divide_by_long(dividend, divisor);
}

INLINE uint64_t negated_if(bool condition, uint64_t value) {
    return rarely(condition) ? 0 - value : value;
}

INLINE uint64_t magnitude(int64_t value) { return negated_if(value < 0, value); }

// These two are apart, so that the usual case below pays for none of their registers.
__attribute__((noinline)) static uint64_t any_quotient(int64_t dividend, int64_t divisor) {
    return negated_if((dividend ^ divisor) < 0,
                      divide(magnitude(dividend), magnitude(divisor)).quotient);
}

__attribute__((noinline)) static uint64_t any_remainder(int64_t dividend, int64_t divisor) {
    return negated_if(dividend < 0, divide(magnitude(dividend), magnitude(divisor)).remainder);
}

// Whether the divisor is a positive int and the quotient a word, as in `a * b % modulus`. The
// dividend is then not negative. The core is quicker still if that is a word too.
INLINE bool takes_one_step(uint64_t dividend, uint64_t divisor) {
    return high_word(divisor) == 0 && (int32_t)divisor >= 0 &&
           high_word(dividend) < (uint32_t)divisor;
}

uint64_t native_ldiv(int64_t dividend, int64_t divisor) {
    if (rarely(!takes_one_step(dividend, divisor))) return any_quotient(dividend, divisor);
    if (high_word(dividend) == 0) return (uint32_t)dividend / (uint32_t)divisor;
    return on_two_words(ARITHMETIC_DIVIDE, high_word(dividend), dividend, divisor);
}

uint64_t native_lrem(int64_t dividend, int64_t divisor) {
    if (rarely(!takes_one_step(dividend, divisor))) return any_remainder(dividend, divisor);
    if (high_word(dividend) == 0) return (uint32_t)dividend % (uint32_t)divisor;
    return on_two_words(ARITHMETIC_REMAINDER, high_word(dividend), dividend, divisor);
}
