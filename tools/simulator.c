#include "simulator.h"

#include "installation.h"
#include "process.h"

static const char *find_simulator(const struct command_line *options) {
    if (options->engine == ENGINE_MODEL) return required_product("sim/model/cortado-sim");
    bool has_waves = g_hash_table_contains(options->outputs, "--waves");
    GString *name = g_string_new(has_waves ? "sim/waves" : "sim/rtl");
    if (options->other_cache) g_string_append_printf(name, "-%s", options->other_cache);
    if (options->has_tdma) g_string_append(name, "-tdma");
    g_string_append_printf(name, "-%u/cortado-sim", options->cores);
    return product_built_on_demand(name->str,
                                   g_strdup_printf("the %u-core simulator", options->cores));
}

static char *title_of(const struct command_line *options) {
    if (options->link.main_class) return g_strdup(options->link.main_class);
    return g_path_get_basename(g_canonicalize_filename(options->inputs->pdata[0], NULL));
}

GPtrArray *simulator_command(const struct command_line *options, const char *image) {
    GPtrArray *arguments = g_ptr_array_new();
    add_arguments(arguments, find_simulator(options), "--cores",
                  g_strdup_printf("%u", options->cores), NULL);
    if (options->has_seed)
        add_arguments(arguments, "--seed", g_strdup_printf("%" G_GUINT64_FORMAT, options->seed),
                      NULL);
    if (options->file_option)
        add_arguments(arguments, g_strconcat("--title=", title_of(options), NULL), NULL);
    g_ptr_array_extend(arguments, options->simulator_arguments, NULL, NULL);
    add_arguments(arguments, image, "--", NULL);
    for (char **word = options->program_arguments; *word; word++) g_ptr_array_add(arguments, *word);
    return arguments;
}

void become_simulator(const struct command_line *options, const char *image) {
    become_program(simulator_command(options, image));
}
