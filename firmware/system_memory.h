// The memory that lies outside the Java heap: for stacks, threads and the collector's tables.
#ifndef CORTADO_SYSTEM_MEMORY_H
#define CORTADO_SYSTEM_MEMORY_H

#include "core.h"

void system_memory_initialize(struct range memory);

// The address of whole granules that are never freed and hold junk; 0 if there are not enough.
uint32_t system_allocate(uint32_t bytes);
uint32_t system_allocate_zeroed(uint32_t bytes);

// Adds to the allocation that ends at `end`, if nothing has been allocated since.
bool system_extend(uint32_t end, uint32_t bytes);

#endif
