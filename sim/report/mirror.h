// A copy of the shared memory that follows the bus. The RTL's own lies partly in its caches, and
// this one can be read at any moment without disturbing the run.
#ifndef CORTADO_SIM_MIRROR_H
#define CORTADO_SIM_MIRROR_H

#include "image.h"
#include "model/bus.h"

void mirror_open(const uint8_t *memory);
void mirror_request(unsigned core, struct bus_request request);

// Gives 0 outside the memory, since a broken collector can leave any value in a reference.
uint32_t mirror_word(uint32_t address);

const struct image_header *mirror_header(void);

// The name of a java.lang.Thread, as UTF-8 that the caller frees. A very long one is cut short.
char *mirror_thread_name(uint32_t thread);

#endif
