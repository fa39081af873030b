// Loop-invariant code motion.
#include "aliases.h"
#include "passes.h"

// Each hoisted value takes a slot for the whole loop.
enum { MOST_HOISTED = 16 };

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

// `comes_first`: each entry to the loop runs the node before anything that has an effect.
static bool may_hoist(const struct loop *loop, struct node *node, bool comes_first) {
    bool is_check = node->operation == IR_NULL_CHECK || node->operation == IR_CAST_CHECK ||
                    node->operation == IR_INIT_CHECK;
    bool is_plain_load = is_load(node) && !node->is_volatile;
    if (!is_check && !is_plain_load && !is_arithmetic(node)) return false;
    if (node == node->block->end->thrower || !is_invariant(loop, node)) return false;
    if (comes_first) return true;
    if (is_arithmetic(node)) return !is_alu(node, ALU_DIV) && !is_alu(node, ALU_REM);
    if (!is_plain_load || !is_safe_before(loop, node)) return false;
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
