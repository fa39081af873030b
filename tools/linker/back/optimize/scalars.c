// An object that never leaves its method is not made: each of its fields becomes a value.
#include "../ir/arithmetic.h"
#include "passes.h"

enum { MOST_LOOK_UPS = 20000 };

// One word of one object.
struct variable {
    const struct node *access;
    struct node **at_end, **at_start; // by the block's order
};

struct replacer {
    struct graph *graph;
    bool *stays;          // by the id of a NEW
    GPtrArray *variables; // struct variable
    GPtrArray *early_loads;
};

static bool is_plain_field_access(const struct node *node) {
    return (node->operation == IR_LOAD || node->operation == IR_STORE) && node->field &&
           !is_static_access(node) && !node->is_volatile;
}

static void note_escapes(bool *stays, struct node *user) {
    node_resolve_inputs(user);
    for (int i = is_plain_field_access(user); i < user->input_count; i++) {
        stays[user->inputs[i]->id] = false;
    }
}

static bool find_staying_objects(struct graph *graph, bool *stays) {
    g_autoptr(GPtrArray) objects = g_ptr_array_new();
    EACH(struct block, block, graph->blocks) {
        EACH(struct node, node, block->nodes) {
            if (node->operation != IR_NEW) continue;
            stays[node->id] = true;
            g_ptr_array_add(objects, node);
        }
    }
    EACH(struct block, block, graph->blocks) {
        EACH(struct node, phi, block->phis) note_escapes(stays, phi);
        EACH(struct node, node, block->nodes) note_escapes(stays, node);
        note_escapes(stays, block->end);
    }
    // The work is bounded by the objects times the blocks.
    guint count = 0;
    EACH(struct node, object, objects) {
        stays[object->id] &= count * graph->blocks->len < MOST_LOOK_UPS;
        count += stays[object->id];
    }
    return count > 0;
}

static struct variable *variable_of(struct replacer *replacer, const struct node *access) {
    EACH(struct variable, variable, replacer->variables) {
        const struct node *other = variable->access;
        if (other->inputs[0] == access->inputs[0] && other->value == access->value) return variable;
    }
    struct graph *graph = replacer->graph;
    size_t size = graph->blocks->len * sizeof(struct node *);
    struct variable *variable = graph_allocate(graph, sizeof *variable);
    *variable = (struct variable){access, graph_allocate(graph, size), graph_allocate(graph, size)};
    variable->at_end[access->inputs[0]->block->order] = constant(graph, 0);
    g_ptr_array_add(replacer->variables, variable);
    return variable;
}

// Every way back leads to the object's block, which has a value at its end.
static struct node *value_at_start(struct graph *graph, struct variable *variable,
                                   struct block *block) {
    if (variable->at_start[block->order]) return variable->at_start[block->order];
    struct node *phi = phi_new(graph, block, variable->access->function == KIND_REFERENCE);
    variable->at_start[block->order] = phi;
    EACH(struct block, from, block->predecessors) {
        struct node *value = variable->at_end[from->order];
        node_add_input(graph, phi, value ? value : value_at_start(graph, variable, from));
    }
    return phi;
}

static void visit(struct replacer *replacer, struct block *block, struct node *node) {
    if (node->operation == IR_NEW && replacer->stays[node->id]) {
        node->effects = 0;
    } else if (is_plain_field_access(node) && node->inputs[0]->operation == IR_NEW &&
               replacer->stays[node->inputs[0]->id]) {
        struct node **value = &variable_of(replacer, node)->at_end[block->order];
        node->effects = 0;
        if (is_store(node)) {
            *value = narrowed(replacer->graph, stored_value(node), node->function);
        } else if (*value) {
            node->replacement = *value;
        } else {
            g_ptr_array_add(replacer->early_loads, node);
        }
    } else {
        node_append(block, node);
    }
}

bool replace_objects_by_fields(struct graph *graph) {
    g_autofree bool *stays = g_new0(bool, graph->node_count);
    if (!find_staying_objects(graph, stays)) return false;
    struct replacer replacer = {graph, stays, graph_new_list(graph), graph_new_list(graph)};
    EACH(struct block, block, graph->blocks) {
        GPtrArray *nodes = block_take_nodes(graph, block);
        EACH(struct node, node, nodes) visit(&replacer, block, node);
    }
    EACH(struct node, load, replacer.early_loads) {
        load->replacement = value_at_start(graph, variable_of(&replacer, load), load->block);
    }
    tidy(graph);
    return true;
}
