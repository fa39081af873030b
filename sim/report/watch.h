// Finds the events of events.h by watching the firmware's instructions. The firmware executes
// nothing for it, so a recorded run takes the same cycles as any other.
#ifndef CORTADO_SIM_WATCH_H
#define CORTADO_SIM_WATCH_H

#include "host/observer.h"

void watch_start(void);

// An instruction of the firmware has retired, and left these registers.
void watch_instruction(const struct observation *seen, const uint32_t *registers);

// Ends whatever is still going on.
void watch_finish(uint64_t cycle);

// Both are 0 until the firmware has set the heap up.
uint32_t watched_heap_bytes(void);
uint32_t watched_used_bytes(void);

#endif
