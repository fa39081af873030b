#include "chrome_trace.h"

#include <glib.h>

#include "activities.h"
#include "isa.h"

// The format's threads serve as tracks. Each core has two: what it runs, and its pauses.
enum { PHASE_TRACK = 1, WORLD_TRACK, FIRST_CORE_TRACK };
enum { PROCESS = 1, HEAP_STEP_BYTES = 4096 };

static FILE *trace;
static const char *separator = "";

static unsigned core_track(unsigned core) { return FIRST_CORE_TRACK + 2 * core; }
static unsigned pause_track(unsigned core) { return core_track(core) + 1; }

// Whole nanoseconds, so that a span ends exactly where the next one starts.
static uint64_t nanoseconds(uint64_t cycle) {
    return cycle / CLOCK_HZ * 1000000000 + cycle % CLOCK_HZ * 1000000000 / CLOCK_HZ;
}

static cJSON *new_event(const char *type, const char *name, unsigned track, uint64_t cycle) {
    cJSON *event = cJSON_CreateObject();
    cJSON_AddStringToObject(event, "ph", type);
    cJSON_AddStringToObject(event, "name", name);
    cJSON_AddNumberToObject(event, "pid", PROCESS);
    cJSON_AddNumberToObject(event, "tid", track);
    cJSON_AddNumberToObject(event, "ts", (double)nanoseconds(cycle) / 1000);
    return event;
}

static void write_event(cJSON *event) {
    char *text = cJSON_PrintUnformatted(event);
    fprintf(trace, "%s\n%s", separator, text);
    separator = ",";
    cJSON_free(text);
    cJSON_Delete(event);
}

static void write_name(const char *of_what, unsigned track, const char *name) {
    cJSON *event = new_event("M", of_what, track, 0);
    cJSON_AddStringToObject(cJSON_AddObjectToObject(event, "args"), "name", name);
    write_event(event);
}

void chrome_trace_open(FILE *file, unsigned cores) {
    trace = file;
    if (!trace) return;
    fputs("{\"displayTimeUnit\":\"ns\",\"traceEvents\":[", trace);
    write_name("process_name", 0, "Cortado");
    write_name("thread_name", PHASE_TRACK, "collector");
    write_name("thread_name", WORLD_TRACK, "collector pauses");
    for (unsigned core = 0; core < cores; core++) {
        g_autofree char *name = g_strdup_printf("core %u", core);
        g_autofree char *pauses = g_strconcat(name, " pauses", NULL);
        write_name("thread_name", core_track(core), name);
        write_name("thread_name", pause_track(core), pauses);
    }
}

void chrome_trace_close(void) {
    if (trace) fputs("\n]}\n", trace);
}

static void write_span(const char *category, const char *name, unsigned track, struct span span) {
    if (!trace) return;
    cJSON *event = new_event("X", name, track, span.start);
    cJSON_AddStringToObject(event, "cat", category);
    cJSON_AddNumberToObject(event, "dur",
                            (double)(nanoseconds(span.end) - nanoseconds(span.start)) / 1000);
    cJSON *arguments = cJSON_AddObjectToObject(event, "args");
    cJSON_AddNumberToObject(arguments, "start", (double)span.start);
    cJSON_AddNumberToObject(arguments, "cycles", (double)span_cycles(span));
    write_event(event);
}

void chrome_trace_slice(unsigned core, unsigned activity, struct span span) {
    write_span(activity >= ACTIVITY_FIRST_THREAD ? "thread" : "collector", activity_name(activity),
               core_track(core), span);
}

void chrome_trace_phase(enum activity phase, struct span span) {
    write_span("phase", activity_name(phase), PHASE_TRACK, span);
}

void chrome_trace_pause(const struct pause *pause) {
    write_span("pause", pause->cause,
               pause->cause == WORLD_STOPPED ? WORLD_TRACK : pause_track(pause->core), pause->span);
}

// Waits overlap each other, which only the format's asynchronous events may.
void chrome_trace_wait(unsigned activity, struct span span) {
    static unsigned waits;
    if (!trace) return;
    waits++;
    g_autofree char *name = g_strconcat(activity_name(activity), " waits for memory", NULL);
    cJSON *ends[] = {new_event("b", name, 0, span.start), new_event("e", name, 0, span.end)};
    for (size_t i = 0; i < G_N_ELEMENTS(ends); i++) {
        cJSON_AddStringToObject(ends[i], "cat", "wait");
        cJSON_AddNumberToObject(ends[i], "id", waits);
        write_event(ends[i]);
    }
}

void chrome_trace_heap(uint64_t cycle, uint32_t used_bytes) {
    static uint32_t written_bytes;
    if (!trace || used_bytes / HEAP_STEP_BYTES == written_bytes / HEAP_STEP_BYTES) return;
    written_bytes = used_bytes;
    cJSON *event = new_event("C", "heap", 0, cycle);
    cJSON_AddNumberToObject(cJSON_AddObjectToObject(event, "args"), "bytes in use", used_bytes);
    write_event(event);
}
