// IEEE 754 arithmetic on the bits of doubles. It is plain C, so that a test can run it on the host.
#ifndef CORTADO_DOUBLE_ARITHMETIC_H
#define CORTADO_DOUBLE_ARITHMETIC_H

#include <stdbool.h>
#include <stdint.h>

uint64_t double_multiply(uint64_t a, uint64_t b);
uint64_t double_divide(uint64_t a, uint64_t b);
uint64_t double_square_root(uint64_t a);

#endif
