#include "event_order.h"

#include <glib.h>
#include <stdbool.h>

#include "isa.h"
#include "model/events.h"

struct waiting_event {
    struct memory_event event;
    uint64_t accepted_before; // how many requests, when its instruction retired
};

static void (*listener)(const struct memory_event *event);
static unsigned cores;
static GQueue waiting[MAX_CORES];
static GQueue turns; // the core of each accepted request that has not been passed on
static uint64_t requests_passed;

static void pass_first(unsigned core) {
    struct waiting_event *first = g_queue_pop_head(&waiting[core]);
    listener(&first->event);
    g_free(first);
}

// An event that stays in its core comes after every request that it could have seen.
static void pass_local_events(unsigned core, uint64_t up_to) {
    for (const struct waiting_event *first; (first = g_queue_peek_head(&waiting[core]));) {
        if (first->event.kind == EVENT_REQUEST || first->accepted_before > up_to) return;
        pass_first(core);
    }
}

static bool pass_next_request(void) {
    if (g_queue_is_empty(&turns)) return false;
    unsigned core = GPOINTER_TO_UINT(g_queue_peek_head(&turns));
    pass_local_events(core, UINT64_MAX);
    if (g_queue_is_empty(&waiting[core])) return false;
    pass_first(core);
    g_queue_pop_head(&turns);
    requests_passed++;
    return true;
}

static void pass_all_that_are_due(void) {
    do {
        for (unsigned core = 0; core < cores; core++) pass_local_events(core, requests_passed);
    } while (pass_next_request());
}

static void hold(const struct memory_event *event) {
    struct waiting_event held = {*event, requests_passed + turns.length};
    g_queue_push_tail(&waiting[event->core], g_memdup2(&held, sizeof held));
    pass_all_that_are_due();
}

void event_order_start(unsigned core_count) {
    cores = core_count;
    listener = memory_listener;
    if (listener) memory_listener = hold;
}

void event_order_accepted(unsigned core) {
    if (!listener) return;
    g_queue_push_tail(&turns, GUINT_TO_POINTER(core));
    pass_all_that_are_due();
}
