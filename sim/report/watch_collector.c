// Follows the collector through its phases, and the heap as it fills and empties.
#include "mirror.h"
#include "watch.h"
#include "watchers.h"

static struct {
    enum activity phase;
    uint64_t phase_start;
    uint32_t heap_bytes;         // 0 until the first thread runs
    uint32_t free_bytes_address; // of the total in gc/free_runs.c
    uint32_t hole_bytes_address; // and of that in gc/holes.c
    uint32_t used_before_phase;
} collector;

enum activity collector_phase(void) { return collector.phase; }
uint32_t watched_heap_bytes(void) { return collector.heap_bytes; }

// Two phases take the free runs off their lists for a while, which is no growth of what is in use.
uint32_t watched_used_bytes(void) {
    uint32_t free_bytes =
        mirror_word(collector.free_bytes_address) + mirror_word(collector.hole_bytes_address);
    uint32_t used = collector.heap_bytes - MIN(free_bytes, collector.heap_bytes);
    bool relists = collector.phase == ACTIVITY_SWEEPING || collector.phase == ACTIVITY_PREPARING;
    return relists ? MIN(used, collector.used_before_phase) : used;
}

// The boot code has set the heap up by the time that a thread runs.
static void on_switch(const struct sighting *at) {
    if (collector.heap_bytes || !thread_on(at->core)) return;
    collector.heap_bytes = LAYOUT(HEAP_END) - mirror_word(variable_address("heap_start"));
}

static void end_phase(uint64_t cycle) {
    if (collector.phase != ACTIVITY_BETWEEN_CYCLES) {
        record_phase(collector.phase, (struct span){collector.phase_start, cycle});
    }
}

static void enter_phase(const struct sighting *at, enum activity phase) {
    end_phase(at->cycle);
    collector.used_before_phase = watched_used_bytes();
    collector.phase = phase;
    collector.phase_start = at->cycle;
    change_activity(at->core, phase, at->cycle);
}

static void on_preparing(const struct sighting *at) { enter_phase(at, ACTIVITY_PREPARING); }
static void on_marking(const struct sighting *at) { enter_phase(at, ACTIVITY_MARKING); }
static void on_sweeping(const struct sighting *at) { enter_phase(at, ACTIVITY_SWEEPING); }
static void on_planning(const struct sighting *at) { enter_phase(at, ACTIVITY_PLANNING); }
static void on_end_of_cycle(const struct sighting *at) { enter_phase(at, ACTIVITY_BETWEEN_CYCLES); }

static void on_handshake(const struct sighting *at) {
    if (at->registers[FIRST_ARGUMENT] == LAYOUT(PHASE_GATHERING_ROOTS)) {
        enter_phase(at, ACTIVITY_SCANNING_ROOTS);
    }
}

static void on_helping(const struct sighting *at) {
    change_activity(at->core, ACTIVITY_HELPING, at->cycle);
}

static void on_end_of_helping(const struct sighting *at) {
    change_activity(at->core, IDLE, at->cycle);
}

void start_watching_collector(void) {
    collector.free_bytes_address = variable_address("all");
    collector.hole_bytes_address = variable_address("hole_bytes");
    watch_function("switch_c_stack", on_switch);
    watch_function("clear_marks", on_preparing);
    watch_function("enter_phase", on_handshake);
    watch_function("trace_grey_objects", on_marking);
    watch_function("announce_end_of_marking", on_sweeping);
    watch_function("choose_moving_range", on_planning);
    watch_function("announce_end_of_cycle", on_end_of_cycle);
    watch_function("begin_helping", on_helping);
    watch_function("end_helping", on_end_of_helping);
}

void finish_watching_collector(uint64_t cycle) { end_phase(cycle); }
