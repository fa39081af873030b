// What the collector needs from the boot code, the scheduler and the unwinder.
#ifndef CORTADO_COLLECTOR_H
#define CORTADO_COLLECTOR_H

#include "core.h"
#include "object.h"

// read_csr(CSR_CYCLE) under a label by which --report finds the event, also where it is inlined.
// The label names the register that holds `value`, as in `watched.end_of_pause.a0.17`.
#define watched_clock(event, value)                                                                \
    ({                                                                                             \
        uint32_t now;                                                                              \
        __asm__ volatile inline(".global watched." #event ".%z2.%=\n"                              \
                                "watched." #event ".%z2.%=: csrr %0, %1"                           \
                                : "=r"(now)                                                        \
                                : "i"(CSR_CYCLE), "rJ"(value));                                    \
        now;                                                                                       \
    })

extern struct collector_statistics collector_statistics;

// Places the heap at the top of memory, and returns its start.
uint32_t heap_initialize(void);

void start_collector(void);

// The interrupt came at that cycle.
void answer_handshake(uint32_t start_cycle);

// Every delay that the collector causes ends in this call, which keeps the longest.
void note_pause(uint32_t start_cycle);

#define PAUSE_CYCLES 2000U // about the longest

// If the current thread is urgent, handshakes wait from PAUSE_CYCLES before that cycle until a
// little after it.
static inline void keep_clear_of_pauses(uint32_t cycle) { this_core->rest_start = cycle; }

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
