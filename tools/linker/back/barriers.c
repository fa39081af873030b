#include "barriers.h"

#include "optimize/aliases.h"

enum { MOST_NODES_SEARCHED = 256 };

// A constructor's receiver counts: no code can publish it before calling a constructor.
static bool is_newborn(const struct graph *graph, const struct node *object) {
    if (is_allocation(object)) return true;
    return object->operation == IR_PARAMETER && object->value == 0 &&
           strcmp(graph->method->name, "<init>") == 0;
}

// Whether the node may let the store's object out, or fill the store's slot.
static bool spoils(const struct node *node, const struct node *store) {
    const struct node *object = store->inputs[0];
    bool is_access = (is_load(node) || is_store(node)) && !is_static_access(node);
    bool is_on_object =
        (is_access || node->operation == IR_STORE_CHECK) && node->inputs[0] == object;
    for (int i = is_on_object; i < node->input_count; i++) {
        if (node->inputs[i] == object) return true;
    }
    return is_on_object && is_store(node) && may_change(node, store);
}

// Searches every path back from the first `count` nodes of the block to the object's birth.
static bool is_unspoilt(const struct node *store, const struct block *block, guint count,
                        GPtrArray *visited, int *budget) {
    for (guint i = count; i > 0; i--) {
        const struct node *node = block->nodes->pdata[i - 1];
        if (node == store->inputs[0]) return true;
        if (--*budget < 0 || spoils(node, store)) return false;
    }
    EACH(struct node, phi, block->phis) {
        if (spoils(phi, store)) return false;
    }
    EACH(struct block, from, block->predecessors) {
        if (g_ptr_array_find(visited, from, NULL)) continue;
        g_ptr_array_add(visited, from);
        if (--*budget < 0 || !is_unspoilt(store, from, from->nodes->len, visited, budget))
            return false;
    }
    return true;
}

// The first store to a slot of an object that no other thread can have seen needs no barrier. The
// old value is null. The new one needs shading only if this thread's roots are yet to be scanned,
// and then the object is not black either: that scan, or the barrier that publishes it, finds both.
static bool initializes(const struct graph *graph, const struct block *block, guint index) {
    const struct node *store = block->nodes->pdata[index];
    if (is_static_access(store) || !is_newborn(graph, store->inputs[0])) return false;
    g_autoptr(GPtrArray) visited = g_ptr_array_new();
    int budget = MOST_NODES_SEARCHED;
    return is_unspoilt(store, block, index, visited, &budget);
}

void insert_barriers(struct graph *graph, const struct link_options *options) {
    if (options->collector == COLLECTOR_NONE) return;
    EACH(struct block, block, graph->blocks) {
        for (guint index = 0; index < block->nodes->len; index++) {
            struct node *node = block->nodes->pdata[index];
            if (node->function != KIND_REFERENCE) continue;
            if (is_load(node)) node->has_barrier = options->defragment;
            if (is_store(node)) node->has_barrier = !initializes(graph, block, index);
        }
    }
}
