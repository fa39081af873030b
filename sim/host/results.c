#include "results.h"

#include <errno.h>
#include <glib.h>
#include <unistd.h>

#include "engine.h"
#include "fail.h"
#include "observer.h"
#include "report/recorder.h"

static struct {
    unsigned cores;
    FILE *stats, *log, *profile, *report, *trace;
    bool is_finished, is_incomplete;
} results;

bool wants_results(const struct options *options) {
    return options->stats || options->log || options->profile || options->report ||
           options->trace || options->waves;
}

static FILE *create_file(const char *path) {
    FILE *file = path ? fopen(path, "w") : NULL;
    if (path && !file) fail("can't write %s: %s", path, g_strerror(errno));
    return file;
}

static void close_file(FILE *file, const char *option) {
    if (!file || (fflush(file) == 0 && !ferror(file) && fclose(file) == 0)) return;
    g_printerr("cortado: can't write the file of %s: %s\n", option, g_strerror(errno));
    results.is_incomplete = true;
}

static void finish_after_fault(void) { results_finish("fault"); }

void results_start(const struct options *options, unsigned cores, const uint8_t *memory) {
    results.cores = cores;
    results.stats = create_file(options->stats);
    results.log = create_file(options->log);
    results.profile = create_file(options->profile);
    results.report = create_file(options->report);
    results.trace = create_file(options->trace);
    recorder_start(options, cores, memory, results.report, results.trace);
    observer_start(memory, results.log, options->log_from, results.profile);
    atexit(finish_after_fault);
}

void results_finish(const char *exit_reason) {
    if (results.is_finished) return;
    results.is_finished = true;
    engine_finish();
    observer_finish();
    if (results.stats) write_statistics(results.stats, results.cores, exit_reason);
    if (is_recording) recorder_finish(exit_reason);
    close_file(results.stats, "--stats");
    close_file(results.log, "--log");
    close_file(results.profile, "--profile");
    close_file(results.report, "--report");
    close_file(results.trace, "--trace");
    if (results.is_incomplete) _exit(EXIT_BAD_INPUT); // exit() may be running already
}
