#include "recorder.h"

#include <glib.h>

#include "activities.h"
#include "chrome_trace.h"
#include "fail.h"
#include "host/engine.h"
#include "host/image_file.h"
#include "host/java_objects.h"
#include "host/profile.h"
#include "lanes.h"
#include "mirror.h"
#include "page.h"
#include "pauses.h"
#include "samples.h"
#include "utilisation.h"
#include "watch.h"

enum { SAMPLE_CYCLES = 1024 };

const char WORLD_STOPPED[] = "world stopped";

bool is_recording;

static struct {
    FILE *report;
    struct options options;
    unsigned cores;
    uint64_t next_sample;
    struct lane slices[MAX_CORES], pauses[MAX_CORES], phases, stops, waits;
    struct utilisation *without_waits, *with_waits;
} recorder;

void recorder_start(const struct options *options, unsigned cores, const uint8_t *memory,
                    FILE *report, FILE *trace) {
    if (!report && !trace) return;
    if (!image_watched_labels()->name)
        fail("%s lacks what --report and --trace need: link it again", options->image);
    mirror_open(memory);
    watch_start();
    chrome_trace_open(trace, cores);
    recorder.report = report;
    recorder.options = *options;
    recorder.cores = cores;
    recorder.without_waits = utilisation_new();
    recorder.with_waits = utilisation_new();
    is_recording = true;
}

static void take_sample(uint64_t cycle) {
    samples_take(cycle, recorder.cores, watched_used_bytes());
    chrome_trace_heap(cycle, watched_used_bytes());
    recorder.next_sample = cycle + SAMPLE_CYCLES;
}

void recorder_instruction(const struct observation *seen, const uint32_t *registers) {
    if (seen->pc < POOL_BASE && !seen->trapped) watch_instruction(seen, registers);
    if (seen->cycle >= recorder.next_sample) take_sample(seen->cycle);
}

void recorder_request(unsigned core, struct bus_request request) {
    mirror_request(core, request);
    samples_count_request(core, request);
}

void record_slice(unsigned core, unsigned activity, struct span span) {
    activities_charge(activity, span_cycles(span));
    lane_add(&recorder.slices[core], activity, span);
    chrome_trace_slice(core, activity, span);
}

void record_phase(enum activity phase, struct span span) {
    lane_add(&recorder.phases, phase, span);
    chrome_trace_phase(phase, span);
}

void record_stopping_of_world(uint64_t cycle) {
    for (unsigned core = 0; core < recorder.cores; core++) {
        utilisation_hold(recorder.without_waits, core, cycle);
        utilisation_hold(recorder.with_waits, core, cycle);
    }
}

void record_pause(const struct pause *pause) {
    bool stops_world = pause->cause == WORLD_STOPPED;
    struct lane *lane = stops_world ? &recorder.stops : &recorder.pauses[pause->core];
    lane_add(lane, pauses_count(pause), pause->span);
    chrome_trace_pause(pause);
    if (!stops_world) {
        utilisation_lose(recorder.without_waits, pause->core, pause->span);
        utilisation_lose(recorder.with_waits, pause->core, pause->span);
        return;
    }
    for (unsigned core = 0; core < recorder.cores; core++) {
        utilisation_release(recorder.without_waits, core, pause->span);
        utilisation_release(recorder.with_waits, core, pause->span);
    }
}

void record_start_of_wait(unsigned core, uint64_t cycle) {
    utilisation_hold(recorder.with_waits, core, cycle);
}

void record_wait_for_memory(unsigned core, unsigned activity, struct span span) {
    utilisation_release(recorder.with_waits, core, span);
    lane_add(&recorder.waits, activity, span);
    chrome_trace_wait(activity, span);
}

static cJSON *describe_settings(void) {
    static const char *const collectors[] = {"realtime", "stw", "none"};
    static const char *const caches[] = {"invalidate", "snoop", "none"};
    cJSON *object = cJSON_CreateObject();
    g_autofree char *title = g_utf8_make_valid(recorder.options.title, -1);
    cJSON_AddStringToObject(object, "title", title);
    cJSON_AddStringToObject(object, "collector", collectors[header_in(mirror_memory())->collector]);
    cJSON_AddStringToObject(object, "cache", caches[recorder.options.cache]);
    g_autofree char *seed = g_strdup_printf("%" G_GUINT64_FORMAT, recorder.options.seed);
    if (recorder.options.has_seed) cJSON_AddStringToObject(object, "seed", seed);
    cJSON_AddNumberToObject(object, "heapBytes", watched_heap_bytes());
    return object;
}

static cJSON *describe_lanes(void) {
    cJSON *object = cJSON_CreateObject();
    cJSON *slices = cJSON_AddArrayToObject(object, "slices");
    cJSON *pauses = cJSON_AddArrayToObject(object, "pauses");
    for (unsigned core = 0; core < recorder.cores; core++) {
        cJSON_AddItemToArray(slices, lane_as_json(&recorder.slices[core]));
        cJSON_AddItemToArray(pauses, lane_as_json(&recorder.pauses[core]));
    }
    cJSON_AddItemToObject(object, "phases", lane_as_json(&recorder.phases));
    cJSON_AddItemToObject(object, "stops", lane_as_json(&recorder.stops));
    cJSON_AddItemToObject(object, "waits", lane_as_json(&recorder.waits));
    return object;
}

static cJSON *describe_run(const char *exit_reason) {
    cJSON *run = cJSON_CreateObject();
    cJSON_AddItemToObject(run, "settings", describe_settings());
    cJSON_AddItemToObject(run, "stats", statistics_as_json(recorder.cores, exit_reason));
    cJSON_AddItemToObject(run, "activities", activities_as_json());
    cJSON_AddItemToObject(run, "lanes", describe_lanes());
    cJSON_AddItemToObject(run, "pauses", pauses_as_json());
    cJSON_AddItemToObject(run, "utilisation",
                          utilisation_finish(recorder.without_waits, engine_cycle()));
    cJSON_AddItemToObject(run, "utilisationWithWaits",
                          utilisation_finish(recorder.with_waits, engine_cycle()));
    cJSON_AddItemToObject(run, "samples", samples_as_json(recorder.cores));
    cJSON_AddItemToObject(run, "bus", bus_totals_as_json(recorder.cores));
    cJSON_AddItemToObject(run, "profile", profile_as_json());
    return run;
}

void recorder_finish(const char *exit_reason) {
    watch_finish(engine_cycle());
    take_sample(engine_cycle());
    chrome_trace_close();
    if (recorder.report) write_page(recorder.report, describe_run(exit_reason));
}
