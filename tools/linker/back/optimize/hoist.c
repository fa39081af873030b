// Loop-invariant code motion.
#include "aliases.h"
#include "passes.h"

// Each hoisted value takes a slot for the whole loop.
enum { MOST_HOISTED = 16, MOST_NODES_PEELED = 80 };

static bool is_invariant(const struct loop *loop, const struct node *node) {
    for (int i = 0; i < node->input_count; i++) {
        if (loop_contains(loop, node->inputs[i]->block)) return false;
    }
    if (!is_load(node)) return true;
    EACH(struct block, block, loop->blocks) {
        EACH(struct node, other, block->nodes) {
            if (may_change(other, node)) return false;
        }
    }
    return true;
}

static bool has_place_for(const struct class *class, const struct node *load) {
    if (!class) return false;
    if (load->field) return class_is_subtype(class, load->field->owner);
    return load->value == ARRAY_LENGTH && class->component;
}

// Whether the node, having run, shows that the load's object is there and has that field.
static bool vouches_for(const struct node *node, const struct node *load) {
    const struct node *object = load->inputs[0];
    bool is_access = (is_load(node) || is_store(node)) && !is_static_access(node);
    if ((!is_access && node->operation != IR_NULL_CHECK) || node->inputs[0] != object) return false;
    if (has_place_for(object->type, load)) return true;
    if (node->field) return has_place_for(node->field->owner, load);
    return is_element_access(node) && !load->field && load->value == ARRAY_LENGTH;
}

// Whether the load is harmless even on a run of the loop that would not have reached it.
static bool is_safe_before(const struct loop *loop, const struct node *load) {
    if (is_static_access(load)) return true;
    if (is_element_access(load)) return false;
    if (load->inputs[0]->is_never_null && has_place_for(load->inputs[0]->type, load)) return true;
    for (const struct block *block = loop->preheader; block; block = block->dominator) {
        EACH(struct node, node, block->nodes) {
            if (node != block->end->thrower && vouches_for(node, load)) return true;
        }
    }
    return false;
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
    if (is_arithmetic(node)) return !is_alu(node, ALU_DIV) && !is_alu(node, ALU_REM);
    if (!is_load(node) || !is_safe_before(loop, node)) return false;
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
