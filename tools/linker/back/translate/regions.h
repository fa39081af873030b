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

    int order;       // in reverse postorder
    bool is_header;  // a region that is not earlier leads here
    GPtrArray *loop; // of a header: the regions of its loop, in order, if no other loop is inside
    bool is_in_loop, is_cold;
    float share; // of the method's runs that come here, if each branch is a toss-up
};

struct regions {
    GPtrArray *ordered;
    struct region **starting_at; // for each bytecode
    struct slot_set reassigned;  // slots that can hold a different value when a loop comes round
};

const struct regions *method_regions(struct method *method);

#endif
