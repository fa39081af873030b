// A branch on `instanceof`, where only one class fits, becomes a comparison with that class.
#include "../hierarchy.h"
#include "../ir/branches.h"
#include "passes.h"

static bool tests_for_null(const struct node *end, const struct node *value) {
    return end->operation == IR_BRANCH && end->function == IF_EQUAL && end->inputs[0] == value &&
           is_value(end->inputs[1], 0);
}

// Gives the successor that is taken if the two are equal.
static struct block *end_with_comparison(struct graph *graph, struct block *block,
                                         struct node *left, struct node *right,
                                         const struct source_position *position) {
    block_end(
        graph, block,
        (struct node){IR_BRANCH, .function = IF_EQUAL, .position = position, INPUTS(left, right)});
    block_link(block, block_new(graph));
    block_link(block, block_new(graph));
    return successor(block, TAKEN);
}

// Null fails every later test of a chain too. Those have been rewritten already.
static struct block *past_null_tests(struct block *block, const struct node *object,
                                     const struct map *null_ways) {
    struct block *next = map_get(null_ways, block);
    return next && block->nodes->len == 0 && tests_for_null(block->end, object) ? next : block;
}

static void compare_class(struct graph *graph, struct block *block, struct node *test,
                          struct class *class, struct map *null_ways) {
    struct node *object = test->inputs[0];
    const struct source_position *position = block->end->position;
    struct block *misfit = successor(block, TAKEN), *fit = successor(block, NOT_TAKEN);
    block_unlink(block, misfit);
    block_unlink(block, fit);
    g_ptr_array_remove(test->block->nodes, test);

    block_goto(graph, end_with_comparison(graph, block, object, constant(graph, 0), position),
               map_put(null_ways, block, past_null_tests(misfit, object, null_ways)));
    struct block *not_null = successor(block, NOT_TAKEN);
    struct node *found = node_append(not_null, node_new(graph, class_load(&object)));
    struct node *wanted = class_constant(graph, class);
    block_goto(graph, end_with_comparison(graph, not_null, found, wanted, position), fit);
    block_goto(graph, successor(not_null, NOT_TAKEN), misfit);
}

bool compare_classes(struct graph *graph) {
    struct map null_ways = {NULL}; // from each rewritten block
    graph_count_uses(graph);
    for (guint i = graph->blocks->len; i > 0; i--) {
        struct block *block = graph->blocks->pdata[i - 1];
        struct node *test = block->end->input_count > 0 ? block->end->inputs[0] : NULL;
        if (block->is_cold || !tests_for_null(block->end, test)) continue;
        if (test->operation != IR_INSTANCE_OF || test->use_count > 1) continue;
        GPtrArray *fitting = all_subtypes(test->class);
        if (fitting && fitting->len == 1)
            compare_class(graph, block, test, fitting->pdata[0], &null_ways);
    }
    bool changed = null_ways.table != NULL;
    map_clear(&null_ways);
    if (changed) graph_analyze(graph);
    return changed;
}
