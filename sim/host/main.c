// cortado-sim: runs an image until the program exits, is stopped, or can never go on.
#include <glib.h>
#include <inttypes.h>
#include <locale.h>

#include "checker/checker.h"
#include "console.h"
#include "engine.h"
#include "fail.h"
#include "image_file.h"
#include "pins.h"
#include "progress.h"
#include "results.h"
#include "signals.h"

enum {
    SLICE_CYCLES = 20000, // between looks at the host's input and at Ctrl-C
    LONGEST_SKIP_CYCLES = 1 << 30,
    // A program that is asked to stop has this long for its dump, and this long between two bytes.
    GRACE_CYCLES = 100000000,
    GRACE_SILENCE_CYCLES = 2000000,
};

struct ending {
    const char *reason; // for --stats
    int code;
};

static unsigned cores;

// Gives false if nothing can wake a core any more.
static bool run_slice(uint64_t limit) {
    uint64_t sleep = engine_run(MIN(engine_cycle() + SLICE_CYCLES, limit));
    uint64_t cycle = engine_cycle();
    sleep = MIN(sleep, pins_until_step(cycle));
    uint64_t skip = cycle < limit ? MIN(MIN(sleep, limit - cycle), LONGEST_SKIP_CYCLES) : 0;
    if (is_interrupted) return true;
    if (console_awaits_input()) {
        // Whoever writes the input lives in real time, so this sleep is not hurried.
        if (sleep != 0) progress_hide(true);
        console_poll_input(sleep == NO_ALARM ? -1 : (int)(skip / (CLOCK_HZ / 1000)));
        if (sleep == NO_ALARM || console_has_byte() || is_interrupted) return true;
    }
    if (sleep == NO_ALARM) return false;
    if (skip > 0) engine_skip(skip);
    progress_show(engine_cycle());
    return true;
}

static void report_cores(void) {
    progress_hide(false);
    g_printerr("cortado: the firmware gave no thread dump\n");
    for (unsigned core = 0; core < cores; core++) {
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
        if (g_get_monotonic_time() - start_time < G_USEC_PER_SEC / 2) is_interrupted = 0;
        if (is_interrupted) return;
    }
}

static void dump_threads(void) {
    console_ask_to_stop();
    await_dump();
    if (!console_exit()) report_cores();
}

static struct ending stop_program(void) {
    progress_hide(false);
    g_printerr("cortado: stopped by %s at cycle %" PRIu64 "\n",
               is_interrupted ? "Ctrl-C" : "--max-cycles", engine_cycle());
    dump_threads();
    return (struct ending){"max_cycles", EXIT_STUCK};
}

// The firmware reports a deadlock itself, unless a thread waits for a pin.
static struct ending stop_sleepers(void) {
    progress_hide(false);
    g_printerr("cortado: deadlock: all cores sleep, and nothing can wake them; "
               "if the program waits for a pin, script it with --pins\n");
    dump_threads();
    return (struct ending){"deadlock", EXIT_STUCK};
}

static const char *name_of_reason(uint8_t reason) {
    switch (reason) {
    case EXIT_REASON_EXIT: return "exit";
    case EXIT_REASON_DEADLOCK: return "deadlock";
    default: return "fault";
    }
}

static struct ending run_program(uint64_t max_cycles) {
    while (!console_exit()) {
        if (is_interrupted || engine_cycle() >= max_cycles) return stop_program();
        if (!run_slice(max_cycles) && !console_exit()) return stop_sleepers();
    }
    progress_hide(false);
    return (struct ending){name_of_reason(console_exit()->reason), console_exit_code()};
}

int main(int count, char **arguments) {
    setlocale(LC_CTYPE, "");
    struct options options = parse_options(count, arguments);
    uint8_t *memory = load_image(&options);
    checker_start(&options, memory);
    console_open(&options);
    pins_open(options.pins);
    catch_ctrl_c();
    if (wants_results(&options)) postpone_ending_signals();
    cores = engine_start(&options, memory);
    results_start(&options, cores, memory);
    struct ending ending = run_program(options.max_cycles);
    results_finish(ending.reason);
    obey_ending_signal();
    return ending.code;
}
