// The shared memory, as seen from the ordering point.
#ifndef CORTADO_SIM_MEMORY_H
#define CORTADO_SIM_MEMORY_H

#include <string.h>

#include "bus.h"
#include "isa.h"

struct memory {
    uint8_t *bytes;
    unsigned reserving_cores; // a mask
    uint32_t reserved_granule[MAX_CORES];
};

// Carries out a request other than BUS_READ_LINE, and gives its reply.
uint64_t memory_serve(struct memory *memory, unsigned core, struct bus_request request);

static inline uint32_t granule_of(uint32_t address) { return address & -(uint32_t)GRANULE_BYTES; }

// Like Cortado, the host is little-endian.
static inline uint64_t get_bytes(const uint8_t *from, unsigned bytes) {
    uint64_t value = 0;
    memcpy(&value, from, bytes);
    return value;
}

static inline void put_bytes(uint8_t *to, unsigned bytes, uint64_t value) {
    memcpy(to, &value, bytes);
}

#endif
