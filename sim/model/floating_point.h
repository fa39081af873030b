// What the floating-point unit computes, bit for bit. It needs nothing else of the model, so the
// linker folds constants with it too.
#ifndef CORTADO_FLOATING_POINT_H
#define CORTADO_FLOATING_POINT_H

#include <stdint.h>

// Carries out a FLOAT_ operation; any other number gives 0. An operand of one word is in the upper
// half, and a result of one word in the lower.
uint64_t float_operate(unsigned operation, uint64_t left, uint64_t right);

#endif
