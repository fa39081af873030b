// Object.wait() and notify().
#ifndef CORTADO_WAIT_H
#define CORTADO_WAIT_H

#include "object.h"

enum wait_outcome { WAIT_NOT_OWNER, WAIT_NOTIFIED, WAIT_ENDED };

// Safepoint. It ends at the deadline, or if Thread.interrupted is set, which it leaves set.
enum wait_outcome monitor_wait(reference object, uint64_t deadline);

// Safepoint. False, having done nothing, unless this thread holds the monitor.
bool monitor_notify(reference object, bool all);

#endif
