// What the watchers find out about a run, and recorder.c passes on to the page and the trace.
#ifndef CORTADO_SIM_REPORT_EVENTS_H
#define CORTADO_SIM_REPORT_EVENTS_H

#include <stdint.h>

// The cycles from `start` to below `end`.
struct span {
    uint64_t start, end;
};

static inline uint64_t span_cycles(struct span span) { return span.end - span.start; }

// What a core can be busy with: the collector in one of its phases, or one of the program's
// threads.
enum activity {
    ACTIVITY_BETWEEN_CYCLES,
    ACTIVITY_PREPARING,
    ACTIVITY_SCANNING_ROOTS,
    ACTIVITY_MARKING,
    ACTIVITY_SWEEPING,
    ACTIVITY_PLANNING,
    ACTIVITY_HELPING,
    ACTIVITY_FIRST_THREAD,
};

struct pause {
    struct span span;
    unsigned core, activity;
    const char *cause;
};

// The cause of the one kind of pause that holds up every core.
extern const char WORLD_STOPPED[];

void record_slice(unsigned core, unsigned activity, struct span span);
void record_phase(enum activity phase, struct span span);
void record_pause(const struct pause *pause);

// These last long, and other pauses fall within them, so their beginnings are announced too.
void record_stopping_of_world(uint64_t cycle);
void record_start_of_wait(unsigned core, uint64_t cycle);
void record_wait_for_memory(unsigned core, unsigned activity, struct span span);

#endif
