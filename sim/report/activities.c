#include "activities.h"

#include <glib.h>

enum { MOST_THREADS = 1000, LATER_THREADS = ACTIVITY_FIRST_THREAD + MOST_THREADS - 1 };

static struct {
    char *name;
    unsigned priority;
    uint64_t cycles, slices;
} activities[LATER_THREADS + 1] = {
    [ACTIVITY_BETWEEN_CYCLES] = {.name = "between collections"},
    [ACTIVITY_PREPARING] = {.name = "preparing"},
    [ACTIVITY_SCANNING_ROOTS] = {.name = "scanning roots"},
    [ACTIVITY_MARKING] = {.name = "marking"},
    [ACTIVITY_SWEEPING] = {.name = "sweeping"},
    [ACTIVITY_PLANNING] = {.name = "choosing what to move"},
    [ACTIVITY_HELPING] = {.name = "marking on an idle core"},
    [LATER_THREADS] = {.name = "(all later threads)"},
};

static unsigned count = ACTIVITY_FIRST_THREAD;

unsigned activities_add_thread(void) {
    count = MIN(count + 1, G_N_ELEMENTS(activities));
    return count - 1;
}

void activities_describe_thread(unsigned activity, char *name, unsigned priority) {
    if (activity == LATER_THREADS) {
        g_free(name);
        return;
    }
    g_free(activities[activity].name);
    activities[activity].name = name;
    activities[activity].priority = priority;
}

const char *activity_name(unsigned activity) { return activities[activity].name; }

void activities_charge(unsigned activity, uint64_t cycles) {
    activities[activity].cycles += cycles;
    activities[activity].slices++;
}

cJSON *activities_as_json(void) {
    cJSON *array = cJSON_CreateArray();
    for (unsigned i = 0; i < count; i++) {
        cJSON *object = cJSON_CreateObject();
        cJSON_AddStringToObject(object, "name", activities[i].name);
        cJSON_AddBoolToObject(object, "isThread", i >= ACTIVITY_FIRST_THREAD);
        cJSON_AddNumberToObject(object, "priority", activities[i].priority);
        cJSON_AddNumberToObject(object, "cycles", (double)activities[i].cycles);
        cJSON_AddNumberToObject(object, "slices", (double)activities[i].slices);
        cJSON_AddItemToArray(array, object);
    }
    return array;
}
