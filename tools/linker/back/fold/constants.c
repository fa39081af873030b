#include "instructions.h"

// Each constant that waits in front of a loop takes a slot for the whole loop.
enum { MOST_PER_NEST = 20, NEARBY_NODES = 12 };

static struct node *find_literal(GPtrArray *nodes, guint from, const struct node *constant) {
    for (guint i = from; i < nodes->len; i++) {
        struct node *node = nodes->pdata[i];
        if (node->operation == IR_LITERAL && node->object == constant->object &&
            node->value == constant->value)
            return node;
    }
    return NULL;
}

// At the block's end, but in front of whatever is glued together there.
static struct node *add_literal(struct graph *graph, struct block *block, bool precedes_glued,
                                const struct node *constant) {
    struct node literal = {IR_LITERAL, .block = block, .has_result = true, .value = constant->value,
                           .object = constant->object};
    guint index = block->nodes->len;
    while (precedes_glued && index > 0) {
        precedes_glued = ((struct node *)block->nodes->pdata[--index])->is_glued;
    }
    g_ptr_array_insert(block->nodes, (gint)index, node_new(graph, literal));
    return block->nodes->pdata[index];
}

static struct node *hoisted_literal(struct graph *graph, struct map *nests,
                                    const struct block *block, const struct node *constant) {
    struct loop *outermost = block->loop;
    while (outermost->parent) outermost = outermost->parent;
    GPtrArray *literals = map_get(nests, outermost);
    if (!literals) literals = map_put(nests, outermost, graph_new_list(graph));
    struct node *literal = find_literal(literals, 0, constant);
    if (literal || literals->len == MOST_PER_NEST) return literal;
    literal = add_literal(graph, outermost->preheader, false, constant);
    g_ptr_array_add(literals, literal);
    return literal;
}

static void place_inputs(struct graph *graph, struct map *nests, struct node *node) {
    struct block *block = graph->current;
    for (int i = 0; i < node->input_count; i++) {
        const struct node *input = node->inputs[i];
        if (input->operation != IR_CONSTANT || takes_constant(node, i)) continue;
        struct node *literal = NULL;
        if (nests && block->loop && !block->is_cold) {
            literal = hoisted_literal(graph, nests, block, input);
        }
        guint nearby = block->nodes->len - MIN(block->nodes->len, NEARBY_NODES);
        if (!literal) literal = find_literal(block->nodes, nearby, input);
        node->inputs[i] = literal ? literal : add_literal(graph, block, node->is_glued, input);
    }
}

static int deepest_first(const void *left, const void *right) {
    return loop_depth(*(struct block *const *)right) - loop_depth(*(struct block *const *)left);
}

void place_constants(struct graph *graph, bool may_hoist) {
    struct map nests = {NULL};
    g_autoptr(GPtrArray) blocks = g_ptr_array_copy(graph->blocks, NULL, NULL);
    g_ptr_array_sort(blocks, deepest_first);
    EACH(struct block, block, blocks) {
        GPtrArray *nodes = block_take_nodes(graph, block);
        EACH(struct node, node, nodes) {
            place_inputs(graph, may_hoist ? &nests : NULL, node);
            node_append(block, node);
        }
        place_inputs(graph, may_hoist ? &nests : NULL, block->end);
    }
    map_clear(&nests);
}
