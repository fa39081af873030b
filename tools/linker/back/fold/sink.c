// Arithmetic that is sunk is skipped by other ways. And the `i + 1` of `a[i++]` gets past the end
// of a block that an exception can leave, so it can take i's slot.
#include "fold.h"

// `homes` has, for each value, the nearest block that dominates all its uses so far.
static void note_use(struct block **homes, const struct node *value, struct block *block) {
    struct block **home = &homes[value->id];
    *home = *home ? common_dominator(*home, block) : block;
}

static void note_inputs(struct block **homes, const struct node *node) {
    for (int i = 0; i < node->input_count; i++) {
        bool is_phi = node->operation == IR_PHI;
        note_use(homes, node->inputs[i], is_phi ? predecessor(node->block, i) : node->block);
    }
}

static bool may_sink(const struct node *node, const struct node *next) {
    return node->operation == IR_ALU && !is_slow(node) && !node->is_glued && !next->is_glued;
}

static void sink(struct node *node, guint index, struct block *home) {
    while (home->loop && !loop_contains(home->loop, node->block)) home = home->dominator;
    if (home == node->block) return;
    const struct node *first = home->nodes->len > 0 ? home->nodes->pdata[0] : home->end;
    g_ptr_array_remove_index(node->block->nodes, index);
    g_ptr_array_insert(home->nodes, first->operation == IR_CATCH, node);
    node->block = home;
}

void sink_arithmetic(struct graph *graph) {
    g_autofree struct block **homes = g_new0(struct block *, graph->node_count);
    EACH(struct block, block, graph->blocks) {
        EACH(struct node, phi, block->phis) note_inputs(homes, phi);
    }
    for (guint order = graph->blocks->len; order > 0; order--) {
        struct block *block = graph->blocks->pdata[order - 1];
        const struct node *next = block->end;
        note_inputs(homes, next);
        for (guint index = block->nodes->len; index > 0; index--) {
            struct node *node = block->nodes->pdata[index - 1];
            if (homes[node->id] && may_sink(node, next)) sink(node, index - 1, homes[node->id]);
            note_inputs(homes, node);
            next = node;
        }
    }
}
