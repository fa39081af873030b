// The 16 bits that stay with an object wherever it moves. They are not unique.
#ifndef CORTADO_IDENTITY_H
#define CORTADO_IDENTITY_H

#include "object.h"

// Never 0. The first call for an object chooses it.
uint32_t hash_seed(reference object);

static inline uint32_t hash_seed_or_zero(reference object) {
    return read_shared(*(uint16_t *)uncached(object.address + OBJECT_HASH));
}

#endif
