// What is wired to the simulated processor's pins: a script for the inputs, and a display of the
// outputs on standard error. A word has a bit for each pin.
#ifndef CORTADO_SIM_PINS_H
#define CORTADO_SIM_PINS_H

#include <stdint.h>

struct pin_outputs {
    uint32_t driven, levels;
};

// The script is that of --pins, or NULL.
void pins_open(const char *script);

// For the engine: takes what the processor puts out in this cycle, and gives each pin's level.
uint32_t pins_exchange(uint64_t cycle, struct pin_outputs outputs);

// The cycles from this one to the script's next step, or NO_ALARM.
uint64_t pins_until_step(uint64_t cycle);

#endif
