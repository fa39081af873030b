#include "data_cache.h"

#include "host/image_file.h"

enum cache_kind cache_kind;

static void check_address(const struct core *core, uint32_t address) {
    if ((address & IO_BASE) || (address & ~UNCACHED) < MEMORY_BYTES) return;
    fail_at(core->id, core->pc, "address 0x%08x is outside the memory", address);
}

uint64_t request(struct core *core, enum bus_op op, uint32_t address, unsigned bytes,
                 uint64_t data) {
    check_address(core, address);
    struct bus_request request = {op, aligned(address & ~UNCACHED, bytes), bytes, data};
    uint64_t reply = core->surroundings->request(core, request);
    if (memory_listener) tell_listener(core, EVENT_REQUEST, request, reply);
    return reply;
}

void store(struct core *core, uint32_t address, unsigned bytes, uint64_t value) {
    request(core, BUS_WRITE, address, bytes, value);
    if (!cache_holds(core, address)) return;
    put_bytes(line_for(core, address)->bytes + aligned(address, bytes) % GRANULE_BYTES, bytes,
              value);
}

uint64_t request_and_drop(struct core *core, enum bus_op op, uint32_t address, unsigned bytes,
                          uint64_t data) {
    cache_drop(core, address);
    return request(core, op, address, bytes, data);
}

void cache_fill(struct core *core, uint32_t granule, const uint8_t *bytes) {
    check_address(core, granule);
    struct cache_line *line = line_for(core, granule);
    line->granule = granule;
    line->epoch = core->cache.epoch;
    memcpy(line->bytes, bytes, GRANULE_BYTES);
}

void cache_drop(struct core *core, uint32_t address) {
    if (cache_holds(core, address)) line_for(core, address)->epoch = 0;
}

void cache_empty(struct core *core) {
    if (cache_kind != CACHE_INVALIDATE) return;
    struct data_cache *cache = &core->cache;
    core->statistics.invalidations++;
    if (++cache->epoch != 0) return;
    memset(cache->lines, 0, (cache->index_mask + 1) * sizeof *cache->lines);
    cache->epoch = 1;
}
