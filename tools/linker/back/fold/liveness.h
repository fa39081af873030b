// Which values are still needed at each point.
#ifndef CORTADO_LIVENESS_H
#define CORTADO_LIVENESS_H

#include "../ir/ir.h"

// For each block, by id, the values that are live at its end, before any moves for phis.
// NULL if somewhere they are more than `most`.
GPtrArray **find_live_out(struct graph *graph, guint most);

// Turns the values that are live after the node into those that are live before it.
void step_back_over(GPtrArray *live, const struct node *node);

// Whether the node needs this input in a slot.
static inline bool reads_slot(const struct node *node, int input) {
    return node->operation != IR_HIGH_RESULT && node->inputs[input]->operation != IR_CONSTANT;
}

#endif
