#include "ir.h"

struct graph *graph_new(struct method *method) {
    struct graph *graph = g_new(struct graph, 1);
    *graph = (struct graph){
        .method = method,
        .memory = g_ptr_array_new_with_free_func(g_free),
        .lists = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref),
        .arrays = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref),
    };
    graph->entry = graph->current = block_new(graph);
    return graph;
}

void graph_free(struct graph *graph) {
    map_clear(&graph->numbers);
    map_clear(&graph->objects);
    g_ptr_array_unref(graph->memory);
    g_ptr_array_unref(graph->lists);
    g_ptr_array_unref(graph->arrays);
    g_free(graph);
}

static void *owned_by(GPtrArray *owner, void *thing) {
    g_ptr_array_add(owner, thing);
    return thing;
}

void *graph_allocate(struct graph *graph, size_t size) {
    return owned_by(graph->memory, g_malloc0(MAX(size, 1)));
}

GPtrArray *graph_new_list(struct graph *graph) { return owned_by(graph->lists, g_ptr_array_new()); }

GArray *graph_new_array(struct graph *graph, guint element_size) {
    return owned_by(graph->arrays, g_array_new(false, true, element_size));
}

struct node *node_new(struct graph *graph, struct node pattern) {
    struct node *node = graph_allocate(graph, sizeof *node + pattern.input_count * sizeof(void *));
    *node = pattern;
    node->id = graph->node_count++;
    node->inputs = (struct node **)(node + 1);
    for (int i = 0; i < pattern.input_count; i++) node->inputs[i] = pattern.inputs[i];
    return node;
}

struct node *node_append(struct block *block, struct node *node) {
    node->block = block;
    g_ptr_array_add(block->nodes, node);
    return node;
}

// The room for a phi's inputs doubles whenever their number reaches a power of two.
void node_add_input(struct graph *graph, struct node *node, struct node *input) {
    int count = node->input_count++;
    if ((count & (count - 1)) == 0) {
        struct node **inputs = graph_allocate(graph, MAX(2 * count, 1) * sizeof(void *));
        node->inputs = memcpy(inputs, node->inputs, count * sizeof(void *));
    }
    node->inputs[count] = input;
}

struct node *constant(struct graph *graph, int32_t value) {
    struct node *node = map_get(&graph->numbers, GINT_TO_POINTER(value));
    if (node) return node;
    node = node_new(graph, (struct node){IR_CONSTANT, .value = value, .has_result = true});
    return map_put(&graph->numbers, GINT_TO_POINTER(value), node);
}

struct node *value_constant(struct graph *graph, struct value value) {
    if (!value.object) return constant(graph, value.bits);
    struct node *node = map_get(&graph->objects, value.object);
    if (node) return node;
    struct node pattern = {IR_CONSTANT,           .object = value.object,
                           .has_result = true,    .type = value.object->class,
                           .is_exact_type = true, .is_never_null = true};
    return map_put(&graph->objects, value.object, node_new(graph, pattern));
}

struct node *class_constant(struct graph *graph, struct class *class) {
    return value_constant(graph, (struct value){.object = class_info_address(class)});
}

struct node class_load(struct node **object) {
    return (struct node){IR_LOAD,          .function = KIND_WORD, .value = OBJECT_CLASS,
                         .inputs = object, .input_count = 1,      .has_result = true};
}

struct node *phi_new(struct graph *graph, struct block *block, bool is_reference) {
    struct node phi = {IR_PHI, .block = block, .has_result = true, .is_reference = is_reference};
    return owned_by(block->phis, node_new(graph, phi));
}

struct node *node_resolved(struct node *node) {
    while (node->replacement) node = node->replacement;
    return node;
}

void node_resolve_inputs(struct node *node) {
    for (int i = 0; i < node->input_count; i++) node->inputs[i] = node_resolved(node->inputs[i]);
}

struct block *block_new(struct graph *graph) {
    struct block *block = graph_allocate(graph, sizeof *block);
    *block = (struct block){
        .id = graph->block_count++,
        .order = -1,
        .phis = graph_new_list(graph),
        .nodes = graph_new_list(graph),
        .predecessors = graph_new_list(graph),
        .successors = graph_new_list(graph),
    };
    return block;
}

void block_end(struct graph *graph, struct block *block, struct node pattern) {
    pattern.block = block;
    block->end = node_new(graph, pattern);
}

void block_link(struct block *from, struct block *to) {
    g_ptr_array_add(from->successors, to);
    g_ptr_array_add(to->predecessors, from);
}

void block_goto(struct graph *graph, struct block *from, struct block *to) {
    block_end(graph, from, (struct node){.operation = IR_GOTO});
    block_link(from, to);
}

int block_predecessor_index(const struct block *block, const struct block *predecessor) {
    guint index = 0;
    g_ptr_array_find(block->predecessors, predecessor, &index);
    return (int)index;
}

void block_unlink(struct block *from, struct block *to) {
    int index = block_predecessor_index(to, from);
    g_ptr_array_remove(from->successors, to);
    g_ptr_array_remove_index_fast(to->predecessors, index);
    EACH(struct node, phi, to->phis) phi->inputs[index] = phi->inputs[--phi->input_count];
}

GPtrArray *block_take_nodes(struct graph *graph, struct block *block) {
    GPtrArray *nodes = block->nodes;
    block->nodes = graph_new_list(graph);
    graph->current = block;
    return nodes;
}

static void count_inputs(struct node *node) {
    node_resolve_inputs(node);
    for (int i = 0; i < node->input_count; i++) node->inputs[i]->use_count++;
}

void graph_count_uses(struct graph *graph) {
    EACH(struct block, block, graph->blocks) {
        EACH(struct node, phi, block->phis) phi->use_count = 0;
        EACH(struct node, node, block->nodes) node->use_count = 0;
    }
    EACH(struct block, block, graph->blocks) {
        EACH(struct node, phi, block->phis) count_inputs(phi);
        EACH(struct node, node, block->nodes) count_inputs(node);
        count_inputs(block->end);
    }
}
