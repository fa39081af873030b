// A method's bytecode cut into regions, each of which is entered only at its start.
#ifndef CORTADO_REGIONS_H
#define CORTADO_REGIONS_H

#include "../frames.h"

// Either a run of bytecodes, or a dispatch: the choice among the handlers that cover such a run.
struct region {
    int32_t start, end;
    struct region *dispatch; // where an exception from here goes, or NULL
    GPtrArray *handlers;     // of a dispatch
    struct frame_state entry;
    GPtrArray *successors, *predecessors;

    int order;       // in reverse postorder
    bool is_header;  // a region that is not earlier leads here
    GPtrArray *loop; // of a header: the regions of its loop, in order, if no other loop is inside
    struct slot_set reassigned; // of a header: slots that can differ when the loop comes round

    // Guesses, for the inliner.
    bool is_in_loop, is_cold;
    float share; // of the method's runs that come here
};

struct regions {
    GPtrArray *ordered;
    struct region **starting_at; // for each bytecode
    bool has_loop;
};

const struct regions *method_regions(struct method *method);

// The last steps in making them.
void find_region_loops(struct method *method, const struct regions *regions);
void guess_region_heat(struct method *method, struct regions *regions);

#endif
