// When the collector runs (G9), and how threads hear of its progress.
#ifndef CORTADO_PACING_H
#define CORTADO_PACING_H

#include "gc/heap.h"

static inline bool has_collector(void) { return image()->collector != COLLECTOR_NONE; }
static inline bool stops_the_world(void) { return image()->collector == COLLECTOR_STOP_THE_WORLD; }

void pacing_initialize(void);

// Returns the number of a cycle that begins after the call. Neither is a safepoint.
uint32_t request_cycle(void);
void request_cycle_if_due(uint32_t wanted_bytes); // after taking memory for an object of that size

// Read the count before looking for memory. The second, a safepoint, then waits until a sweep has
// freed some or a cycle has ended, and lends the collector the thread's priority.
uint32_t count_of_progress(void);
void await_progress(uint32_t count);

extern uint32_t last_large_run_bytes; // as the last sweep found them

// The rest is for the collector's thread.
void await_request(void);
void announce_end_of_marking(void);
void announce_free_memory(void);
bool is_much_free_memory_unused(const struct sweep_result *found); // once in each cycle
void announce_end_of_cycle(uint32_t large_run_bytes);

// cycle.c
void run_collector(void);

#endif
