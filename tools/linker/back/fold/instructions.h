// A block's nodes as folded instructions, before the blocks are put in a row.
#ifndef CORTADO_INSTRUCTIONS_H
#define CORTADO_INSTRUCTIONS_H

#include "fold.h"

struct instruction {
    uint32_t word;
    struct method *callee;
    uint64_t references; // the slots that hold one, just before it
    const struct source_position *position;
    struct block *landing;
    bool needs_site; // it may trap or call, or is a safepoint
    bool is_glued;
};

struct code {
    GArray *body;              // struct instruction; a return or a throw is its last
    struct instruction choice; // the branch to successor 0, or the switch
    uint32_t opposite;         // the word that branches to successor 1
    uint64_t entry_references;
    const struct block *ending; // whose end and successors apply
};

// Whether the node's instruction can do without a slot for this input, which is a constant.
bool takes_constant(const struct node *node, int input);

// False if an operand does not fit its instruction.
bool write_block(struct graph *graph, const struct allocation *allocation,
                 const struct block *block, struct code *code);

#endif
