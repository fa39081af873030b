// When the collector runs, and who waits when it falls behind (G9).
#ifndef CORTADO_PACING_H
#define CORTADO_PACING_H

#include "gc/heap.h"

// Safepoint. Memory for the current thread, black if its core allocates so. It waits for the
// collector if it must; an empty range means that the heap is exhausted.
struct range obtain_memory(uint32_t least, uint32_t most);

// Gives the core a new page, if there is one that the current thread may have. It never waits.
bool obtain_page_of_holes(void);

uint32_t free_bytes(void);

// The large free runs that are kept back, so that a last-resort cycle can move objects.
uint32_t moving_reserve_bytes(void);

static inline bool has_collector(void) { return image()->collector != COLLECTOR_NONE; }

void pacing_initialize(void);

// The rest is for the collector's thread.
void await_request(void);
uint32_t starving_bytes(void); // what a thread that is about to run out of memory wants, or 0
uint32_t announce_end_of_marking(void); // the free bytes to keep during the sweep
bool is_much_free_memory_unused(const struct sweep_result *found); // once in each cycle
void announce_free_memory(void);
void announce_end_of_cycle(uint32_t large_run_bytes);

// cycle.c
void run_collector(void);

#endif
