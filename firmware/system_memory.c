#include "system_memory.h"

#include "spinlock.h"

static struct spinlock lock;
static struct range unused;

void system_memory_initialize(struct range memory) { unused = memory; }

uint32_t system_allocate(uint32_t bytes) {
    uint32_t address = 0;
    spin_lock(&lock);
    if (bytes <= range_bytes(unused)) {
        address = unused.start;
        unused.start += round_up(bytes, GRANULE_BYTES);
    }
    spin_unlock(&lock);
    return address;
}

bool system_extend(uint32_t end, uint32_t bytes) {
    spin_lock(&lock);
    bool fits = end == unused.start && bytes <= range_bytes(unused);
    if (fits) unused.start += round_up(bytes, GRANULE_BYTES);
    spin_unlock(&lock);
    return fits;
}

uint32_t system_allocate_zeroed(uint32_t bytes) {
    uint32_t address = system_allocate(bytes);
    if (address != 0) zero_range((struct range){address, address + bytes});
    return address;
}
