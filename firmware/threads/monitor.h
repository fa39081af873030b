// Monitors: what the hardware's lock leaves to the firmware.
#ifndef CORTADO_MONITOR_H
#define CORTADO_MONITOR_H

#include "object.h"

bool monitor_is_held(reference object);

// Safepoints. They return false, having done nothing, unless this thread holds the monitor. A wait
// ends early if Thread.interrupted is set, and leaves it set.
bool monitor_wait(reference object, uint64_t deadline);
bool monitor_notify(reference object, bool all);

// Safepoints.
void monitor_enter(reference object);
bool monitor_exit(reference object);

// The number of the thread that holds the monitor, or 0.
uint32_t monitor_owner(reference object);

#endif
