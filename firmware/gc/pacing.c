// A cycle starts when the free memory is down to what the last cycle saw allocated, with a margin.
#include "gc/pacing.h"

#include "gc/free_runs.h"
#include "gc/holes.h"
#include "gc/supply.h"

// A larger object seldom finds a hole, so it starts a cycle when the runs alone are low.
#define MOST_FOR_HOLES_BYTES 128U

// Of one kind of free memory.
struct gauge {
    uint32_t trigger_bytes; // 0 while a cycle is requested or running
    uint32_t at_start, at_end_of_marking;
};

static struct gauge all_memory, runs;

static struct thread *collector;
static struct event requests, progress;
static uint32_t cycles_requested;

static uint32_t stalls_at_start;
uint32_t last_large_run_bytes;

static uint32_t own_priority(void) {
    return stops_the_world() ? STOP_THE_WORLD_PRIORITY : NORMAL_PRIORITY;
}

// What is allocated in a cycle survives it, so an early start costs. The margin is therefore a
// share of what there is to spare.
static void set_trigger(struct gauge *gauge, uint32_t free, bool fell_behind) {
    if (image()->collector != COLLECTOR_REALTIME) return;
    uint32_t taken = gauge->at_start - smaller(gauge->at_end_of_marking, gauge->at_start);
    uint32_t needed = taken + (fell_behind ? taken : taken / 8);
    uint32_t usable = above_reserves(free);
    uint32_t spare = usable - smaller(needed, usable);
    write_shared(gauge->trigger_bytes, free - larger(spare - spare / 8, usable / 16));
}

static inline void disarm_triggers(void) {
    write_shared(all_memory.trigger_bytes, 0);
    write_shared(runs.trigger_bytes, 0);
}

void pacing_initialize(void) {
    if (image()->collector == COLLECTOR_REALTIME)
        all_memory.trigger_bytes = runs.trigger_bytes =
            heap_bytes() - above_reserves(heap_bytes() / 2);
}

void start_collector(void) {
    if (has_collector()) collector = start_firmware_thread(run_collector, own_priority());
}

OUT_OF_LINE uint32_t request_cycle(void) {
    uint32_t cycle = read_shared(cycles_started) + 1;
    disarm_triggers();
    if (fetch_and_maximize((uint32_t)&cycles_requested, cycle) < cycle)
        event_announce_to_one(&requests);
    return cycle;
}

uint32_t count_of_progress(void) { return event_count(&progress); }

void await_progress(uint32_t count) { event_wait(&progress, count, collector); }

void collect_garbage(void) {
    if (!has_collector()) return;
    uint32_t cycle = request_cycle();
    for (;;) {
        uint32_t count = count_of_progress();
        if (read_shared(cycles_finished) >= cycle) return;
        await_progress(count);
    }
}

// Waking the collector takes a while, so an urgent thread leaves that to the others if it can.
OUT_OF_LINE static void watch(const struct gauge *gauge, uint32_t free) {
    uint32_t trigger = read_shared(gauge->trigger_bytes);
    if (free >= trigger) return;
    if (!is_urgent(current_thread) || free + heap_bytes() / 32 < trigger) request_cycle();
}

void request_cycle_if_due(uint32_t wanted_bytes) {
    watch(&all_memory, free_bytes());
    if (wanted_bytes > MOST_FOR_HOLES_BYTES) watch(&runs, free_run_bytes());
}

void await_request(void) {
    for (;;) {
        uint32_t count = event_count(&requests);
        if (read_shared(cycles_requested) > cycles_started) break;
        event_wait(&requests, count, NULL);
    }
    write_shared(cycles_started, cycles_started + 1);
    disarm_triggers();
    all_memory.at_start = free_bytes();
    runs.at_start = free_run_bytes();
    stalls_at_start = collector_statistics.allocation_stalls;
}

void announce_end_of_marking(void) {
    all_memory.at_end_of_marking = free_bytes();
    runs.at_end_of_marking = free_run_bytes();
}

// Holes that were left over count too: the cycle began because they were of no use.
bool is_much_free_memory_unused(const struct sweep_result *found) {
    uint32_t left_over = all_memory.at_end_of_marking - runs.at_end_of_marking;
    uint32_t unused = found->free_bytes - found->usable_bytes + collect_wasted_bytes() + left_over;
    return unused > above_reserves(free_bytes()) / 2;
}

void announce_free_memory(void) { announce_between_steps(&progress); }

void announce_end_of_cycle(uint32_t large_run_bytes) {
    bool fell_behind = collector_statistics.allocation_stalls != stalls_at_start;
    set_trigger(&all_memory, free_bytes(), fell_behind);
    collector_safepoint();
    set_trigger(&runs, free_run_bytes(), fell_behind);
    last_large_run_bytes = large_run_bytes;
    collector_statistics.collections++;
    write_shared(cycles_finished, cycles_started);
    announce_between_steps(&progress);
    event_return_loans(&progress, own_priority());
    collector_safepoint();
}
