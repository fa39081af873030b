#include "barriers.h"

#include "optimize/aliases.h"

// No poll may go between a dropped barrier and the node that stands in for it, so that is kept
// near.
enum { FURTHEST_LOOK_BACK = 4 };

// Whether the node leaves nothing in the store's slot that marking could still need.
static bool settles_old_value(const struct node *node, const struct node *store) {
    if (is_store(node)) return same_location(node, store);
    return !is_static_access(store) && node == store->inputs[0] &&
           (node->operation == IR_NEW || node->operation == IR_NEW_ARRAY);
}

// A write barrier shades the old value and the new. Neither needs it if the new one is outside the
// heap, and the old one has been dealt with since the last safepoint.
static bool drop_write_barrier(GPtrArray *nodes, int index) {
    const struct node *store = nodes->pdata[index];
    if (stored_value(store)->operation != IR_CONSTANT) return false;
    for (int earlier = index - 1; earlier >= MAX(0, index - FURTHEST_LOOK_BACK); earlier--) {
        const struct node *node = nodes->pdata[earlier];
        if (settles_old_value(node, store)) {
            for (int i = earlier + 1; i <= index; i++)
                ((struct node *)nodes->pdata[i])->is_glued = true;
            return true;
        }
        if (!is_arithmetic(node) && !(is_store(node) && !may_change(node, store))) break;
    }
    return false;
}

void insert_barriers(struct graph *graph, const struct link_options *options) {
    if (options->collector == COLLECTOR_NONE) return;
    EACH(struct block, block, graph->blocks) {
        for (int index = 0; index < (int)block->nodes->len; index++) {
            struct node *node = block->nodes->pdata[index];
            if (node->function != KIND_REFERENCE) continue;
            if (is_load(node)) node->has_barrier = options->defragment;
            if (is_store(node)) node->has_barrier = !drop_write_barrier(block->nodes, index);
        }
    }
}
