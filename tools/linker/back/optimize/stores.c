// Stores that are overwritten before this thread, or one that synchronises with it, can see them.
#include "aliases.h"
#include "passes.h"

enum { FURTHEST_LOOK_AHEAD = 32 };

static bool is_plain_store(const struct node *node) {
    return is_store(node) && node->effects == EFFECT_OTHER && !node->is_volatile;
}

static bool is_overwritten(GPtrArray *nodes, guint index) {
    const struct node *store = nodes->pdata[index];
    for (guint i = index + 1; i < MIN(nodes->len, index + FURTHEST_LOOK_AHEAD); i++) {
        const struct node *node = nodes->pdata[i];
        if (is_plain_store(node)) {
            if (same_location(node, store)) return true;
            // It might publish the object, which must not be seen without the earlier value.
            if (node->function == KIND_REFERENCE) return false;
        } else if (node->effects || (is_load(node) && may_change(store, node))) {
            return false;
        }
    }
    return false;
}

void remove_dead_stores(struct graph *graph) {
    EACH(struct block, block, graph->blocks) {
        for (guint index = 0; index < block->nodes->len; index++) {
            struct node *node = block->nodes->pdata[index];
            if (is_plain_store(node) && is_overwritten(block->nodes, index)) node->effects = 0;
        }
    }
}
