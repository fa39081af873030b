// The IEEE 754 operations on doubles that libgcc and libm are slow at, rounding to nearest.
// arithmetic.ld puts these in their place. Numbers are passed as their bits.
#include "double_arithmetic.h"

#define FRACTION_BITS 52
#define LEADING_ONE (1ULL << FRACTION_BITS)
#define BIAS 1023
#define SPECIAL_EXPONENT 0x7ff // of the infinities and NaNs
#define SIGN (1ULL << 63)
#define INFINITE ((uint64_t)SPECIAL_EXPONENT << FRACTION_BITS)
#define NOT_A_NUMBER (INFINITE | LEADING_ONE >> 1)

// Until it is rounded, a significand has this many more bits. The last is sticky: it says whether
// anything but zeros was dropped.
#define GUARD_BITS 10

#define INLINE static inline __attribute__((always_inline))
#define RARELY(condition) __builtin_expect(condition, 0)

// The magnitude is significand * 2^(exponent - BIAS - FRACTION_BITS).
struct number {
    uint64_t significand; // its highest bit is LEADING_ONE
    int32_t exponent;
};

INLINE int32_t exponent_of(uint64_t bits) { return (uint32_t)(bits >> 32) << 1 >> 21; }
INLINE bool is_normal(uint64_t bits) { return exponent_of(bits) - 1U < SPECIAL_EXPONENT - 1U; }
INLINE bool is_zero(uint64_t bits) { return (bits & ~SIGN) == 0; }
INLINE bool is_finite(uint64_t bits) { return exponent_of(bits) != SPECIAL_EXPONENT; }
INLINE bool is_nan(uint64_t bits) { return (bits & ~SIGN) > INFINITE; }
INLINE uint32_t high_product(uint32_t a, uint32_t b) { return (uint64_t)a * b >> 32; }

// The number must be finite, and not zero.
INLINE struct number unpack(uint64_t bits) {
    struct number number = {bits & (LEADING_ONE - 1), exponent_of(bits)};
    if (RARELY(number.exponent == 0)) {
        for (number.exponent = 1; number.significand < LEADING_ONE; number.exponent--) {
            number.significand <<= 1;
        }
    }
    number.significand |= LEADING_ONE;
    return number;
}

INLINE uint64_t shift_right_sticky(uint64_t value, uint32_t distance) {
    if (distance >= 64) return value != 0;
    return value >> distance | (value << (64 - distance) != 0);
}

// The leading one is added into the exponent, so a carry out of the rounding needs no more work.
INLINE uint64_t pack(uint64_t sign, int32_t exponent, uint64_t guarded) {
    if (RARELY(exponent - 1U >= SPECIAL_EXPONENT - 1U)) {
        if (exponent > 0) return sign | INFINITE;
        guarded = shift_right_sticky(guarded, 1 - exponent);
        exponent = 1;
    }
    uint32_t is_odd = (uint32_t)guarded >> GUARD_BITS & 1;
    uint64_t rounded = (guarded + ((1U << (GUARD_BITS - 1)) - 1 + is_odd)) >> GUARD_BITS;
    return sign + ((uint64_t)(exponent - 1) << FRACTION_BITS) + rounded;
}

// The upper half of the 128-bit product, with a sticky bit.
INLINE uint64_t multiply_sticky(uint64_t a, uint64_t b) {
    uint64_t low = (uint64_t)(uint32_t)a * (uint32_t)b;
    uint64_t first = (a >> 32) * (uint32_t)b + (low >> 32);
    uint64_t second = (uint32_t)a * (b >> 32) + (uint32_t)first;
    uint64_t high = (a >> 32) * (b >> 32) + (first >> 32) + (second >> 32);
    return high | (((uint32_t)low | (uint32_t)second) != 0);
}

uint64_t double_multiply(uint64_t a, uint64_t b) {
    uint64_t sign = (a ^ b) & SIGN;
    if (RARELY(!is_normal(a) || !is_normal(b))) {
        bool has_zero = is_zero(a) || is_zero(b);
        if (is_nan(a) || is_nan(b)) return NOT_A_NUMBER;
        if (!is_finite(a) || !is_finite(b)) return has_zero ? NOT_A_NUMBER : sign | INFINITE;
        if (has_zero) return sign;
    }
    struct number x = unpack(a);
    struct number y = unpack(b);
    int32_t exponent = x.exponent + y.exponent - BIAS;
    uint64_t product =
        multiply_sticky(x.significand << GUARD_BITS, y.significand << (GUARD_BITS + 1));
    if (product >= LEADING_ONE << GUARD_BITS)
        exponent++;
    else
        product <<= 1;
    return pack(sign, exponent, product);
}

// 2^63 / divisor to 28 bits and never too high: a short division, then a step of Newton's method.
INLINE uint32_t reciprocal(uint32_t divisor) {
    uint32_t estimate = UINT32_MAX / ((divisor >> 16) + 1) << 15;
    uint64_t error = SIGN - (uint64_t)divisor * estimate - estimate;
    return estimate + high_product(estimate, error >> 31);
}

// Long division in two digits of 27 bits, each guessed a little low from the reciprocal.
// The dividend lies between the divisor and twice that.
INLINE uint64_t divide_sticky(uint64_t dividend, uint64_t divisor) {
    uint32_t inverse = reciprocal(divisor >> 21);
    uint32_t upper = high_product(dividend >> 22, inverse) >> 4;
    uint64_t remainder = (dividend << 26) - upper * divisor;
    uint32_t lower = high_product(remainder >> 23, inverse) >> 2;
    for (remainder = (remainder << 27) - lower * divisor; remainder >= divisor; lower++) {
        remainder -= divisor;
        __asm__("" : "+r"(lower)); // or the compiler makes this short loop a long division
    }
    return (((uint64_t)upper << 27) + lower) << (GUARD_BITS - 1) | (remainder != 0);
}

uint64_t double_divide(uint64_t a, uint64_t b) {
    uint64_t sign = (a ^ b) & SIGN;
    if (RARELY(!is_normal(a) || !is_normal(b))) {
        if (is_nan(a) || is_nan(b)) return NOT_A_NUMBER;
        if (!is_finite(b)) return is_finite(a) ? sign : NOT_A_NUMBER;
        if (is_zero(a)) return is_zero(b) ? NOT_A_NUMBER : sign;
        if (!is_finite(a) || is_zero(b)) return sign | INFINITE;
    }
    struct number x = unpack(a);
    struct number y = unpack(b);
    if (x.significand < y.significand) {
        x.significand <<= 1;
        x.exponent--;
    }
    return pack(sign, x.exponent - y.exponent + BIAS, divide_sticky(x.significand, y.significand));
}

// 2^31 / sqrt(x / 2^30), for x from 2^30 up: a straight line, then Newton's method.
INLINE uint32_t reciprocal_root(uint32_t x) {
    uint32_t root = 0x88800000U - high_product(x, 0x4e000000U);
    for (int step = 0; step < 4; step++) {
        uint32_t near_one = high_product(high_product(x, root) << 1, root) << 1; // times 2^30
        root = high_product(root, (3U << 30) - near_one) << 1;
    }
    return root;
}

uint64_t double_square_root(uint64_t a) {
    if (is_zero(a) || a == INFINITE) return a;
    if (a > INFINITE) return NOT_A_NUMBER;
    struct number x = unpack(a);
    if ((x.exponent + BIAS) & 1) x.significand <<= 1;

    // The root's upper 27 bits, the lower 27 from what those leave over, and then the last few.
    uint32_t inverse = reciprocal_root(x.significand >> 22);
    uint32_t upper = high_product(x.significand >> 22, inverse) >> 3;
    int32_t left_over = (int32_t)((uint32_t)x.significand - upper * upper);
    uint64_t root = ((uint64_t)upper << 27) + ((int64_t)left_over * inverse >> 31);
    int64_t remainder = (int64_t)((x.significand << 54) - root * root);
    for (; remainder < 0; root--) remainder += (int64_t)(2 * root - 1);
    for (; (uint64_t)remainder > 2 * root; root++) remainder -= (int64_t)(2 * root + 1);
    return pack(0, (x.exponent + BIAS) / 2, root << (GUARD_BITS - 1) | (remainder != 0));
}
