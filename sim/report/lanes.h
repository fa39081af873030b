// A row of the timeline, in bounded memory. Once it is full, time is cut into cells, and the spans
// that end in the same cell become one item, which remembers the longest of them exactly.
#ifndef CORTADO_SIM_LANES_H
#define CORTADO_SIM_LANES_H

#include <cJSON.h>

#include "events.h"

enum { LANE_ITEMS = 4096 };

struct lane_item {
    struct span extent, longest;
    uint64_t cycles, count; // of all its spans
    unsigned kind;          // of the longest
};

struct lane {
    struct lane_item items[LANE_ITEMS];
    unsigned count;
    uint64_t cell_cycles; // 0 while every span is kept
};

// Spans come in the order of their ends.
void lane_add(struct lane *lane, unsigned kind, struct span span);

// An item is [kind, start, cycles] of its longest span. If it has several, there follow their
// count, their cycles in all, and the start and length of their extent.
cJSON *lane_as_json(const struct lane *lane);

#endif
