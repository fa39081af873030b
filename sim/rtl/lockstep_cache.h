// Which lines a follower's data cache may hold.
#ifndef CORTADO_SIM_LOCKSTEP_CACHE_H
#define CORTADO_SIM_LOCKSTEP_CACHE_H

#include "follower.h"

void watch_caches(unsigned core_count);

// The RTL's ordering point accepts this request, which has not yet changed the memory.
void watch_request(unsigned core, enum bus_op op, uint32_t address);

// Whether the RTL has fetched that line for the current instruction.
bool has_fetched(unsigned core, uint32_t address);

void follow_fill(struct core *core, uint32_t granule);

// The model has caught up with the RTL.
void watch_instruction_end(struct follower *follower);

#endif
