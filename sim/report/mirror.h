// A copy of the shared memory that follows the bus. The RTL's own lies partly in its caches, and
// this one can be read at any moment without disturbing the run.
#ifndef CORTADO_SIM_MIRROR_H
#define CORTADO_SIM_MIRROR_H

#include "model/bus.h"

void mirror_open(const uint8_t *memory);
void mirror_request(unsigned core, struct bus_request request);

// Takes the firmware's uncached addresses too.
uint32_t mirror_word(uint32_t address);

const uint8_t *mirror_memory(void);

#endif
