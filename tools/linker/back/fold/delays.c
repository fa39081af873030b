// A branch that would wait for a slow value gives that cycle to a node from one of its successors.
#include "../optimize/aliases.h"
#include "fold.h"

enum { FURTHEST_LOOK_AHEAD = 4 };

static bool is_harmless(const struct node *node, const struct block *block) {
    if (node->effects || node->is_glued) return false;
    if (node->operation == IR_ALU) return !is_division(node);
    if (is_load(node)) return is_safe_after(block, node);
    return node->operation == IR_LITERAL || node->operation == IR_FUNNEL;
}

static bool can_fill(const struct block *block, const struct block *next, guint index) {
    const struct node *node = next->nodes->pdata[index];
    const struct node *after =
        index + 1 < next->nodes->len ? next->nodes->pdata[index + 1] : next->end;
    if (after->is_glued || !is_harmless(node, block) || reads(node, last_node(block))) return false;
    for (guint i = 0; i < index; i++) {
        const struct node *earlier = next->nodes->pdata[i];
        if (reads(node, earlier) || (is_load(node) && may_change(earlier, node))) return false;
    }
    return true;
}

static bool fill_from(struct block *block, struct block *next) {
    if (next->is_cold || loop_depth(next) < loop_depth(block)) return false;
    for (guint index = 0; index < MIN(next->nodes->len, FURTHEST_LOOK_AHEAD); index++) {
        if (!can_fill(block, next, index)) continue;
        node_append(block, g_ptr_array_steal_index(next->nodes, index));
        return true;
    }
    return false;
}

void fill_branch_delays(struct graph *graph) {
    EACH(struct block, block, graph->blocks) {
        const struct node *last = last_node(block), *end = block->end;
        if (block->is_cold || end->operation != IR_BRANCH || end->is_glued) continue;
        if (!last || !is_slow(last) || !reads(end, last)) continue;
        if (!fill_from(block, successor(block, 1))) fill_from(block, successor(block, 0));
    }
}
