#include "options.h"

#include <glib.h>

#include "fail.h"
#include "isa.h"

static uint64_t number(const char *option, const char *text, uint64_t lowest, uint64_t highest,
                       uint64_t otherwise) {
    guint64 value = otherwise;
    GError *error = NULL;
    if (text && !g_ascii_string_to_unsigned(text, 10, lowest, highest, &value, &error)) {
        fail("--%s: %s", option, error->message);
    }
    return value;
}

static enum skipped_acquire acquire_named(const char *text) {
    if (!text) return SKIP_NONE;
    if (g_str_equal(text, "volatile")) return SKIP_VOLATILE;
    if (g_str_equal(text, "monitor")) return SKIP_MONITOR;
    fail("--skip-acquire takes volatile|monitor, not '%s'", text);
}

static enum cache_kind cache_named(const char *text) {
    if (!text || g_str_equal(text, "invalidate")) return CACHE_INVALIDATE;
    if (g_str_equal(text, "snoop")) return CACHE_SNOOP;
    if (g_str_equal(text, "none")) return CACHE_NONE;
    fail("--cache takes invalidate|snoop|none, not '%s'", text);
}

// Cuts the command line at "--", and gives what follows.
static char **split_off_arguments(int *count, char **arguments) {
    for (int i = 1; i < *count; i++) {
        if (strcmp(arguments[i], "--") != 0) continue;
        *count = i;
        return arguments + i + 1;
    }
    return arguments + *count;
}

struct options parse_options(int count, char **arguments) {
    struct options options = {.arguments = split_off_arguments(&count, arguments)};
    struct {
        char *cores, *cache, *seed, *max_cycles, *log_from, *waves_from, *waves_to, *corrupt,
            *skip_acquire;
    } text = {0};
    gboolean verify = false;
    gboolean races = false;
    gboolean all_races = false;
    const GOptionEntry entries[] = {
        {"cores", 0, 0, G_OPTION_ARG_STRING, &text.cores, "The number of cores", "N"},
        {"cache", 0, 0, G_OPTION_ARG_STRING, &text.cache, "The data cache",
         "invalidate|snoop|none"},
        {"seed", 0, 0, G_OPTION_ARG_STRING, &text.seed, "Random state, stalls and skew", "N"},
        {"verify", 0, 0, G_OPTION_ARG_NONE, &verify, "Check the core and the memory model", NULL},
        {"races", 0, 0, G_OPTION_ARG_NONE, &races, "Report the program's data races", NULL},
        {"all-races", 0, 0, G_OPTION_ARG_NONE, &all_races, "And those of the library", NULL},
        {"max-cycles", 0, 0, G_OPTION_ARG_STRING, &text.max_cycles, "Stop with a dump", "N"},
        {"pins", 0, 0, G_OPTION_ARG_FILENAME, &options.pins, "Buttons and inputs", "SCRIPT"},
        {"stats", 0, 0, G_OPTION_ARG_FILENAME, &options.stats, "Statistics, as JSON", "FILE"},
        {"waves", 0, 0, G_OPTION_ARG_FILENAME, &options.waves, "Waveforms, as FST", "FILE"},
        {"waves-from", 0, 0, G_OPTION_ARG_STRING, &text.waves_from, "Their first cycle", "CYCLE"},
        {"waves-to", 0, 0, G_OPTION_ARG_STRING, &text.waves_to, "Their last cycle", "CYCLE"},
        {"report", 0, 0, G_OPTION_ARG_FILENAME, &options.report, "Pictures, as HTML", "FILE"},
        {"title", 0, 0, G_OPTION_ARG_FILENAME, &options.title, "The report's heading", "TEXT"},
        {"trace", 0, 0, G_OPTION_ARG_FILENAME, &options.trace, "Events, for Perfetto", "FILE"},
        {"log", 0, 0, G_OPTION_ARG_FILENAME, &options.log, "Every instruction", "FILE"},
        {"log-from", 0, 0, G_OPTION_ARG_STRING, &text.log_from, "Where log and waves start",
         "CYCLE"},
        {"profile", 0, 0, G_OPTION_ARG_FILENAME, &options.profile, "Where the cycles go", "FILE"},
        {"corrupt", 0, 0, G_OPTION_ARG_STRING, &text.corrupt,
         "Flip a bit in the RTL's memory, for --verify to find", "ADDRESS"},
        {"skip-acquire", 0, 0, G_OPTION_ARG_STRING, &text.skip_acquire,
         "Break the model's caches, for --verify to find", "volatile|monitor"},
        {0}};
    g_autoptr(GOptionContext) context = g_option_context_new("app.elf [-- ARG...]");
    g_option_context_add_main_entries(context, entries, NULL);
    GError *error = NULL;
    if (!g_option_context_parse(context, &count, &arguments, &error)) fail("%s", error->message);
    if (count != 2) fail("the simulator takes one image; see --help");

    options.image = arguments[1];
    options.verify = verify;
    if (races) options.races = RACES_OF_PROGRAM;
    if (all_races) options.races = RACES_ALL;
    options.skipped_acquire = acquire_named(text.skip_acquire);
    options.cache = cache_named(text.cache);
    options.has_seed = text.seed != NULL;
    options.cores = number("cores", text.cores, 1, MAX_CORES, 0);
    options.seed = number("seed", text.seed, 0, UINT64_MAX, 0);
    options.max_cycles = number("max-cycles", text.max_cycles, 1, INT64_MAX, INT64_MAX);
    options.log_from = number("log-from", text.log_from, 0, INT64_MAX, 0);
    options.waves_from = number("waves-from", text.waves_from, 0, INT64_MAX, options.log_from);
    options.waves_to = number("waves-to", text.waves_to, 0, INT64_MAX, INT64_MAX);
    if ((text.waves_from || text.waves_to) && !options.waves) {
        fail("--waves-from and --waves-to limit --waves, which is not given");
    }
    if (options.waves_to < options.waves_from) fail("--waves-to lies before the waves' start");
    if (!options.title) options.title = g_path_get_basename(options.image);
    options.corrupt = number("corrupt", text.corrupt, 0, MEMORY_BYTES - 1, MEMORY_BYTES);
    return options;
}
