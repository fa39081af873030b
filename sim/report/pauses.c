#include "pauses.h"

#include <glib.h>

// Bucket n of a histogram holds the pauses of n bits: from 2^(n-1) cycles to below 2^n.
enum { BUCKETS = 33, MOST_CAUSES = 32, LISTED_PAUSES = 10 };

static struct cause {
    const char *name;
    double histogram[BUCKETS];
    uint64_t cycles, longest;
} causes[MOST_CAUSES];

static struct pause longest[LISTED_PAUSES]; // by falling length

static unsigned number_of(const char *name) {
    unsigned number = 0;
    while (causes[number].name && !g_str_equal(causes[number].name, name)) number++;
    g_assert(number + 1 < MOST_CAUSES);
    causes[number].name = name;
    return number;
}

static void list_if_long(const struct pause *pause) {
    struct pause moved = *pause;
    for (struct pause *place = longest; place < longest + LISTED_PAUSES; place++) {
        if (span_cycles(moved.span) <= span_cycles(place->span)) continue;
        struct pause displaced = *place;
        *place = moved;
        moved = displaced;
    }
}

unsigned pauses_count(const struct pause *pause) {
    uint64_t cycles = span_cycles(pause->span);
    unsigned number = number_of(pause->cause);
    causes[number].histogram[g_bit_storage(cycles)]++;
    causes[number].cycles += cycles;
    causes[number].longest = MAX(causes[number].longest, cycles);
    list_if_long(pause);
    return number;
}

static cJSON *describe_cause(const struct cause *cause) {
    cJSON *object = cJSON_CreateObject();
    cJSON_AddStringToObject(object, "name", cause->name);
    cJSON_AddNumberToObject(object, "cycles", (double)cause->cycles);
    cJSON_AddNumberToObject(object, "longest", (double)cause->longest);
    cJSON_AddItemToObject(object, "histogram", cJSON_CreateDoubleArray(cause->histogram, BUCKETS));
    return object;
}

static cJSON *describe_pause(const struct pause *pause) {
    cJSON *object = cJSON_CreateObject();
    cJSON_AddNumberToObject(object, "start", (double)pause->span.start);
    cJSON_AddNumberToObject(object, "cycles", (double)span_cycles(pause->span));
    cJSON_AddNumberToObject(object, "core", pause->core);
    cJSON_AddNumberToObject(object, "activity", pause->activity);
    cJSON_AddNumberToObject(object, "cause", number_of(pause->cause));
    return object;
}

cJSON *pauses_as_json(void) {
    cJSON *object = cJSON_CreateObject();
    cJSON *array = cJSON_AddArrayToObject(object, "causes");
    for (const struct cause *cause = causes; cause->name; cause++) {
        cJSON_AddItemToArray(array, describe_cause(cause));
    }
    array = cJSON_AddArrayToObject(object, "longest");
    for (unsigned i = 0; i < LISTED_PAUSES && longest[i].cause; i++) {
        cJSON_AddItemToArray(array, describe_pause(&longest[i]));
    }
    return object;
}
