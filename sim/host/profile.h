// Where the cycles go. A stall is charged to the instruction that retires after it.
#ifndef CORTADO_SIM_PROFILE_H
#define CORTADO_SIM_PROFILE_H

#include <cJSON.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

void profile_count(uint32_t pc, uint32_t cycles, bool retired);

// Lists the functions, the kinds of instruction, and then the code of the hottest functions.
void profile_write(FILE *file, const uint8_t *memory);

// The hottest methods and source lines, for the report. Inlined code counts for its own method.
cJSON *profile_as_json(void);

#endif
