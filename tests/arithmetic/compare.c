// Compares the firmware's double arithmetic with the host's floating-point unit.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "../../firmware/natives/double_arithmetic.h"

union number {
    double value;
    uint64_t bits;
};

static uint64_t random_bits(void) { return (uint64_t)mrand48() << 32 ^ (uint32_t)mrand48(); }

// Long runs of ones and zeros lead to ties, carries and cancellation.
static uint64_t random_fraction(void) {
    uint64_t run = (UINT64_MAX >> lrand48() % 64) << lrand48() % 53;
    uint64_t choices[] = {0, run, ~run, random_bits(), random_bits() & run, random_bits() | run};
    return choices[lrand48() % 6] & ((1ULL << 52) - 1);
}

static union number random_number(void) {
    const uint64_t centres[] = {0, 0, 511, 1023, 1023, 1023, 1535, 2047};
    uint64_t spread = 1ULL << lrand48() % 12;
    uint64_t exponent = centres[lrand48() % 8] ^ lrand48() % spread;
    return (union number){.bits = random_bits() << 63 | exponent << 52 | random_fraction()};
}

static double multiply(double a, double b) { return a * b; }
static double divide(double a, double b) { return a / b; }
static double root(double a, __attribute__((unused)) double b) { return sqrt(a); }

static uint64_t firmware_root(uint64_t a, __attribute__((unused)) uint64_t b) {
    return double_square_root(a);
}

static void compare(const char *name, uint64_t (*firmware)(uint64_t, uint64_t),
                    double (*host)(double, double), long rounds) {
    for (long round = 0; round < rounds; round++) {
        union number a = random_number();
        union number b = random_number();
        union number expected = {host(a.value, b.value)};
        union number actual = {.bits = firmware(a.bits, b.bits)};
        if (isnan(expected.value) ? isnan(actual.value) : expected.bits == actual.bits) continue;
        printf("FAIL double %s: %a and %a give %a, not %a\n", name, a.value, b.value, actual.value,
               expected.value);
        return;
    }
    printf("ok double %s\n", name);
}

int main(int argc, char **argv) {
    long rounds = argc > 1 ? strtol(argv[1], NULL, 10) : 1000000;
    compare("multiply", double_multiply, multiply, rounds);
    compare("divide", double_divide, divide, rounds);
    compare("square root", firmware_root, root, rounds);
    return 0;
}
