#include "compile.h"

#include "barriers.h"
#include "encode/listing.h"
#include "encode/plain.h"
#include "fail.h"
#include "fold/fold.h"
#include "optimize/passes.h"
#include "translate/translate.h"
#include "translate/warmth.h"

enum stage { STAGE_BUILT, STAGE_OPTIMIZED, STAGE_BARRIERS, STAGE_ENCODED, STAGE_COUNT };

static const char *const dump_names[STAGE_COUNT] = {"4-ir.txt", "5-optimised.txt", "6-barriers.txt",
                                                    "7-encoded.txt"};
static GString *dumps[STAGE_COUNT];

// Inlining and hoisting cost slots, so a method that runs out of them tries again with less.
static const struct effort {
    int inline_budget;
    bool hoists;
} efforts[] = {{1200, true}, {1200, false}, {200, true}, {0, false}};

static GString *dump_for(enum stage stage) {
    if (!dumps[stage]) dumps[stage] = g_string_new(NULL);
    return dumps[stage];
}

static void dump_graph(const struct graph *graph, enum stage stage,
                       const struct link_options *options) {
    if (options->dump_folder) graph_print(graph, dump_for(stage));
}

static void optimize(struct graph *graph, const struct effort *effort) {
    tidy(graph);
    bound_counters(graph);
    share_divisions(graph);
    // An object that is gone may have held the only reference to another.
    do {
        number_values(graph);
        tidy(graph);
    } while (replace_objects_by_fields(graph));
    drop_unseen_locks(graph);
    coarsen_locks(graph);
    // What leaves a loop in the first round may be all that kept a load inside it.
    for (int rounds = graph->loops->len > 0 ? 2 : 1; rounds > 0; rounds--) {
        remove_redundant_loads(graph, effort->hoists && rounds == 1);
        if (effort->hoists) hoist_invariants(graph);
        number_values(graph);
        tidy(graph);
    }
    if (compare_classes(graph)) {
        remove_redundant_loads(graph, false);
        number_values(graph);
        tidy(graph);
    }
    remove_dead_stores(graph);
    compute_booleans(graph);
    tidy(graph);
}

// Only an optimised graph shows which loops are worth peeling, and then it is built a second time.
static struct graph *build_optimized(struct method *method, const struct effort *effort,
                                     const struct link_options *options) {
    struct map peeled = {NULL};
    struct graph *graph = translate(method, effort->inline_budget, &peeled);
    if (!graph) return NULL;
    dump_graph(graph, STAGE_BUILT, options);
    optimize(graph, effort);
    if (effort->hoists && is_warm(method) && find_loops_to_peel(graph, &peeled)) {
        graph_free(graph);
        graph = translate(method, effort->inline_budget, &peeled);
        if (graph) optimize(graph, effort);
    }
    map_clear(&peeled);
    return graph;
}

static void list_constant_locks(const struct graph *graph) {
    EACH(struct block, block, graph->blocks) {
        EACH(struct node, node, block->nodes) {
            if (node->operation == IR_LOCK && node->inputs[0]->object)
                constant_lock_add(node->inputs[0]->object);
        }
    }
}

static struct assembly *compile_folded(struct method *method, const struct effort *effort,
                                       const struct link_options *options) {
    struct graph *graph = build_optimized(method, effort, options);
    if (!graph) return NULL;
    dump_graph(graph, STAGE_OPTIMIZED, options);
    insert_barriers(graph, options);
    dump_graph(graph, STAGE_BARRIERS, options);

    list_constant_locks(graph);
    select_instructions(graph);
    sink_arithmetic(graph);
    place_constants(graph, effort->hoists);
    schedule(graph);
    fill_branch_delays(graph);
    struct allocation allocation;
    struct assembly *assembly =
        allocate_slots(graph, &allocation) ? encode_folded(graph, &allocation) : NULL;
    graph_free(graph);
    return assembly;
}

struct assembly *compile_method(struct method *method, const struct link_options *options) {
    struct assembly *assembly = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(efforts) && !assembly; i++) {
        if (options->optimize && method->code)
            assembly = compile_folded(method, &efforts[i], options);
    }
    if (!assembly) assembly = encode_plain(method);
    if (options->dump_folder) assembly_print(assembly, dump_for(STAGE_ENCODED));
    return assembly;
}

void write_stage_dumps(const struct link_options *options) {
    for (int stage = 0; stage < STAGE_COUNT; stage++) {
        if (!dumps[stage]) continue;
        g_autofree char *path = g_build_filename(options->dump_folder, dump_names[stage], NULL);
        GError *error = NULL;
        if (!g_file_set_contents(path, dumps[stage]->str, (gssize)dumps[stage]->len, &error)) {
            fail("%s", error->message);
        }
    }
}
