// A core's way to memory: a private, direct-mapped, write-through cache that no other core touches.
#ifndef CORTADO_SIM_DATA_CACHE_H
#define CORTADO_SIM_DATA_CACHE_H

#include "core.h"

// Asks the ordering point, whatever the cache holds.
uint64_t request(struct core *core, enum bus_op op, uint32_t address, unsigned bytes,
                 uint64_t data);

void store(struct core *core, uint32_t address, unsigned bytes, uint64_t value);

uint64_t request_and_drop(struct core *core, enum bus_op op, uint32_t address, unsigned bytes,
                          uint64_t data);

void cache_fill(struct core *core, uint32_t granule, const uint8_t *bytes);
void cache_drop(struct core *core, uint32_t address);
void cache_empty(struct core *core);

// Whether a snooping cache drops its line when another core makes this request. Nothing reads a
// lock through a cache (M6), so lock operations are left out.
static inline bool is_snooped(enum bus_op op) {
    return op != BUS_READ && op != BUS_READ_LINE && op != BUS_LOAD_RESERVED && op != BUS_LOCK &&
           op != BUS_UNLOCK;
}

static inline struct cache_line *line_for(struct core *core, uint32_t address) {
    return &core->cache.lines[address / GRANULE_BYTES & core->cache.index_mask];
}

static inline bool cache_holds(struct core *core, uint32_t address) {
    const struct cache_line *line = line_for(core, address);
    return line->epoch == core->cache.epoch && line->granule == granule_of(address & ~UNCACHED);
}

// Only RISC-V code checks alignment; a bytecode's access ignores the low bits.
static inline uint32_t aligned(uint32_t address, unsigned bytes) { return address & -bytes; }

static inline uint64_t load(struct core *core, uint32_t address, unsigned bytes) {
    if (address & (UNCACHED | IO_BASE)) return request(core, BUS_READ, address, bytes, 0);
    if (cache_holds(core, address)) {
        core->statistics.dcache_hits++;
    } else {
        core->statistics.dcache_misses++;
        core->surroundings->fill(core, granule_of(address));
    }
    address = aligned(address, bytes);
    uint64_t value = get_bytes(line_for(core, address)->bytes + address % GRANULE_BYTES, bytes);
    if (memory_listener && (core->accessor != BY_RUNTIME || core->pc < POOL_BASE)) {
        tell_listener(core, EVENT_CACHED_LOAD, (struct bus_request){BUS_READ, address, bytes, 0},
                      value);
    }
    return value;
}

#endif
