// The host does the arithmetic. Hosts differ in their NaNs, so those are spelt out, as on x86-64.
#include "floating_point.h"

#include <float.h>
#include <math.h>

#include "isa_constants.h"

_Static_assert(FLT_EVAL_METHOD == 0, "the host must round each operation to its own type");

static const uint32_t float_quiet_nan = 0x7fc00000;
static const uint64_t double_quiet_nan = 0x7ff8000000000000;
static const uint32_t float_sign = 1U << 31;
static const uint64_t double_sign = 1ULL << 63;
enum { EXTRA_FRACTION_BITS = DBL_MANT_DIG - FLT_MANT_DIG };

union float_bits {
    float value;
    uint32_t bits;
};

union double_bits {
    double value;
    uint64_t bits;
};

static float float_in(uint64_t operand) { return (union float_bits){.bits = operand >> 32}.value; }
static double double_in(uint64_t operand) { return (union double_bits){.bits = operand}.value; }
static uint32_t bits_of_float(float value) { return (union float_bits){value}.bits; }
static uint64_t bits_of_double(double value) { return (union double_bits){value}.bits; }

// The first NaN among the operands comes out, made quiet. A new one is negative.
static uint32_t float_result(float result, uint64_t left, uint64_t right) {
    if (!isnan(result)) return bits_of_float(result);
    if (isnan(float_in(left))) return float_quiet_nan | left >> 32;
    return float_quiet_nan | (isnan(float_in(right)) ? right >> 32 : float_sign);
}

static uint64_t double_result(double result, uint64_t left, uint64_t right) {
    if (!isnan(result)) return bits_of_double(result);
    if (isnan(double_in(left))) return double_quiet_nan | left;
    return double_quiet_nan | (isnan(double_in(right)) ? right : double_sign);
}

// In both directions a NaN keeps its sign and the top of its payload.
static uint64_t widen(uint64_t operand) {
    if (!isnan(float_in(operand))) return bits_of_double(float_in(operand));
    return double_quiet_nan | (operand & double_sign) | operand >> 32 << EXTRA_FRACTION_BITS;
}

static uint32_t narrow(uint64_t operand) {
    if (!isnan(double_in(operand))) return bits_of_float((float)double_in(operand));
    uint32_t payload = (uint32_t)(operand >> EXTRA_FRACTION_BITS) & ~float_sign;
    return float_quiet_nan | (operand >> 32 & float_sign) | payload;
}

static uint32_t compare(double left, double right, int32_t if_unordered) {
    return isunordered(left, right) ? if_unordered : (left > right) - (left < right);
}

static int64_t saturate(double value, int64_t least, int64_t greatest) {
    if (isnan(value)) return 0;
    if (value <= (double)least) return least;
    return value >= (double)greatest ? greatest : (int64_t)value;
}

uint64_t float_operate(unsigned operation, uint64_t left, uint64_t right) {
    switch (operation) {
    case FLOAT_FADD: return float_result(float_in(left) + float_in(right), left, right);
    case FLOAT_FSUB: return float_result(float_in(left) - float_in(right), left, right);
    case FLOAT_FMUL: return float_result(float_in(left) * float_in(right), left, right);
    case FLOAT_FDIV: return float_result(float_in(left) / float_in(right), left, right);
    case FLOAT_FSQRT: return float_result(sqrtf(float_in(left)), left, left);
    case FLOAT_DADD: return double_result(double_in(left) + double_in(right), left, right);
    case FLOAT_DSUB: return double_result(double_in(left) - double_in(right), left, right);
    case FLOAT_DMUL: return double_result(double_in(left) * double_in(right), left, right);
    case FLOAT_DDIV: return double_result(double_in(left) / double_in(right), left, right);
    case FLOAT_DSQRT: return double_result(sqrt(double_in(left)), left, left);
    case FLOAT_FCMPL: return compare(float_in(left), float_in(right), -1);
    case FLOAT_FCMPG: return compare(float_in(left), float_in(right), 1);
    case FLOAT_DCMPL: return compare(double_in(left), double_in(right), -1);
    case FLOAT_DCMPG: return compare(double_in(left), double_in(right), 1);
    case FLOAT_I2F: return bits_of_float((float)(int32_t)(left >> 32));
    case FLOAT_I2D: return bits_of_double((int32_t)(left >> 32));
    case FLOAT_L2F: return bits_of_float((float)(int64_t)left);
    case FLOAT_L2D: return bits_of_double((double)(int64_t)left);
    case FLOAT_F2I: return (uint32_t)saturate(float_in(left), INT32_MIN, INT32_MAX);
    case FLOAT_D2I: return (uint32_t)saturate(double_in(left), INT32_MIN, INT32_MAX);
    case FLOAT_F2L: return saturate(float_in(left), INT64_MIN, INT64_MAX);
    case FLOAT_D2L: return saturate(double_in(left), INT64_MIN, INT64_MAX);
    case FLOAT_F2D: return widen(left);
    case FLOAT_D2F: return narrow(left);
    default: return 0;
    }
}
