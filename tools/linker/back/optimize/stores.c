// Stores that nothing can see.
#include "aliases.h"
#include "passes.h"

enum { FURTHEST_LOOK = 32 };

static bool is_plain_store(const struct node *node) {
    return is_store(node) && node->effects == EFFECT_OTHER && !node->is_volatile;
}

// Before this thread, or one that synchronises with it, can look.
static bool is_overwritten(GPtrArray *nodes, guint index) {
    const struct node *store = nodes->pdata[index];
    for (guint i = index + 1; i < MIN(nodes->len, index + FURTHEST_LOOK); i++) {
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

// A new object is all zero, until something other than a load or another store is done with it.
static bool rewrites_zero(GPtrArray *nodes, guint index) {
    const struct node *store = nodes->pdata[index], *object = store->inputs[0];
    if (is_static_access(store) || !is_value(stored_value(store), 0)) return false;
    if (!is_allocation(object)) return false;
    for (guint i = index; i > index - MIN(index, FURTHEST_LOOK); i--) {
        const struct node *node = nodes->pdata[i - 1];
        if (node == object) return true;
        if (!reads(node, object) || is_load(node)) continue;
        if (!is_store(node) || stored_value(node) == object || may_change(node, store))
            return false;
    }
    return false;
}

void remove_dead_stores(struct graph *graph) {
    EACH(struct block, block, graph->blocks) {
        for (guint index = 0; index < block->nodes->len; index++) {
            struct node *node = block->nodes->pdata[index];
            if (!is_plain_store(node)) continue;
            if (is_overwritten(block->nodes, index) || rewrites_zero(block->nodes, index))
                node->effects = 0;
        }
    }
}
