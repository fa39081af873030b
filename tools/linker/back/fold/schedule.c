// List scheduling, over short stretches of a block.
#include "../optimize/aliases.h"
#include "fold.h"

enum { STRETCH = 32 };

// Nodes that are glued together move as one.
struct unit {
    struct node **nodes;
    int count;
    uint32_t after;  // the units that must come earlier, directly or not
    uint32_t inputs; // those whose results it reads
    int height;      // cycles from its start to the end of the stretch, at the least
};

struct stretch {
    struct unit units[STRETCH];
    int count;
};

bool is_slow(const struct node *node) {
    if (node->operation == IR_LITERAL) {
        return node->object || !field_fits_signed(FIELD_LITERAL18, node->value);
    }
    return is_load(node) || is_float(node) ||
           (node->operation == IR_ALU && node->function >= ALU_MUL);
}

static bool may_move(const struct node *node) {
    if (node == node->block->end->thrower || node->is_volatile) return false;
    return is_arithmetic(node) || is_load(node) || is_store(node) || node->operation == IR_LITERAL;
}

// Stores and checks keep their order, for precise exceptions and rule M2. An unchecked load stays
// behind the checks, as one of them may be what makes it safe.
static bool must_keep_order(const struct node *first, const struct node *second) {
    if (is_load(second) && !second->effects) {
        return may_change(first, second) || (first->effects & EFFECT_THROWS);
    }
    if (is_load(first) && is_store(second) && may_change(second, first)) return true;
    return first->effects && second->effects;
}

static void require_before(struct stretch *stretch, int first, int second) {
    uint32_t earlier = stretch->units[first].after | 1U << first;
    for (int i = 0; i < stretch->count; i++) {
        struct unit *unit = &stretch->units[i];
        if (i == second || (unit->after >> second & 1)) unit->after |= earlier;
    }
}

static void relate(struct stretch *stretch, int first, int second) {
    struct unit *a = &stretch->units[first], *b = &stretch->units[second];
    for (int i = 0; i < a->count; i++) {
        for (int j = 0; j < b->count; j++) {
            bool is_input = reads(b->nodes[j], a->nodes[i]);
            b->inputs |= (uint32_t)is_input << first;
            if (is_input || must_keep_order(a->nodes[i], b->nodes[j])) {
                require_before(stretch, first, second);
            }
        }
    }
}

// A loop variable's next value can share its slot only if it is computed after the old one's uses.
static void wait_for_old_value(struct stretch *stretch, int writer, const struct node *old) {
    for (int reader = 0; reader < stretch->count; reader++) {
        const struct unit *unit = &stretch->units[reader];
        if (reader == writer || (unit->after >> writer & 1)) continue;
        for (int i = 0; i < unit->count; i++) {
            if (reads(unit->nodes[i], old)) require_before(stretch, reader, writer);
        }
    }
}

static int own_cycles(const struct unit *unit, bool is_read) {
    return unit->count + (is_read && is_slow(unit->nodes[unit->count - 1]));
}

static int height_of(struct stretch *stretch, int index, const struct node *next) {
    struct unit *unit = &stretch->units[index];
    if (unit->height > 0) return unit->height;
    unit->height = own_cycles(unit, reads(next, unit->nodes[unit->count - 1]));
    for (int later = 0; later < stretch->count; later++) {
        if (!(stretch->units[later].after >> index & 1)) continue;
        int through = own_cycles(unit, stretch->units[later].inputs >> index & 1) +
                      height_of(stretch, later, next);
        unit->height = MAX(unit->height, through);
    }
    return unit->height;
}

// The node that runs just before the next one to be put into the block, if that is certain.
static const struct node *latest_in(const struct block *block) {
    if (block->nodes->len > 0) return last_node(block);
    return block->predecessors->len == 1 ? predecessor(block, 0)->end->thrower : NULL;
}

static void put_in_order(struct stretch *stretch, const struct node *next, struct block *out) {
    uint32_t done = 0;
    for (int placed = 0; placed < stretch->count; placed++) {
        const struct node *last = latest_in(out);
        int best = 0, best_score = -1;
        for (int i = 0; i < stretch->count; i++) {
            const struct unit *unit = &stretch->units[i];
            if ((done >> i & 1) || (unit->after & ~done)) continue;
            bool stalls = last && is_slow(last) && reads(unit->nodes[0], last);
            int score = stalls ? 0 : height_of(stretch, i, next);
            if (score > best_score) best = i, best_score = score;
        }
        done |= 1U << best;
        const struct unit *unit = &stretch->units[best];
        for (int i = 0; i < unit->count; i++) node_append(out, unit->nodes[i]);
    }
}

// `old_values` has, for each value that a phi takes over, that phi.
static void flush(struct stretch *stretch, struct node **old_values, const struct node *next,
                  struct block *out) {
    for (int second = 1; second < stretch->count; second++) {
        for (int first = 0; first < second; first++) relate(stretch, first, second);
    }
    for (int index = 0; index < stretch->count; index++) {
        const struct unit *unit = &stretch->units[index];
        for (int i = 0; i < unit->count; i++) {
            const struct node *old = old_values[unit->nodes[i]->id];
            if (old) wait_for_old_value(stretch, index, old);
        }
    }
    put_in_order(stretch, next, out);
    stretch->count = 0;
}

static void schedule_block(struct graph *graph, struct block *block, struct node **old_values) {
    GPtrArray *taken = block_take_nodes(graph, block);
    int count = (int)taken->len;
    g_ptr_array_add(taken, block->end);
    struct node **nodes = (struct node **)taken->pdata;
    struct stretch stretch = {.count = 0};
    for (int start = 0, end; start < count; start = end) {
        bool is_movable = may_move(nodes[start]);
        for (end = start + 1; end < count && nodes[end]->is_glued; end++) {
            is_movable &= may_move(nodes[end]);
        }
        is_movable &= !nodes[end]->is_glued;
        if (!is_movable || stretch.count == STRETCH) {
            flush(&stretch, old_values, nodes[start], block);
        }
        if (is_movable)
            stretch.units[stretch.count++] = (struct unit){nodes + start, .count = end - start};
        for (int i = start; i < end && !is_movable; i++) g_ptr_array_add(block->nodes, nodes[i]);
    }
    flush(&stretch, old_values, block->end, block);
}

void schedule(struct graph *graph) {
    g_autofree struct node **old_values = g_new0(struct node *, graph->node_count);
    for (int i = (int)graph->blocks->len - 1; i >= 0; i--) {
        const struct block *block = graph->blocks->pdata[i];
        if (!block->loop || block->loop->header != block) continue;
        EACH(struct node, phi, block->phis) {
            for (int way = 0; way < phi->input_count; way++) {
                if (predecessor(block, way) != block->loop->preheader)
                    old_values[phi->inputs[way]->id] = phi;
            }
        }
    }
    EACH(struct block, block, graph->blocks) {
        if (!block->is_cold) schedule_block(graph, block, old_values);
    }
}
