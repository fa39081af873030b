// The bench's operations: operands that lie where floating point goes wrong, and the right results.
#include <glib.h>
#include <stdbool.h>

#include "isa_constants.h"
#include "model/floating_point.h"

// float_core.sv imports this. A case depends on its number alone.
void float_case(uint64_t number, unsigned *operation, uint64_t *left, uint64_t *right,
                uint64_t *expected);

struct format {
    int bits;
    int fraction_bits;
    int bias;
};

static const struct format formats[] = {{32, 23, 127}, {64, 52, 1023}};

// Reseeded for each case, which would take GLib's generator longer than the simulation takes.
static uint64_t state;

static uint64_t random_bits(void) {
    uint64_t bits = state += 0x9e3779b97f4a7c15;
    for (int i = 0; i < 3; i++) bits = (bits ^ bits >> 31) * 0xd1342543de82ef95;
    return bits ^ bits >> 32;
}

static int below(int limit) { return (int)(random_bits() % limit); }
static int around(int middle, int reach) { return middle - reach + below(2 * reach + 1); }

// Long runs of zeros and of ones make ties, near ties, exact results and long carries.
static uint64_t pattern(void) {
    int place = below(64);
    switch (below(8)) {
    case 0: return 0;
    case 1: return 1ULL << place | 1ULL << below(64);
    case 2: return (~0ULL << place) ^ (~0ULL << below(64)) ^ (uint64_t)below(2);
    case 3: return random_bits() << place;
    case 4: return random_bits() >> place;
    case 5: return (random_bits() << place) + around(0, 1);
    default: return random_bits();
    }
}

static int any_exponent(struct format format) {
    int highest = 2 * format.bias + 1;
    switch (below(8)) {
    case 0: return 0;
    case 1: return around(0, 60);
    case 2: return around(highest - 2, 2);
    case 3: return around(format.bias + 32, 34);       // the ends of int and of long
    case 4: return around(format.bias + 127, 2);       // a float's largest
    case 5: return around(format.bias - 127 - 12, 14); // and its subnormals
    default: return below(highest + 1);
    }
}

// Puts the sum, the product or the quotient close to the left operand, or to an end of the range.
static int related_exponent(struct format format, int left) {
    int edge = below(2) ? around(-format.fraction_bits / 2, format.fraction_bits / 2 + 4)
                        : around(2 * format.bias, 2);
    switch (below(6)) {
    case 0: return around(left, 1);
    case 1: return around(left, format.fraction_bits + 4);
    case 2: return edge + format.bias - left;
    case 3: return left + format.bias - edge;
    case 4: return around(format.bias, 2);
    default: return any_exponent(format);
    }
}

// A float is in the upper word, above bits that mean nothing.
static uint64_t operand(struct format format, int exponent) {
    uint64_t fraction = (below(4) ? pattern() : ~pattern()) & ((1ULL << format.fraction_bits) - 1);
    uint64_t bits = (uint64_t)below(2) << (format.bits - 1) |
                    (uint64_t)CLAMP(exponent, 0, 2 * format.bias + 1) << format.fraction_bits |
                    fraction;
    return format.bits == 64 ? bits : bits << 32 | (uint32_t)random_bits();
}

// The product of the operands or a neighbour, whose quotient or root is then all but exact.
static uint64_t near_product(bool is_double, uint64_t left, uint64_t right) {
    uint64_t product = float_operate(is_double ? FLOAT_DMUL : FLOAT_FMUL, left, right);
    return (product + around(0, 1)) << (is_double ? 0 : 32);
}

// Every number comes up, but divisions, which are slow, less often and the arithmetic more.
static unsigned any_operation(void) { return below(3) ? below(FLOAT_DMUL + 1) : below(32); }

void float_case(uint64_t number, unsigned *operation, uint64_t *left, uint64_t *right,
                uint64_t *expected) {
    state = number;
    state = random_bits();
    *operation = any_operation();
    bool is_double = *operation & 1;
    struct format format = formats[is_double];
    int exponent = any_exponent(format);
    *left = operand(format, exponent);
    *right = operand(format, related_exponent(format, exponent));

    switch (*operation) {
    case FLOAT_I2F:
    case FLOAT_I2D:
    case FLOAT_L2F:
    case FLOAT_L2D: *left = below(2) ? pattern() : -pattern(); break;
    case FLOAT_FDIV:
    case FLOAT_DDIV: *left = below(3) ? *left : near_product(is_double, *left, *right); break;
    case FLOAT_FSQRT:
    case FLOAT_DSQRT: *left = below(2) ? *left : near_product(is_double, *left, *left); break;
    default:
        if (below(6) == 0) { // equal, opposite or nearly so
            uint64_t difference = below(2) ? 0 : pattern() >> below(64);
            *right = (*left + (difference << (64 - format.bits))) ^ (uint64_t)below(2) << 63;
        }
    }
    *expected = float_operate(*operation, *left, *right);
}
