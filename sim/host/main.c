// cortado-sim: runs an image until the program exits, is stopped, or can never go on.
#include <errno.h>
#include <glib.h>
#include <inttypes.h>
#include <locale.h>
#include <signal.h>
#include <unistd.h>

#include "checker/checker.h"
#include "console.h"
#include "engine.h"
#include "fail.h"
#include "image_file.h"
#include "observer.h"
#include "pins.h"
#include "progress.h"
#include "report/recorder.h"

enum {
    SLICE_CYCLES = 20000, // between looks at the host's input and at Ctrl-C
    LONGEST_SKIP_CYCLES = 1 << 30,
    // A program that is asked to stop has this long for its dump, and this long between two bytes.
    GRACE_CYCLES = 100000000,
    GRACE_SILENCE_CYCLES = 2000000,
};

static struct {
    unsigned cores;
    const char *exit_reason;
    FILE *stats, *log, *profile, *report, *trace;
} run = {.exit_reason = "fault"};

static volatile sig_atomic_t interruptions;

static void count_interruption(int signal) {
    (void)signal;
    interruptions++;
}

static FILE *create_file(const char *path) {
    FILE *file = path ? fopen(path, "w") : NULL;
    if (path && !file) fail("cannot write %s: %s", path, g_strerror(errno));
    return file;
}

static void close_file(FILE *file, const char *option) {
    if (!file || (!ferror(file) && fclose(file) == 0)) return;
    g_printerr("cortado: cannot write the file of %s: %s\n", option, g_strerror(errno));
    (void)fflush(NULL);
    _exit(EXIT_BAD_INPUT);
}

// Runs at any exit, since a fault is when these files are wanted most.
static void write_results(void) {
    engine_finish();
    observer_finish();
    if (run.stats) write_statistics(run.stats, run.cores, run.exit_reason);
    if (is_recording) recorder_finish(run.exit_reason);
    close_file(run.stats, "--stats");
    close_file(run.log, "--log");
    close_file(run.profile, "--profile");
    close_file(run.report, "--report");
    close_file(run.trace, "--trace");
}

// Gives false if nothing can wake a core any more.
static bool run_slice(uint64_t limit) {
    uint64_t sleep = engine_run(MIN(engine_cycle() + SLICE_CYCLES, limit));
    uint64_t cycle = engine_cycle();
    sleep = MIN(sleep, pins_until_step(cycle));
    uint64_t skip = cycle < limit ? MIN(MIN(sleep, limit - cycle), LONGEST_SKIP_CYCLES) : 0;
    if (console_awaits_input()) {
        // Whoever writes the input lives in real time, so this sleep is not hurried.
        if (sleep != 0) progress_hide(true);
        console_poll_input(sleep == NO_ALARM ? -1 : (int)(skip / (CLOCK_HZ / 1000)));
        if (sleep == NO_ALARM || console_has_byte() || interruptions) return true;
    }
    if (sleep == NO_ALARM) return false;
    if (skip > 0) engine_skip(skip);
    progress_show(engine_cycle());
    return true;
}

static void report_cores(void) {
    progress_hide(false);
    g_printerr("cortado: the firmware gave no thread dump\n");
    for (unsigned core = 0; core < run.cores; core++) {
        g_printerr("  core %u is near %s\n", core, describe_address(engine_pc(core)));
    }
}

static void await_dump(void) {
    int64_t start_time = g_get_monotonic_time();
    uint64_t deadline = engine_cycle() + GRACE_CYCLES;
    uint64_t limit = engine_cycle() + GRACE_SILENCE_CYCLES;
    while (!console_exit() && engine_cycle() < limit) {
        uint64_t traffic = console_traffic();
        uint64_t sleep = engine_run(engine_cycle() + SLICE_CYCLES);
        if (console_traffic() != traffic) {
            limit = MIN(engine_cycle() + GRACE_SILENCE_CYCLES, deadline);
        }
        if (sleep > GRACE_SILENCE_CYCLES) return;
        if (sleep > 0) engine_skip(sleep);
        // A second Ctrl-C cuts the dump short, unless it is the first one passed on by a parent.
        if (g_get_monotonic_time() - start_time < G_USEC_PER_SEC / 2) interruptions = 0;
        if (interruptions) return;
    }
}

static void dump_threads(void) {
    console_ask_to_stop();
    await_dump();
    if (!console_exit()) report_cores();
}

static int stop_program(void) {
    progress_hide(false);
    g_printerr("cortado: stopped by %s at cycle %" PRIu64 "\n",
               interruptions ? "Ctrl-C" : "--max-cycles", engine_cycle());
    dump_threads();
    run.exit_reason = "max_cycles";
    return EXIT_STUCK;
}

// The firmware reports a deadlock itself, unless a thread waits for a pin.
static int stop_sleepers(void) {
    progress_hide(false);
    g_printerr("cortado: deadlock: all cores sleep, and nothing can wake them; "
               "if the program waits for a pin, script it with --pins\n");
    dump_threads();
    run.exit_reason = "deadlock";
    return EXIT_STUCK;
}

static int exit_code(const struct program_exit *exit) {
    progress_hide(false);
    switch (exit->reason) {
    case EXIT_REASON_EXIT: run.exit_reason = "exit"; return exit->code;
    case EXIT_REASON_DEADLOCK: run.exit_reason = "deadlock"; return EXIT_STUCK;
    default: return EXIT_OWN_FAULT;
    }
}

static int run_program(uint64_t max_cycles) {
    while (!console_exit()) {
        if (interruptions || engine_cycle() >= max_cycles) return stop_program();
        if (!run_slice(max_cycles) && !console_exit()) return stop_sleepers();
    }
    return exit_code(console_exit());
}

int main(int count, char **arguments) {
    setlocale(LC_CTYPE, "");
    struct options options = parse_options(count, arguments);
    uint8_t *memory = load_image(&options);
    checker_start(&options, memory);
    console_open(&options);
    pins_open(options.pins);
    run.cores = engine_start(&options, memory);
    run.stats = create_file(options.stats);
    run.log = create_file(options.log);
    run.profile = create_file(options.profile);
    run.report = create_file(options.report);
    run.trace = create_file(options.trace);
    recorder_start(&options, run.cores, memory, run.report, run.trace);
    observer_start(memory, run.log, options.log_from, run.profile);
    atexit(write_results);
    sigaction(SIGINT, &(struct sigaction){.sa_handler = count_interruption, .sa_flags = SA_RESTART},
              NULL);
    return run_program(options.max_cycles);
}
