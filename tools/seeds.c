#include "seeds.h"

#include <inttypes.h>
#include <stdlib.h>

#include "simulations.h"

struct group {
    const struct simulation *first;
    unsigned runs;
};

static unsigned hash_result(const void *run) {
    const struct simulation *simulation = run;
    return g_bytes_hash(simulation->output) ^ g_bytes_hash(simulation->errors);
}

static gboolean is_same_result(const void *left_run, const void *right_run) {
    const struct simulation *left = left_run;
    const struct simulation *right = right_run;
    return left->exit_code == right->exit_code && g_bytes_equal(left->output, right->output) &&
           g_bytes_equal(left->errors, right->errors);
}

static int commonest_first(const void *left, const void *right) {
    return (int)(*(struct group *const *)right)->runs - (int)(*(struct group *const *)left)->runs;
}

static GPtrArray *group_results(GPtrArray *simulations) {
    GPtrArray *groups = g_ptr_array_new();
    g_autoptr(GHashTable) known = g_hash_table_new(hash_result, is_same_result);
    for (unsigned i = 0; i < simulations->len; i++) {
        struct simulation *simulation = simulations->pdata[i];
        struct group *group = g_hash_table_lookup(known, simulation);
        if (!group) {
            group = g_new0(struct group, 1);
            group->first = simulation;
            g_hash_table_insert(known, simulation, group);
            g_ptr_array_add(groups, group);
        }
        group->runs++;
    }
    g_ptr_array_sort(groups, commonest_first);
    return groups;
}

static void print_lines(GBytes *text) {
    size_t length = 0;
    const char *characters = g_bytes_get_data(text, &length);
    write_bytes(text, stdout);
    if (length > 0 && characters[length - 1] != '\n') putchar('\n');
}

static void print_group(const struct group *group, unsigned all_runs) {
    const struct simulation *first = group->first;
    printf("== %u of %u runs, exit code %d; replay with --seed %" PRIu64 "\n", group->runs,
           all_runs, first->exit_code, first->seed);
    print_lines(first->output);
    if (g_bytes_get_size(first->errors) > 0) puts("-- standard error");
    print_lines(first->errors);
}

static int report_agreement(const struct simulation *first, unsigned runs) {
    write_bytes(first->output, stdout);
    fflush(stdout);
    write_bytes(first->errors, stderr);
    fprintf(stderr, "cortado: seeds %" PRIu64 " to %" PRIu64 " all gave this\n", first->seed,
            first->seed + runs - 1);
    return first->exit_code;
}

static int report_differences(GPtrArray *groups, unsigned runs) {
    int exit_code = EXIT_FAILURE;
    for (unsigned i = 0; i < groups->len; i++) {
        const struct group *group = groups->pdata[i];
        print_group(group, runs);
        exit_code = MAX(exit_code, group->first->exit_code);
    }
    fflush(stdout);
    fprintf(stderr, "cortado: %u seeds gave %u different results\n", runs, groups->len);
    return exit_code;
}

int run_seeds(const struct command_line *options, const char *image) {
    g_autoptr(GPtrArray) simulations = g_ptr_array_new();
    for (unsigned i = 0; i < options->seeds; i++)
        g_ptr_array_add(simulations, plan_simulation(options, image, options->seed + i,
                                                     options->program_arguments));
    run_simulations(simulations, true);
    g_autoptr(GPtrArray) groups = group_results(simulations);
    return groups->len == 1 ? report_agreement(simulations->pdata[0], options->seeds)
                            : report_differences(groups, options->seeds);
}
