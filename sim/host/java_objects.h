// Reads Java objects in a copy of the processor's memory, for the checker and the report.
#ifndef CORTADO_SIM_JAVA_OBJECTS_H
#define CORTADO_SIM_JAVA_OBJECTS_H

#include "image.h"
#include "model/memory.h"

// Set in the class word of an object that has moved, which then holds the new address.
enum { FORWARDED = 1 };

// Gives 0 outside the memory, since a broken collector can leave any value in a reference.
static inline uint32_t word_in(const uint8_t *memory, uint32_t address) {
    return address <= MEMORY_BYTES - 4 ? get_bytes(memory + address, 4) : 0;
}

static inline const struct image_header *header_in(const uint8_t *memory) {
    return (const void *)(memory + POOL_BASE);
}

// The name of a java.lang.Thread, as UTF-8 that the caller frees. A very long one is cut short, and
// U+FFFD stands for a control character or half a surrogate pair.
char *thread_name_in(const uint8_t *memory, uint32_t thread);

#endif
