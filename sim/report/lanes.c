#include "lanes.h"

#include <glib.h>

static void merge(struct lane_item *item, const struct lane_item *later) {
    item->extent = (struct span){MIN(item->extent.start, later->extent.start), later->extent.end};
    item->cycles += later->cycles;
    item->count += later->count;
    if (span_cycles(later->longest) <= span_cycles(item->longest)) return;
    item->longest = later->longest;
    item->kind = later->kind;
}

static void append(struct lane *lane, struct lane_item item) {
    uint64_t cell = lane->cell_cycles;
    struct lane_item *next = &lane->items[lane->count];
    if (cell && lane->count && next[-1].extent.end / cell == item.extent.end / cell) {
        merge(next - 1, &item);
    } else {
        lane->items[lane->count++] = item;
    }
}

static void coarsen(struct lane *lane) {
    lane->cell_cycles = MAX(2 * lane->cell_cycles, 1);
    lane->count = 0;
    for (unsigned i = 0; i < LANE_ITEMS; i++) append(lane, lane->items[i]);
}

void lane_add(struct lane *lane, unsigned kind, struct span span) {
    while (lane->count == LANE_ITEMS) coarsen(lane);
    append(lane, (struct lane_item){span, span, span_cycles(span), 1, kind});
}

cJSON *lane_as_json(const struct lane *lane) {
    enum { NUMBERS_OF_ONE_SPAN = 3 };
    cJSON *array = cJSON_CreateArray();
    for (const struct lane_item *item = lane->items; item < lane->items + lane->count; item++) {
        const double numbers[] = {
            item->kind,   item->longest.start, span_cycles(item->longest), item->count,
            item->cycles, item->extent.start,  span_cycles(item->extent)};
        int count = item->count == 1 ? NUMBERS_OF_ONE_SPAN : G_N_ELEMENTS(numbers);
        cJSON_AddItemToArray(array, cJSON_CreateDoubleArray(numbers, count));
    }
    return array;
}
