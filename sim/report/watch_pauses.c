// Finds the delays that the collector causes: its pauses, and the waits for memory.
#include "watchers.h"

static uint32_t callers[MAX_CORES]; // of note_pause(), unless that is inlined
static uint64_t start_of_stop;

static struct wait {
    bool is_going_on;
    unsigned core, activity;
    uint64_t start;
} waits[1 + LOCK_OWNER_MASK]; // by thread

// Any other caller is shown by its own name.
static const char *cause_of_pause(uint32_t caller) {
    static const char *const causes[][2] = {
        {"answer_handshake", "handshake"},
        {"adopt_collector_phase", "switching threads"},
        {"write_barrier", "write barrier"},
        {"on_load_barrier", "load barrier"},
        {"lower_watermark", "stack watermark"},
        {"refill_from_new_chunk", "allocation"},
        {"refill_from_new_page", "allocation"},
        {"end_step_for_interrupt", "a step of the collector"},
        {"help_marking", "a step of the collector"},
        {"enter_phase", "a step of the collector"},
    };
    const char *function = symbol_at(caller)->name;
    for (size_t i = 0; i < G_N_ELEMENTS(causes); i++) {
        if (g_str_equal(function, causes[i][0])) return causes[i][1];
    }
    return function;
}

// The return address would not do, since the call may be a jump.
static void on_call_of_note_pause(const struct sighting *at) {
    callers[at->core] = at->previous_pc;
}

static void on_stopping_of_world(const struct sighting *at) {
    start_of_stop = at->clock;
    record_stopping_of_world(at->clock);
}

static void on_end_of_pause(const struct sighting *at) {
    uint32_t cycles = (uint32_t)at->clock - at->value;
    struct span span = {at->clock - MIN(cycles, at->clock), at->clock};
    bool stops_world = start_of_stop && span.start == start_of_stop && runs_collector(at->core);
    uint32_t caller = callers[at->core] ? callers[at->core] : at->pc;
    callers[at->core] = 0;
    record_pause(&(struct pause){
        .span = span,
        .core = at->core,
        .activity = activity_on(at->core) == IDLE ? ACTIVITY_BETWEEN_CYCLES : activity_on(at->core),
        .cause = stops_world ? WORLD_STOPPED : cause_of_pause(caller),
    });
}

static void end_wait(struct wait *wait, uint64_t cycle) {
    if (!wait->is_going_on) return;
    wait->is_going_on = false;
    record_wait_for_memory(wait->core, wait->activity, (struct span){wait->start, cycle});
}

static void on_end_of_wait(const struct sighting *at) {
    end_wait(&waits[thread_on(at->core)], at->cycle);
}

static void on_wait_for_memory(const struct sighting *at) {
    waits[thread_on(at->core)] = (struct wait){true, at->core, activity_on(at->core), at->cycle};
    watch_address(at->registers[RETURN_ADDRESS], on_end_of_wait);
    record_start_of_wait(at->core, at->cycle);
}

void start_watching_pauses(void) {
    watch_function("note_pause", on_call_of_note_pause);
    watch_clock("end_of_pause", on_end_of_pause);
    watch_clock("stopping_of_world", on_stopping_of_world);
    watch_function("wait_for_memory", on_wait_for_memory);
}

void finish_watching_pauses(uint64_t cycle) {
    for (size_t i = 0; i < G_N_ELEMENTS(waits); i++) end_wait(&waits[i], cycle);
}
