// One access by the Java program to a field or an array element.
#ifndef CORTADO_SIM_ACCESS_H
#define CORTADO_SIM_ACCESS_H

#include "happens_before.h"
#include "model/memory.h"

enum { GRANULES = MEMORY_BYTES / GRANULE_BYTES };

// Who did something, when and where.
struct origin {
    struct moment moment;
    uint32_t pc;
};

struct access {
    struct thread *thread;
    uint32_t pc;     // the bytecode's, also if it called C for this
    uint32_t object; // 0 for a static
    uint32_t address;
    unsigned bytes;
    bool is_volatile;
};

static inline struct origin origin_of(const struct access *access) {
    return (struct origin){moment_of(access->thread), access->pc};
}

// A bit for each byte of its granule that an access covers.
static inline uint16_t byte_mask(uint32_t address, unsigned bytes) {
    return ((1U << bytes) - 1) << address % GRANULE_BYTES;
}

#endif
