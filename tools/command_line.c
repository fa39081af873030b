#include "command_line.h"

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "fail.h"
#include "host/options.h"
#include "inputs.h"
#include "usage.h"

enum { DEFAULT_ROUNDS = 200, MOST_SEEDS = 1000000 };

// Short options are their own letters. The others are numbered in groups, by who takes them.
enum option_code {
    OPTION_INPUT = 1, // how getopt hands over a word that is no option
    OPTION_HELP = 'h',
    OPTION_OUTPUT = 'o',
    OPTION_LEVEL = 'O',
    OPTION_VERSION = 256,
    OPTION_PORT,
    OPTION_FLASH,
    OPTION_METHOD,

    OPTION_CLASS_PATH,
    OPTION_MAIN,
    OPTION_HEAP,
    OPTION_COLLECTOR,
    OPTION_NO_DEFRAG,
    OPTION_DUMP,

    OPTION_CORES,
    OPTION_ENGINE,
    OPTION_CACHE,
    OPTION_ARBITER,
    OPTION_SEED,
    OPTION_SEEDS,
    OPTION_ROUNDS,
    OPTION_RACES,
    OPTION_MAX_CYCLES,
    OPTION_SIMULATOR_FLAG,
    OPTION_SIMULATOR_TEXT,
    OPTION_SIMULATOR_CYCLE,
    OPTION_SIMULATOR_FILE,

    FIRST_RUN_TIME_OPTION = OPTION_CORES,
};

static const char SHORT_OPTIONS[] = "-:ho:O:";

static const struct option LONG_OPTIONS[] = {
    {"help", no_argument, NULL, OPTION_HELP},
    {"version", no_argument, NULL, OPTION_VERSION},
    {"port", required_argument, NULL, OPTION_PORT},
    {"flash", no_argument, NULL, OPTION_FLASH},
    {"method", required_argument, NULL, OPTION_METHOD},
    {"cp", required_argument, NULL, OPTION_CLASS_PATH},
    {"classpath", required_argument, NULL, OPTION_CLASS_PATH},
    {"class-path", required_argument, NULL, OPTION_CLASS_PATH},
    {"main", required_argument, NULL, OPTION_MAIN},
    {"heap", required_argument, NULL, OPTION_HEAP},
    {"gc", required_argument, NULL, OPTION_COLLECTOR},
    {"no-defrag", no_argument, NULL, OPTION_NO_DEFRAG},
    {"dump-ir", required_argument, NULL, OPTION_DUMP},
    {"cores", required_argument, NULL, OPTION_CORES},
    {"engine", required_argument, NULL, OPTION_ENGINE},
    {"cache", required_argument, NULL, OPTION_CACHE},
    {"arbiter", required_argument, NULL, OPTION_ARBITER},
    {"verify", no_argument, NULL, OPTION_SIMULATOR_FLAG},
    {"races", no_argument, NULL, OPTION_RACES},
    {"all-races", no_argument, NULL, OPTION_RACES},
    {"seed", required_argument, NULL, OPTION_SEED},
    {"seeds", required_argument, NULL, OPTION_SEEDS},
    {"rounds", required_argument, NULL, OPTION_ROUNDS},
    {"pins", required_argument, NULL, OPTION_SIMULATOR_TEXT},
    {"max-cycles", required_argument, NULL, OPTION_MAX_CYCLES},
    {"log-from", required_argument, NULL, OPTION_SIMULATOR_CYCLE},
    {"waves-from", required_argument, NULL, OPTION_SIMULATOR_CYCLE},
    {"waves-to", required_argument, NULL, OPTION_SIMULATOR_CYCLE},
    {"report", required_argument, NULL, OPTION_SIMULATOR_FILE},
    {"trace", required_argument, NULL, OPTION_SIMULATOR_FILE},
    {"stats", required_argument, NULL, OPTION_SIMULATOR_FILE},
    {"waves", required_argument, NULL, OPTION_SIMULATOR_FILE},
    {"log", required_argument, NULL, OPTION_SIMULATOR_FILE},
    {"profile", required_argument, NULL, OPTION_SIMULATOR_FILE},
    {0},
};

static _Noreturn void print_and_exit(const char *text) {
    fputs(text, stdout);
    exit(EXIT_SUCCESS);
}

// Gives the place of `value` among `choices`, which are written as in "a|b|c".
static int parse_choice(const char *name, const char *value, const char *choices) {
    g_auto(GStrv) words = g_strsplit(choices, "|", -1);
    for (int i = 0; words[i]; i++)
        if (g_str_equal(words[i], value)) return i;
    fail("%s takes %s, not '%s'", name, choices, value);
}

static uint64_t parse_number(const char *name, const char *value, uint64_t least, uint64_t most) {
    guint64 number = 0;
    if (g_ascii_string_to_unsigned(value, 10, least, most, &number, NULL)) return number;
    if (most >= INT64_MAX && !g_regex_match_simple("^[0-9]+$", value, 0, 0))
        fail("%s takes a whole number, not '%s'", name, value);
    fail("%s takes a number from %" G_GUINT64_FORMAT " to %" G_GUINT64_FORMAT ", not '%s'", name,
         least, most, value);
}

static uint32_t parse_heap_size(const char *value) {
    if (!g_regex_match_simple("^0*[1-9][0-9]*[kmg]?$", value, G_REGEX_CASELESS, 0))
        fail("--heap takes a size such as 1M or 512k, not '%s'", value);
    char *unit = NULL;
    uint64_t count = g_ascii_strtoull(value, &unit, 10);
    static const char UNITS[] = "kmg";
    long shift = *unit ? 10 * (1 + strchr(UNITS, g_ascii_tolower(*unit)) - UNITS) : 0;
    if (count > (uint64_t)MEMORY_BYTES >> shift)
        fail("--heap %s is more than the processor's %dM of memory", value, MEMORY_BYTES >> 20);
    return (uint32_t)(count << shift);
}

// Gives the file's name.
static char *add_output(struct command_line *options, char *name) {
    if (!*optarg || *optarg == '-') fail("%s takes the name of a file, not '%s'", name, optarg);
    g_hash_table_insert(options->outputs, name, optarg);
    return optarg;
}

static void take_link_time_option(struct command_line *options, int code, const char *name) {
    struct link_options *link = &options->link;
    options->link_time_option = name;
    options->has_level |= code == OPTION_LEVEL;
    switch (code) {
    case OPTION_LEVEL: link->optimize = parse_choice(name, optarg, "0|2"); break;
    case OPTION_CLASS_PATH: add_class_path(link->class_path, optarg); break;
    case OPTION_MAIN: link->main_class = optarg; break;
    case OPTION_HEAP: link->heap_bytes = parse_heap_size(optarg); break;
    case OPTION_COLLECTOR: link->collector = parse_choice(name, optarg, "realtime|stw|none"); break;
    case OPTION_NO_DEFRAG: link->defragment = false; break;
    case OPTION_DUMP: link->dump_folder = optarg; break;
    default: g_assert_not_reached();
    }
}

static void take_run_time_option(struct command_line *options, int code, char *name) {
    if (code == OPTION_ROUNDS && options->command != COMMAND_LITMUS)
        fail("--rounds is an option of `cortado litmus`");
    if (options->command != COMMAND_RUN && options->command != COMMAND_LITMUS)
        fail("%s is an option of `cortado run`; an image does not depend on it", name);
    switch (code) {
    case OPTION_CORES: options->cores = parse_number(name, optarg, 1, MAX_CORES); return;
    case OPTION_ENGINE: options->engine = parse_choice(name, optarg, "rtl|model"); return;
    case OPTION_CACHE:
        options->other_cache = parse_choice(name, optarg, "invalidate|snoop|none") ? optarg : NULL;
        break;
    case OPTION_ARBITER: options->has_tdma = parse_choice(name, optarg, "rr|tdma"); return;
    case OPTION_SEED:
        options->has_seed = true;
        options->seed = parse_number(name, optarg, 0, UINT64_MAX);
        return;
    case OPTION_SEEDS: options->seeds = parse_number(name, optarg, 1, MOST_SEEDS); return;
    case OPTION_ROUNDS: options->rounds = parse_number(name, optarg, 1, INT32_MAX); return;
    case OPTION_RACES: options->races_option = name; break;
    case OPTION_MAX_CYCLES: parse_number(name, optarg, 1, INT64_MAX); break;
    case OPTION_SIMULATOR_CYCLE: parse_number(name, optarg, 0, INT64_MAX); break;
    case OPTION_SIMULATOR_FILE:
        add_output(options, name);
        options->file_option = name;
        break;
    default: break;
    }
    g_ptr_array_add(options->simulator_arguments, g_strjoin("=", name, optarg, NULL));
}

// Takes one option or input. Gives false at "--" or the end.
static bool take_next(struct command_line *options, int argc, char **argv) {
    const char *word = argv[optind];
    int index = 0;
    int code = getopt_long_only(argc, argv, SHORT_OPTIONS, LONG_OPTIONS, &index);
    switch (code) {
    case -1: return false;
    case '?': fail("unknown option %s; `cortado --help` lists the options", word);
    case ':': fail("%s needs a value", word);
    case OPTION_HELP: print_and_exit(USAGE);
    case OPTION_VERSION: print_and_exit(VERSION);
    case OPTION_INPUT: g_ptr_array_add(options->inputs, optarg); return true;
    case OPTION_PORT: options->port = optarg; return true;
    case OPTION_FLASH: options->to_flash = true; return true;
    case OPTION_METHOD: options->method = optarg; return true;
    case OPTION_OUTPUT: options->link.output = add_output(options, "-o"); return true;
    case OPTION_LEVEL: take_link_time_option(options, code, "-O"); return true;
    default: break;
    }
    const char *dashes = g_str_equal(LONG_OPTIONS[index].name, "cp") ? "-" : "--";
    char *name = g_strconcat(dashes, LONG_OPTIONS[index].name, NULL);
    if (code >= FIRST_RUN_TIME_OPTION)
        take_run_time_option(options, code, name);
    else
        take_link_time_option(options, code, name);
    return true;
}

static enum command parse_command(const char *word) {
    if (!word) fail("give a command, as in `cortado run App.java`; `cortado --help` says more");
    if (g_str_equal(word, "run")) return COMMAND_RUN;
    if (g_str_equal(word, "link")) return COMMAND_LINK;
    if (g_str_equal(word, "disasm")) return COMMAND_DISASM;
    if (g_str_equal(word, "litmus")) return COMMAND_LITMUS;
    if (g_str_equal(word, "upload")) return COMMAND_UPLOAD;
    if (g_str_equal(word, "doctor")) return COMMAND_DOCTOR;
    if (g_str_equal(word, "--version")) print_and_exit(VERSION);
    if (g_strv_contains((const char *[]){"--help", "-h", "help", NULL}, word))
        print_and_exit(USAGE);
    fail("unknown command '%s'; the commands are run, link, disasm, litmus, upload and doctor",
         word);
}

static void check_litmus(const struct command_line *options) {
    const char *unwanted = options->link.main_class    ? "--main"
                           : options->link.dump_folder ? "--dump-ir"
                           : options->races_option     ? options->races_option
                                                       : options->file_option;
    if (unwanted) fail("%s is not an option of `cortado litmus`", unwanted);
    if (*options->program_arguments) fail("a litmus test takes no arguments");
}

static void check_combination(const struct command_line *options, int argc) {
    if (options->command == COMMAND_DOCTOR) {
        if (argc > 2) fail("`cortado doctor` takes no arguments");
        return;
    }
    if (options->command == COMMAND_LITMUS)
        check_litmus(options);
    else if (options->inputs->len == 0)
        fail("no input: name a .java file, a class, a folder or a jar");
    if (options->seeds > 0 && options->file_option)
        fail("%s records one run, so give it with --seed and not --seeds", options->file_option);
    if (options->races_option && options->has_level && options->link.optimize)
        fail("%s needs every access and its line, which only -O0 keeps", options->races_option);
    if (options->has_tdma && options->engine == ENGINE_MODEL)
        fail("the model has no arbiter: --arbiter tdma needs --engine rtl");
    if ((options->port || options->to_flash) && options->command != COMMAND_UPLOAD)
        fail("%s is an option of `cortado upload`", options->port ? "--port" : "--flash");
    if (options->method && options->command != COMMAND_DISASM)
        fail("--method is an option of `cortado disasm`");
    bool links = options->command == COMMAND_LINK;
    if (!links && options->link.output) fail("-o is an option of `cortado link`");
    if (links && !options->link.output) fail("`cortado link` needs an output file: add -o app.elf");
    if ((links || options->command == COMMAND_DISASM) && *options->program_arguments)
        fail("a program gets its arguments from `cortado run`");
}

struct command_line parse_command_line(int argc, char **argv) {
    struct command_line options = {
        .command = parse_command(argv[1]),
        .inputs = g_ptr_array_new(),
        .outputs = g_hash_table_new(g_str_hash, g_str_equal),
        .link = {.class_path = g_ptr_array_new(),
                 .class_files = g_ptr_array_new(),
                 .input_jars = g_ptr_array_new(),
                 .optimize = true,
                 .collector = COLLECTOR_REALTIME,
                 .defragment = true},
        .engine = ENGINE_RTL,
        .cores = DEFAULT_CORES,
        .seed = 1,
        .rounds = DEFAULT_ROUNDS,
        .simulator_arguments = g_ptr_array_new(),
    };
    optind = 2;
    while (take_next(&options, argc, argv)) continue;
    options.program_arguments = argv + optind;
    check_combination(&options, argc);
    if (options.races_option) options.link.optimize = false;
    return options;
}
