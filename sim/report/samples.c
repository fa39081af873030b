#include "samples.h"

#include <glib.h>

#include "host/engine.h"
#include "isa.h"

enum { MOST_SAMPLES = 1024 };

enum traffic { FETCHES, FILLS, READS, WRITES, ZEROING, ATOMICS, DEVICES, TRAFFIC_KINDS };

static const char *const TRAFFIC_NAMES[TRAFFIC_KINDS] = {
    "instruction fills", "data fills",        "uncached reads", "writes",
    "zeroed lines",      "locks and atomics", "devices"};

static struct sample {
    uint64_t cycle;
    uint32_t least_used, most_used; // since the sample before
    double hits[MAX_CORES], misses[MAX_CORES], requests[TRAFFIC_KINDS];
} samples[MOST_SAMPLES];

static unsigned count;
static uint64_t cell_cycles = 1; // Each cell of time has at most one sample.
static double requests[MAX_CORES][TRAFFIC_KINDS];

static enum traffic traffic_of(struct bus_request request) {
    if (request.address & IO_BASE) return DEVICES;
    switch (request.op) {
    case BUS_READ_LINE: return FILLS;
    case BUS_READ: return READS;
    case BUS_WRITE: return WRITES;
    case BUS_ZERO_LINE: return ZEROING;
    default: return ATOMICS;
    }
}

void samples_count_request(unsigned core, struct bus_request request) {
    requests[core][traffic_of(request)]++;
}

static void append(struct sample sample) {
    if (count > 0 && samples[count - 1].cycle / cell_cycles == sample.cycle / cell_cycles) {
        const struct sample *replaced = &samples[--count];
        sample.least_used = MIN(sample.least_used, replaced->least_used);
        sample.most_used = MAX(sample.most_used, replaced->most_used);
    }
    samples[count++] = sample;
}

static void coarsen(void) {
    cell_cycles *= 2;
    count = 0;
    for (unsigned i = 0; i < MOST_SAMPLES; i++) append(samples[i]);
}

void samples_take(uint64_t cycle, unsigned cores, uint32_t used_bytes) {
    struct sample sample = {.cycle = cycle, .least_used = used_bytes, .most_used = used_bytes};
    for (unsigned core = 0; core < cores; core++) {
        struct core_statistics statistics = engine_statistics(core);
        sample.hits[core] = (double)statistics.dcache_hits;
        sample.misses[core] = (double)statistics.dcache_misses;
        requests[core][FETCHES] = (double)statistics.icache_misses;
        for (unsigned kind = 0; kind < TRAFFIC_KINDS; kind++) {
            sample.requests[kind] += requests[core][kind];
        }
    }
    while (count == MOST_SAMPLES) coarsen();
    append(sample);
}

cJSON *samples_as_json(unsigned cores) {
    cJSON *array = cJSON_CreateArray();
    for (const struct sample *sample = samples; sample < samples + count; sample++) {
        cJSON *object = cJSON_CreateObject();
        cJSON_AddNumberToObject(object, "cycle", (double)sample->cycle);
        cJSON_AddNumberToObject(object, "least", sample->least_used);
        cJSON_AddNumberToObject(object, "most", sample->most_used);
        cJSON_AddItemToObject(object, "hits", cJSON_CreateDoubleArray(sample->hits, cores));
        cJSON_AddItemToObject(object, "misses", cJSON_CreateDoubleArray(sample->misses, cores));
        cJSON_AddItemToObject(object, "requests",
                              cJSON_CreateDoubleArray(sample->requests, TRAFFIC_KINDS));
        cJSON_AddItemToArray(array, object);
    }
    return array;
}

cJSON *bus_totals_as_json(unsigned cores) {
    cJSON *object = cJSON_CreateObject();
    cJSON_AddItemToObject(object, "kinds", cJSON_CreateStringArray(TRAFFIC_NAMES, TRAFFIC_KINDS));
    cJSON *array = cJSON_AddArrayToObject(object, "cores");
    for (unsigned core = 0; core < cores; core++) {
        cJSON_AddItemToArray(array, cJSON_CreateDoubleArray(requests[core], TRAFFIC_KINDS));
    }
    return object;
}
