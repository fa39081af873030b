// The worst window ends where a loss does, so each length of window is tried at the end of each
// loss.
#include "utilisation.h"

#include <glib.h>
#include <math.h>

#include "isa.h"

// Windows run from 100 cycles to 10^12. Each has a ring of the losses that it covers, where those
// within 1/PRECISION of its length are kept as one, so no more than twice that many are there.
enum { WINDOWS_PER_DECADE = 5, WINDOWS = 51, PRECISION = 256, RING_LOSSES = 4 * PRECISION };

struct loss {
    struct span extent;
    uint64_t cycles;
};

struct window {
    uint64_t length, lost, most_lost;
    unsigned oldest, count;
    struct loss *ring;
};

struct core {
    struct window windows[WINDOWS];
    uint64_t counted_until, held_since;
    unsigned holds;
};

struct utilisation {
    struct core cores[MAX_CORES];
};

struct utilisation *utilisation_new(void) {
    struct utilisation *curve = g_new0(struct utilisation, 1);
    for (struct core *core = curve->cores; core < curve->cores + MAX_CORES; core++) {
        for (unsigned i = 0; i < WINDOWS; i++) {
            core->windows[i].length = llround(100 * pow(10, (double)i / WINDOWS_PER_DECADE));
            core->windows[i].ring = g_new(struct loss, RING_LOSSES);
        }
    }
    return curve;
}

static struct loss *loss_at(const struct window *window, unsigned index) {
    return &window->ring[(window->oldest + index) % RING_LOSSES];
}

static void add_loss(struct window *window, struct span span) {
    struct loss *newest = loss_at(window, window->count - 1);
    if (window->count == 0 || span.end - newest->extent.start > window->length / PRECISION) {
        newest = loss_at(window, window->count++);
        *newest = (struct loss){.extent = span};
    }
    newest->extent.end = span.end;
    newest->cycles += span_cycles(span);
    window->lost += span_cycles(span);
}

static void slide_to(struct window *window, uint64_t end) {
    uint64_t start = end - MIN(window->length, end);
    while (loss_at(window, 0)->extent.end <= start) {
        window->lost -= loss_at(window, 0)->cycles;
        window->oldest++;
        window->count--;
    }
    const struct loss *oldest = loss_at(window, 0);
    uint64_t outside = oldest->cycles - MIN(oldest->cycles, oldest->extent.end - start);
    window->most_lost = MAX(window->most_lost, window->lost - outside);
}

void utilisation_lose(struct utilisation *curve, unsigned core_id, struct span span) {
    struct core *core = &curve->cores[core_id];
    if (core->holds > 0) span.start = MIN(span.start, core->held_since);
    span.start = MAX(span.start, core->counted_until);
    if (span.end <= span.start) return;
    core->counted_until = span.end;
    for (struct window *window = core->windows; window < core->windows + WINDOWS; window++) {
        add_loss(window, span);
        slide_to(window, span.end);
    }
}

void utilisation_hold(struct utilisation *curve, unsigned core, uint64_t cycle) {
    if (curve->cores[core].holds++ == 0) curve->cores[core].held_since = cycle;
}

void utilisation_release(struct utilisation *curve, unsigned core, struct span span) {
    utilisation_lose(curve, core, span);
    curve->cores[core].holds--;
}

cJSON *utilisation_finish(struct utilisation *curve, uint64_t cycles) {
    for (unsigned core = 0; core < MAX_CORES; core++) {
        utilisation_lose(curve, core, (struct span){cycles, cycles});
    }
    cJSON *points = cJSON_CreateArray();
    for (unsigned i = 0; i < WINDOWS && curve->cores[0].windows[i].length <= cycles; i++) {
        double length = (double)curve->cores[0].windows[i].length;
        double lost = 0;
        for (unsigned core = 0; core < MAX_CORES; core++) {
            lost = MAX(lost, (double)curve->cores[core].windows[i].most_lost);
        }
        cJSON_AddItemToArray(points,
                             cJSON_CreateDoubleArray((double[]){length, 1 - lost / length}, 2));
    }
    return points;
}
