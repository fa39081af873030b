// Loop-invariant code motion.
#include "aliases.h"
#include "passes.h"

// Each hoisted value takes a slot for the whole loop.
enum { MOST_HOISTED = 16, MOST_NODES_PEELED = 80 };

static bool is_invariant(const struct loop *loop, const struct node *node) {
    if (!has_invariant_inputs(loop, node)) return false;
    if (!is_load(node)) return true;
    EACH(struct block, block, loop->blocks) {
        EACH(struct node, other, block->nodes) {
            if (may_change(other, node)) return false;
        }
    }
    return true;
}

static bool is_hoistable_kind(const struct node *node) {
    return node->operation == IR_NULL_CHECK || node->operation == IR_CAST_CHECK ||
           node->operation == IR_INIT_CHECK || is_arithmetic(node) ||
           (is_load(node) && !node->is_volatile);
}

// `comes_first`: each entry to the loop runs the node before anything that has an effect.
static bool may_hoist(const struct loop *loop, struct node *node, bool comes_first) {
    if (!is_hoistable_kind(node)) return false;
    if (node == node->block->end->thrower || !is_invariant(loop, node)) return false;
    if (comes_first) return true;
    if (is_arithmetic(node)) return !is_division(node);
    if (!is_load(node) || !is_safe_after(loop->preheader, node)) return false;
    node->effects = 0;
    return true;
}

static void hoist_from(const struct loop *loop) {
    int hoisted = 0;
    EACH(struct block, block, loop->blocks) {
        bool comes_first = block == loop->header;
        for (guint i = 0; i < block->nodes->len && hoisted < MOST_HOISTED && !block->is_cold;) {
            struct node *node = block->nodes->pdata[i];
            node_resolve_inputs(node);
            if (may_hoist(loop, node, comes_first)) {
                node_append(loop->preheader, g_ptr_array_steal_index(block->nodes, i));
                hoisted++;
            } else {
                comes_first &= !node->effects;
                i++;
            }
        }
    }
}

void hoist_invariants(struct graph *graph) {
    for (guint i = graph->loops->len; i > 0; i--) hoist_from(graph->loops->pdata[i - 1]);
}

static bool runs_every_turn(const struct loop *loop, const struct block *block) {
    EACH(struct block, from, loop->header->predecessors) {
        if (from != loop->preheader && !block_dominates(block, from)) return false;
    }
    return true;
}

static bool is_worth_peeling(const struct loop *loop) {
    guint size = 0;
    bool repeats_check = false;
    EACH(struct block, block, loop->blocks) {
        size += block->nodes->len + 1;
        if (block->loop != loop || size > MOST_NODES_PEELED) return false;
        EACH(struct node, node, block->nodes) {
            repeats_check |= (node->effects & EFFECT_THROWS) && is_hoistable_kind(node) &&
                             runs_every_turn(loop, block) && is_invariant(loop, node);
        }
    }
    return repeats_check;
}

bool find_loops_to_peel(const struct graph *graph, struct map *origins) {
    EACH(struct loop, loop, graph->loops) {
        if (is_worth_peeling(loop)) map_put(origins, loop->header->origin, loop);
    }
    return origins->table != NULL;
}
