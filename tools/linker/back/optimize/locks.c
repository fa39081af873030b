// Locking that makes no difference.
#include "../hierarchy.h"
#include "passes.h"

enum { MOST_BLOCKS = 64 };

// A lock that is released only to be taken again at once is simply kept.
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

// The code that runs while one lock is held.
struct hold {
    const struct node *lock;
    GPtrArray *entered, *passed; // blocks that start, and that end, with the lock held
    GPtrArray *unlocks;
};

// A call can wait or ask about the lock, and a thread dump should show one that is held for long.
static bool could_show_lock(const struct node *node) {
    if (!node->effects) return false;
    bool leaves_method = (node->effects & EFFECT_THROWS) && node != node->block->end->thrower;
    return leaves_method || node->method || node->c_function || node->operation == IR_INIT_CHECK ||
           node->operation == IR_LOCK || node->operation == IR_UNLOCK;
}

static bool ends_unseen(struct hold *hold, struct block *block, guint index) {
    for (; index < block->nodes->len; index++) {
        struct node *node = block->nodes->pdata[index];
        if (node->operation == IR_UNLOCK && node->effects == EFFECT_OTHER &&
            node->inputs[0] == hold->lock->inputs[0]) {
            g_ptr_array_add(hold->unlocks, node);
            return true;
        }
        if (could_show_lock(node)) return false;
    }
    g_ptr_array_add(hold->passed, block);
    EACH(struct block, next, block->successors) {
        if (next->order <= block->order || hold->entered->len == MOST_BLOCKS) return false;
        if (g_ptr_array_find(hold->entered, next, NULL)) continue;
        g_ptr_array_add(hold->entered, next);
        if (!ends_unseen(hold, next, 0)) return false;
    }
    return block->successors->len > 0;
}

static bool has_one_way_in(const struct hold *hold) {
    EACH(struct block, block, hold->entered) {
        EACH(struct block, from, block->predecessors) {
            if (!g_ptr_array_find(hold->passed, from, NULL)) return false;
        }
    }
    return true;
}

static void drop_if_unseen(struct block *block, guint index) {
    struct node *lock = block->nodes->pdata[index];
    g_autoptr(GPtrArray) entered = g_ptr_array_new(), passed = g_ptr_array_new(),
                         unlocks = g_ptr_array_new();
    struct hold hold = {lock, entered, passed, unlocks};
    bool is_unseen;
    if (lock == block->end->thrower) { // it is held only on the way onward
        g_ptr_array_add(passed, block);
        g_ptr_array_add(entered, successor(block, 0));
        is_unseen = ends_unseen(&hold, successor(block, 0), 0);
    } else {
        is_unseen = ends_unseen(&hold, block, index + 1);
    }
    if (!is_unseen || !has_one_way_in(&hold)) return;
    lock->operation = IR_NULL_CHECK;
    lock->effects &= EFFECT_THROWS;
    EACH(struct node, unlock, unlocks) unlock->effects = 0;
}

// Backwards, so that an inner lock goes before the one around it.
void drop_unseen_locks(struct graph *graph) {
    for (guint order = graph->blocks->len; order > 0; order--) {
        struct block *block = graph->blocks->pdata[order - 1];
        for (guint index = block->nodes->len; index > 0; index--) {
            const struct node *node = block->nodes->pdata[index - 1];
            if (node->operation == IR_LOCK && !may_run_in_two_threads(node->position->method))
                drop_if_unseen(block, index - 1);
        }
    }
}
