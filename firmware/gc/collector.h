// What the collector needs from the boot code, the scheduler and the unwinder.
#ifndef CORTADO_COLLECTOR_H
#define CORTADO_COLLECTOR_H

#include "object.h"
#include "stack/stack.h"

extern struct collector_statistics collector_statistics;

// Places the heap at the top of memory, and returns its start.
uint32_t heap_initialize(void);

// Answers a handshake if one is due, and has the current thread give its roots if it owes them
// (G2). Called at safepoints, and whenever a thread comes to a core.
void adopt_collector_phase(void);

// The current thread has popped the frame with the hijacked link. Its stack is saved.
void lower_watermark(struct java_stack *stack);

// The object's copy, if it has been moved. It moves and pins nothing.
reference current_place(reference object);

#endif
