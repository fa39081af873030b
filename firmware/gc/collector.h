// What the collector needs from the boot code, the scheduler and the unwinder.
#ifndef CORTADO_COLLECTOR_H
#define CORTADO_COLLECTOR_H

#include "object.h"

extern struct collector_statistics collector_statistics;

// Places the heap at the top of memory, and returns its start.
uint32_t heap_initialize(void);

void start_collector(void);

// The interrupt came at that cycle.
void answer_handshake(uint32_t start_cycle);

// Every delay that the collector causes ends in this call, which keeps the longest.
void note_pause(uint32_t start_cycle);

// For an idle core: marks until there is no more to mark, or an interrupt is pending.
void help_marking(void);

// For a thread that has just come to this core, and acquired: answers a handshake if one is due,
// and has the thread give its roots if it owes them (G2).
void adopt_collector_phase(void);

// The current thread has popped the frame with the hijacked link. Its stack is saved.
void lower_watermark(void);

// The object's copy, if it has been moved. It moves and pins nothing.
reference current_place(reference object);

#endif
