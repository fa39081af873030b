#include "../ir/branches.h"
#include "passes.h"

static struct node *only_input(struct node *phi) {
    struct node *only = NULL;
    node_resolve_inputs(phi);
    for (int i = 0; i < phi->input_count; i++) {
        if (phi->inputs[i] == phi || phi->inputs[i] == only) continue;
        if (only) return NULL;
        only = phi->inputs[i];
    }
    return only;
}

static void remove_needless_phis(struct graph *graph) {
    for (bool changed = true; changed;) {
        changed = false;
        EACH(struct block, block, graph->blocks) {
            for (int i = (int)block->phis->len - 1; i >= 0; i--) {
                struct node *phi = block->phis->pdata[i];
                phi->replacement = only_input(phi);
                if (!phi->replacement) continue;
                g_ptr_array_remove_index(block->phis, i);
                changed = true;
            }
        }
    }
}

static void mark_needed(GPtrArray *pending, bool *is_needed, struct node *node) {
    if (is_needed[node->id]) return;
    is_needed[node->id] = true;
    g_ptr_array_add(pending, node);
}

static void keep_needed(GPtrArray *nodes, const bool *is_needed) {
    int kept = 0;
    EACH(struct node, node, nodes) {
        if (is_needed[node->id]) nodes->pdata[kept++] = node;
    }
    g_ptr_array_set_size(nodes, kept);
}

static void remove_dead_nodes(struct graph *graph) {
    g_autofree bool *is_needed = g_new0(bool, graph->node_count);
    g_autoptr(GPtrArray) pending = g_ptr_array_new();
    EACH(struct block, block, graph->blocks) {
        mark_needed(pending, is_needed, block->end);
        EACH(struct node, node, block->nodes) {
            if (node->effects) mark_needed(pending, is_needed, node);
        }
    }
    EACH(struct node, node, pending) {
        node_resolve_inputs(node);
        for (int i = 0; i < node->input_count; i++)
            mark_needed(pending, is_needed, node->inputs[i]);
    }
    EACH(struct block, block, graph->blocks) {
        keep_needed(block->phis, is_needed);
        keep_needed(block->nodes, is_needed);
    }
}

static bool goes_only_to_its_own(const struct block *block) {
    return block->end && block->end->operation == IR_GOTO &&
           successor(block, 0)->predecessors->len == 1;
}

static void absorb_successors(struct block *block) {
    while (goes_only_to_its_own(block)) {
        struct block *next = successor(block, 0);
        EACH(struct node, node, next->nodes) node_append(block, node);
        block->end = g_steal_pointer(&next->end);
        block->end->block = block;
        block->successors = next->successors;
        EACH(struct block, after, block->successors) {
            after->predecessors->pdata[block_predecessor_index(after, next)] = block;
        }
    }
}

static bool is_loop_header(const struct block *block) {
    EACH(struct block, from, block->predecessors) {
        if (from->order >= block->order) return true;
    }
    return false;
}

// What a node's value is for a way into the block.
static struct node *value_from(struct node *node, const struct block *block, int way) {
    return node->operation == IR_PHI && node->block == block ? node->inputs[way] : node;
}

// A block of phis that serve only the next block's phis is one join too many.
static bool bypass_join(struct graph *graph, struct block *block) {
    struct block *next = successor(block, 0);
    if (block->nodes->len > 0 || is_loop_header(next)) return false;
    int index = block_predecessor_index(next, block), unexplained_uses = 0;
    EACH(struct node, phi, block->phis) unexplained_uses += phi->use_count;
    EACH(struct node, phi, next->phis) unexplained_uses -= phi->inputs[index]->block == block;
    if (unexplained_uses != 0) return false;

    for (int way = (int)block->predecessors->len - 1; way >= 0; way--) {
        EACH(struct node, phi, next->phis) {
            struct node *input = value_from(phi->inputs[index], block, way);
            input->use_count++;
            node_add_input(graph, phi, input);
        }
        struct block *from = predecessor(block, way);
        block_unlink(from, block);
        block_link(from, next);
    }
    return true;
}

// Puts a block on the edge, so that the successor can be given more predecessors.
static struct block *open_successor(struct graph *graph, struct block *block, int index) {
    struct block *target = successor(block, index), *between = block_new(graph);
    g_ptr_array_set_size(target->predecessors, 0);
    block->successors->pdata[index] = between;
    g_ptr_array_add(between->predecessors, block);
    block_goto(graph, between, target);
    return target;
}

// A block that does what `block` does, but goes to the given successor without asking.
static struct block *shortcut(struct graph *graph, struct block *block, int index) {
    struct block *copy = block_new(graph);
    EACH(struct node, node, block->nodes) {
        node_append(copy, node_new(graph, *node));
        for (int i = 0; i < node->input_count; i++) node->inputs[i]->use_count++;
    }
    block_goto(graph, copy, open_successor(graph, block, index));
    return copy;
}

// Where a join only tests a phi, a way in that decides the test skips it. This is what turns an
// inlined boolean method back into branches. An unlock on the way is copied.
static bool thread_branch(struct graph *graph, struct block *block) {
    struct node *test = block->end, *phi = test->inputs[0];
    if (block->phis->len != 1 || block->phis->pdata[0] != phi || phi->use_count != 1) return false;
    EACH(struct node, node, block->nodes) {
        if (node->operation != IR_UNLOCK) return false;
    }
    struct block *targets[2] = {NULL, NULL};
    for (int way = (int)block->predecessors->len - 1; way >= 0; way--) {
        int outcome = branch_outcome(test->function, phi->inputs[way], test->inputs[1]);
        if (outcome == UNDECIDED) continue;
        if (!targets[outcome]) targets[outcome] = shortcut(graph, block, outcome);
        struct block *from = predecessor(block, way);
        block_unlink(from, block);
        block_link(from, targets[outcome]);
    }
    return targets[TAKEN] || targets[NOT_TAKEN];
}

static bool drop_needless_branch(struct graph *graph, struct block *block) {
    const struct block *join = join_of_empty_ways(block);
    if (!join) return false;
    int taken = block_predecessor_index(join, successor(block, TAKEN));
    int other = block_predecessor_index(join, successor(block, NOT_TAKEN));
    EACH(struct node, phi, join->phis) {
        if (phi->inputs[taken] != phi->inputs[other]) return false;
    }
    keep_only_successor(graph, block, TAKEN);
    return true;
}

static bool thread_jumps(struct graph *graph) {
    bool changed = false;
    graph_count_uses(graph);
    EACH(struct block, block, graph->blocks) {
        if (block->end->operation == IR_BRANCH) changed |= drop_needless_branch(graph, block);
        if (block->phis->len == 0 || is_loop_header(block)) continue;
        if (block->end->operation == IR_GOTO) changed |= bypass_join(graph, block);
        if (block->end->operation == IR_BRANCH) changed |= thread_branch(graph, block);
    }
    return changed;
}

void tidy(struct graph *graph) {
    for (bool changed = true; changed;) {
        remove_needless_phis(graph);
        remove_dead_nodes(graph);
        EACH(struct block, block, graph->blocks) absorb_successors(block);
        graph_analyze(graph);
        changed = thread_jumps(graph);
        if (changed) graph_analyze(graph);
    }
}
