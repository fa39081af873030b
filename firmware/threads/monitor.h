// Monitors: what the hardware's lock leaves to the firmware.
#ifndef CORTADO_MONITOR_H
#define CORTADO_MONITOR_H

#include "object.h"

void monitors_initialize(void);

bool monitor_is_held(reference object);

// The number of the thread that holds the monitor, or 0.
uint32_t monitor_owner(reference object);

// Needs the scheduler's lock. Returns how many times this thread held the monitor.
uint32_t monitor_exit_fully(reference object);

// Safepoint. Enters the monitor of this thread's `awaited` root that many times, and clears the
// root.
void monitor_enter_awaited(uint32_t count);

#endif
