// From IR to folded bytecodes, in the order of these steps.
#ifndef CORTADO_FOLD_H
#define CORTADO_FOLD_H

#include "../ir/ir.h"

// Merges nodes that one instruction can do together, and splits those that take two.
void select_instructions(struct graph *graph);

// Moves simple arithmetic down to the block that needs it.
void sink_arithmetic(struct graph *graph);

// Puts each constant that its instruction cannot hold into a slot, outside its loops if allowed.
void place_constants(struct graph *graph, bool may_hoist);

// Reorders each block so that a slow result is not used at once.
void schedule(struct graph *graph);

// The result of a load, a multiplication or the floating-point unit comes late.
bool is_slow(const struct node *node);

// Where a branch still waits for one, moves something up from behind the branch.
void fill_branch_delays(struct graph *graph);

// Where everything lives. Each array is indexed by id.
struct allocation {
    uint8_t link_slot, frame_slots;
    uint8_t *slot;        // of a value
    uint8_t *call_base;   // of a node that uses the stack: the slot of its first input
    GPtrArray **live_out; // of a block
};

// False if the method needs more slots than a folded instruction can name.
bool allocate_slots(struct graph *graph, struct allocation *allocation);

// NULL if an operand does not fit its instruction.
struct assembly *encode_folded(struct graph *graph, const struct allocation *allocation);

#endif
