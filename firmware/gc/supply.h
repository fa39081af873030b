// Which thread gets memory, what is kept back, and who waits when the collector falls behind (G9).
#ifndef CORTADO_SUPPLY_H
#define CORTADO_SUPPLY_H

#include "gc/free_runs.h"
#include "gc/holes.h"

void supply_initialize(void);

// Safepoint. Memory for the current thread, black if its core allocates so. It waits for the
// collector if it must; an empty range means that the heap is exhausted.
struct range obtain_memory(uint32_t least, uint32_t most);

// Gives the core a new page, if there is one that the current thread may have. It never waits.
bool obtain_page_of_holes(void);

static inline uint32_t free_bytes(void) { return free_run_bytes() + read_shared(hole_bytes); }

// How much of that much free memory every thread may take.
uint32_t above_reserves(uint32_t bytes);

// The large free runs that are kept back, so that a last-resort cycle can move objects.
uint32_t moving_reserve_bytes(void);

uint32_t starving_bytes(void); // what a thread that is about to run out of memory wants, or 0
uint32_t bytes_to_keep_while_sweeping(void);

#endif
