// What is wired to the simulated processor's pins. A word has a bit for each pin.
#ifndef CORTADO_SIM_PINS_H
#define CORTADO_SIM_PINS_H

#include <stdint.h>

struct pin_outputs {
    uint32_t driven, levels;
};

// For the engine: takes what the processor puts out in this cycle, and gives each pin's level.
uint32_t pins_exchange(uint64_t cycle, struct pin_outputs outputs);

#endif
