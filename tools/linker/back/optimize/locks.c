// Lock coarsening: a lock that is released only to be taken again at once is simply kept.
#include "passes.h"

static void join_with_next_lock(GPtrArray *nodes, guint index) {
    struct node *unlock = nodes->pdata[index];
    for (guint i = index + 1; i < nodes->len; i++) {
        struct node *node = nodes->pdata[i];
        if (node->operation == IR_LOCK && node->effects == EFFECT_ACQUIRES &&
            node->inputs[0] == unlock->inputs[0]) {
            unlock->effects = node->effects = 0;
            return;
        }
        if (node->effects) return;
    }
}

void coarsen_locks(struct graph *graph) {
    EACH(struct block, block, graph->blocks) {
        for (guint index = 0; index < block->nodes->len; index++) {
            const struct node *node = block->nodes->pdata[index];
            if (node->operation != IR_UNLOCK || node->effects != EFFECT_OTHER) continue;
            join_with_next_lock(block->nodes, index);
        }
    }
}
