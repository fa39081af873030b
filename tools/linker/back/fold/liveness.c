#include "liveness.h"

static bool add_value(GPtrArray *values, struct node *value) {
    if (value->operation == IR_CONSTANT || g_ptr_array_find(values, value, NULL)) return false;
    g_ptr_array_add(values, value);
    return true;
}

void step_back_over(GPtrArray *live, const struct node *node) {
    g_ptr_array_remove_fast(live, (void *)node);
    for (int i = 0; i < node->input_count; i++) {
        if (reads_slot(node, i)) add_value(live, node->inputs[i]);
    }
}

// Carries a value that is live at the end of a block back to its definition.
static bool spread(GPtrArray **live_out, GPtrArray *pending, struct node *value, guint most) {
    while (pending->len > 0) {
        struct block *block = g_ptr_array_steal_index(pending, pending->len - 1);
        if (!add_value(live_out[block->id], value)) continue;
        if (live_out[block->id]->len > most) return false;
        if (block != value->block) g_ptr_array_extend(pending, block->predecessors, NULL, NULL);
    }
    return true;
}

static bool spread_inputs(GPtrArray **live_out, GPtrArray *pending, const struct node *node,
                          guint most) {
    const struct block *block = node->block;
    for (int i = 0; i < node->input_count; i++) {
        if (!reads_slot(node, i)) continue;
        if (node->operation == IR_PHI) {
            g_ptr_array_add(pending, predecessor(block, i));
        } else if (node->inputs[i]->block != block) {
            g_ptr_array_extend(pending, block->predecessors, NULL, NULL);
        }
        if (!spread(live_out, pending, node->inputs[i], most)) return false;
    }
    return true;
}

GPtrArray **find_live_out(struct graph *graph, guint most) {
    GPtrArray **live_out = graph_allocate(graph, graph->block_count * sizeof(GPtrArray *));
    GPtrArray *pending = graph_new_list(graph);
    EACH(struct block, block, graph->blocks) live_out[block->id] = graph_new_list(graph);
    bool fits = true;
    EACH(struct block, block, graph->blocks) {
        EACH(struct node, phi, block->phis)
        fits = fits && spread_inputs(live_out, pending, phi, most);
        EACH(struct node, node, block->nodes) {
            fits = fits && spread_inputs(live_out, pending, node, most);
        }
        fits = fits && spread_inputs(live_out, pending, block->end, most);
    }
    return fits ? live_out : NULL;
}
