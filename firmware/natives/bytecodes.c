// The bytecodes that C carries out, where Java asks for more than C promises. arithmetic.ld gives
// the rest straight to libgcc.
#include <math.h>

#include "natives.h"

// Its time grows with the difference of the exponents.
double native_drem(double dividend, double divisor) {
    begin_preemptible();
    double remainder = fmod(dividend, divisor);
    end_preemptible();
    return remainder;
}

// A remainder is exact, so the detour through double changes nothing.
float native_frem(float dividend, float divisor) { return (float)native_drem(dividend, divisor); }

union single {
    float value;
    uint32_t bits;
};

// libgcc multiplies in 16-bit pieces, so it is left only what is not a normal number.
float native_fmul(union single a, union single b) {
    const uint32_t sign = 1U << 31;
    uint32_t a_exponent = a.bits << 1 >> 24;
    uint32_t b_exponent = b.bits << 1 >> 24;
    uint32_t exponent = a_exponent + b_exponent - 127;
    if (a_exponent - 1 >= 254 || b_exponent - 1 >= 254 || exponent - 1 >= 253) {
        return a.value * b.value;
    }
    uint64_t product = (uint64_t)(a.bits << 8 | sign) * ((b.bits << 8 | sign) >> 1);
    uint32_t guarded = (uint32_t)(product >> 32) | ((uint32_t)product != 0);
    if (guarded >> 30)
        exponent++;
    else
        guarded <<= 1;
    uint32_t rounded = (guarded + 0x3f + (guarded >> 7 & 1)) >> 7; // to nearest, ties to even
    return (union single){.bits = ((a.bits ^ b.bits) & sign) + ((exponent - 1) << 23) + rounded}
        .value;
}

// The functions below take numbers as their bits. Without the sign, those rise with the magnitude,
// and the NaNs lie above infinity.
#define DEFINE_BIT_FUNCTIONS(letter, word, lowest, highest, infinity)                              \
    static bool is_nan_##letter(word bits) { return (bits & (highest)) > (infinity); }             \
    static int32_t compare_##letter(word left, word right, int32_t if_unordered) {                 \
        if (is_nan_##letter(left) || is_nan_##letter(right)) return if_unordered;                  \
        if (left < 0) left = (lowest)-left;                                                        \
        if (right < 0) right = (lowest)-right;                                                     \
        return (left > right) - (left < right);                                                    \
    }                                                                                              \
    int32_t native_##letter##cmpl(word left, word right) {                                         \
        return compare_##letter(left, right, -1);                                                  \
    }                                                                                              \
    int32_t native_##letter##cmpg(word left, word right) {                                         \
        return compare_##letter(left, right, 1);                                                   \
    }

DEFINE_BIT_FUNCTIONS(f, int32_t, INT32_MIN, INT32_MAX, 0x7f800000)
DEFINE_BIT_FUNCTIONS(d, int64_t, INT64_MIN, INT64_MAX, 0x7ff0000000000000)

// Rounds towards zero, gives 0 for a NaN, and the nearest end of the range for what lies outside.
static inline int64_t truncate_to_integer(int64_t bits, int32_t integer_bits) {
    const int32_t fraction_bits = 52;
    const int64_t leading_one = 1LL << fraction_bits;
    const int64_t highest = INT64_MAX >> (64 - integer_bits);
    int32_t exponent = (int32_t)((bits & INT64_MAX) >> fraction_bits) - 1023;
    if (exponent < 0 || is_nan_d(bits)) return 0;
    if (exponent >= integer_bits - 1) return bits < 0 ? -highest - 1 : highest;
    int64_t significand = (bits & (leading_one - 1)) | leading_one;
    int64_t magnitude = exponent < fraction_bits ? significand >> (fraction_bits - exponent)
                                                 : significand << (exponent - fraction_bits);
    return bits < 0 ? -magnitude : magnitude;
}

static int64_t bits_of(double value) {
    union {
        double value;
        int64_t bits;
    } number = {value};
    return number.bits;
}

int32_t native_d2i(int64_t bits) { return (int32_t)truncate_to_integer(bits, 32); }
int64_t native_d2l(int64_t bits) { return truncate_to_integer(bits, 64); }
int32_t native_f2i(float value) { return native_d2i(bits_of(value)); }
int64_t native_f2l(float value) { return native_d2l(bits_of(value)); }

// The table is the number of keys and then the keys, rising. A missing key gives that number.
int32_t native_lookupswitch(int32_t key, const int32_t *table) {
    const int32_t *keys = table + 1;
    for (int32_t first = 0, end = table[0]; first < end;) {
        int32_t middle = (first + end) >> 1;
        if (keys[middle] == key) return middle;
        if (keys[middle] < key)
            first = middle + 1;
        else
            end = middle;
    }
    return table[0];
}
