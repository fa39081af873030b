// The heap's free memory: runs of granules, in lists by size. Every operation takes bounded time.
#ifndef CORTADO_FREE_RUNS_H
#define CORTADO_FREE_RUNS_H

#include "core.h"

// What is left of a run is not listed if it is less. The next sweep finds it.
#define SMALLEST_RUN_BYTES 128U

#define LARGE_RUN_BYTES 4096U

// What a taker must leave for others.
struct reserves {
    uint32_t bytes;           // in all
    uint32_t large_run_bytes; // in large runs
};

void add_free_run(struct range run);

// At least `least` and at most `most` bytes, from the smallest runs first; or an empty range.
struct range take_free_run(uint32_t least, uint32_t most, struct reserves reserves);

uint32_t free_run_bytes(void);
bool are_free_runs_busy(void); // A taker would have to wait just now.

// For the collector's thread. Both go through the runs while threads allocate from them.
void withhold_free_runs_in(struct range range);
void forget_free_runs_except(uint32_t kept_bytes); // marks what it keeps, for the sweep to skip

#endif
