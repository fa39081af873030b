// The shape of a graph: the order of its blocks, their dominators, the loops and the cold paths.
#include "ir.h"

enum { UNVISITED = -1, VISITED = -2 };

// Of the successors that are left, the one to lay out last: so loops stay in one piece.
static struct block *next_to_visit(const struct block *block) {
    struct block *best = NULL;
    EACH(struct block, next, block->successors) {
        if (next->order != UNVISITED) continue;
        if (!best || loop_depth(next) <= loop_depth(best)) best = next;
    }
    return best;
}

static void order_blocks(struct graph *graph) {
    g_autoptr(GPtrArray) path = g_ptr_array_new(), finished = g_ptr_array_new();
    g_ptr_array_add(path, graph->entry);
    graph->entry->order = VISITED;
    while (path->len > 0) {
        struct block *next = next_to_visit(path->pdata[path->len - 1]);
        if (next) {
            next->order = VISITED;
            g_ptr_array_add(path, next);
        } else {
            g_ptr_array_add(finished, g_ptr_array_steal_index(path, path->len - 1));
        }
    }
    graph->blocks = graph_new_list(graph);
    while (finished->len > 0) {
        struct block *block = g_ptr_array_steal_index(finished, finished->len - 1);
        block->order = (int)graph->blocks->len;
        g_ptr_array_add(graph->blocks, block);
    }
}

static void forget_order(struct graph *graph) {
    if (!graph->blocks) return;
    EACH(struct block, block, graph->blocks) block->order = UNVISITED;
}

static void unlink_unreachable(struct graph *graph) {
    EACH(struct block, block, graph->blocks) {
        for (int i = (int)block->predecessors->len - 1; i >= 0; i--) {
            if (predecessor(block, i)->order < 0) block_unlink(predecessor(block, i), block);
        }
    }
}

struct block *common_dominator(struct block *a, struct block *b) {
    while (a != b) {
        while (a->order > b->order) a = a->dominator;
        while (b->order > a->order) b = b->dominator;
    }
    return a;
}

static void find_dominators(struct graph *graph) {
    EACH(struct block, block, graph->blocks) block->dominator = NULL;
    for (bool changed = true; changed;) {
        changed = false;
        EACH(struct block, block, graph->blocks) {
            struct block *dominator = NULL;
            EACH(struct block, from, block->predecessors) {
                if (from != graph->entry && !from->dominator) continue;
                dominator = dominator ? common_dominator(dominator, from) : from;
            }
            changed |= block->dominator != dominator;
            block->dominator = dominator;
        }
    }
}

bool block_dominates(const struct block *dominator, const struct block *block) {
    while (block->order > dominator->order) block = block->dominator;
    return block == dominator;
}

bool loop_contains(const struct loop *loop, const struct block *block) {
    const struct loop *inner = block ? block->loop : NULL;
    while (inner && inner != loop) inner = inner->parent;
    return inner != NULL;
}

bool has_invariant_inputs(const struct loop *loop, const struct node *node) {
    for (int i = 0; i < node->input_count; i++) {
        if (loop_contains(loop, node->inputs[i]->block)) return false;
    }
    return true;
}

// A loop is the blocks that lead back to a header that dominates them. It needs one way in.
static void find_loop(struct graph *graph, struct block *header) {
    g_autoptr(GPtrArray) pending = g_ptr_array_new();
    struct block *preheader = NULL;
    EACH(struct block, from, header->predecessors) {
        if (block_dominates(header, from)) {
            g_ptr_array_add(pending, from);
        } else {
            preheader = from;
        }
    }
    if (pending->len == 0 || pending->len + 1 != header->predecessors->len) return;

    struct loop *loop = graph_allocate(graph, sizeof *loop);
    *loop = (struct loop){header, preheader, header->loop, NULL, loop_depth(header) + 1};
    g_ptr_array_add(graph->loops, loop);
    header->loop = loop;
    while (pending->len > 0) {
        struct block *block = g_ptr_array_steal_index(pending, pending->len - 1);
        if (block->loop == loop) continue;
        block->loop = loop;
        g_ptr_array_extend(pending, block->predecessors, NULL, NULL);
    }
}

static void list_loop_blocks(struct graph *graph) {
    EACH(struct loop, loop, graph->loops) loop->blocks = graph_new_list(graph);
    EACH(struct block, block, graph->blocks) {
        for (struct loop *loop = block->loop; loop; loop = loop->parent) {
            g_ptr_array_add(loop->blocks, block);
        }
    }
}

static void find_cold_blocks(struct graph *graph) {
    EACH(struct block, block, graph->blocks) {
        block->is_cold = block != graph->entry;
        EACH(struct block, from, block->predecessors) {
            bool is_landing = from->end->operation == IR_TRY && successor(from, 1) == block;
            if (from->order < block->order && !from->is_cold && !is_landing) block->is_cold = false;
        }
    }
    for (int i = (int)graph->blocks->len - 1; i > 0; i--) {
        struct block *block = graph->blocks->pdata[i];
        bool only_throws = block->end->operation != IR_RETURN;
        EACH(struct block, next, block->successors) only_throws &= next->is_cold;
        block->is_cold |= only_throws;
    }
}

void graph_analyze(struct graph *graph) {
    forget_order(graph);
    order_blocks(graph);
    unlink_unreachable(graph);
    find_dominators(graph);
    graph->loops = graph_new_list(graph);
    EACH(struct block, block, graph->blocks) block->loop = NULL;
    EACH(struct block, block, graph->blocks) find_loop(graph, block);
    if (graph->loops->len > 0) {
        forget_order(graph);
        order_blocks(graph);
        list_loop_blocks(graph);
    }
    find_cold_blocks(graph);
}
