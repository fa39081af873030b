// A core's side of the floating-point unit, for both instruction sets.
#ifndef CORTADO_SIM_FLOAT_INSTRUCTIONS_H
#define CORTADO_SIM_FLOAT_INSTRUCTIONS_H

#include "core.h"

void give_lower_words(struct core *core, uint32_t left, uint32_t right);

// Takes the upper words, and gives the result's lower one.
uint32_t operate_on_floats(struct core *core, unsigned operation, uint32_t left, uint32_t right);

void execute_plain_float(struct core *core, enum opcode opcode);

#endif
