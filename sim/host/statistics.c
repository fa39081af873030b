#include "statistics.h"

#include <cJSON.h>

#include "console.h"
#include "engine.h"

#define ADD_MEMBER(object, from, member)                                                           \
    cJSON_AddNumberToObject(object, #member, (double)(from).member)

static cJSON *describe_core(struct core_statistics core) {
    cJSON *object = cJSON_CreateObject();
    ADD_MEMBER(object, core, busy_cycles);
    ADD_MEMBER(object, core, java_instructions);
    ADD_MEMBER(object, core, riscv_instructions);
    ADD_MEMBER(object, core, dcache_hits);
    ADD_MEMBER(object, core, dcache_misses);
    ADD_MEMBER(object, core, invalidations);
    ADD_MEMBER(object, core, icache_misses);
    ADD_MEMBER(object, core, mispredictions);
    return object;
}

static cJSON *describe_collector(struct collector_statistics collector) {
    cJSON *object = cJSON_CreateObject();
    ADD_MEMBER(object, collector, collections);
    ADD_MEMBER(object, collector, moved_objects);
    ADD_MEMBER(object, collector, allocation_stalls);
    ADD_MEMBER(object, collector, max_pause_cycles);
    return object;
}

cJSON *statistics_as_json(unsigned cores, const char *exit_reason) {
    cJSON *root = cJSON_CreateObject();
    cJSON_AddStringToObject(root, "engine", ENGINE_NAME);
    cJSON_AddNumberToObject(root, "clock_hz", CLOCK_HZ);
    cJSON_AddNumberToObject(root, "cycles", (double)engine_cycle());
    cJSON_AddStringToObject(root, "exit_reason", exit_reason);
    cJSON *array = cJSON_AddArrayToObject(root, "cores");
    for (unsigned core = 0; core < cores; core++) {
        cJSON_AddItemToArray(array, describe_core(engine_statistics(core)));
    }
    cJSON_AddItemToObject(root, "gc", describe_collector(console_collector_statistics()));
    return root;
}

void write_statistics(FILE *file, unsigned cores, const char *exit_reason) {
    cJSON *root = statistics_as_json(cores, exit_reason);
    char *text = cJSON_Print(root);
    fprintf(file, "%s\n", text);
    cJSON_free(text);
    cJSON_Delete(root);
}
