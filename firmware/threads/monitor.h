// Monitors: what the hardware's lock leaves to the firmware.
#ifndef CORTADO_MONITOR_H
#define CORTADO_MONITOR_H

#include "object.h"

void monitors_initialize(void);

bool monitor_is_held(reference object);

enum wait_outcome { WAIT_NOT_OWNER, WAIT_NOTIFIED, WAIT_ENDED };

// Safepoint. It ends at the deadline, or if Thread.interrupted is set, which it leaves set.
enum wait_outcome monitor_wait(reference object, uint64_t deadline);

// Safepoint. False, having done nothing, unless this thread holds the monitor.
bool monitor_notify(reference object, bool all);

// The number of the thread that holds the monitor, or 0.
uint32_t monitor_owner(reference object);

#endif
