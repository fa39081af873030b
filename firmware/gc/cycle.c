// The collector's thread: concurrent marking from a snapshot, a sweep, and the evacuation of one
// range of pages, which happens as the marking reaches each object there.
#include "gc/free_runs.h"
#include "gc/greys.h"
#include "gc/holes.h"
#include "gc/pacing.h"
#include "gc/supply.h"

uint32_t collector_phase;
struct range moving_range;
uint32_t cycles_started, cycles_finished;
bool is_last_resort;

// The second round makes sure that every barrier is on before any root is scanned (G4): a barrier
// that read its old value before another core's last store without one has finished by then.
static void start(void) {
    collector_safepoint();
    clear_marks();
    prepare_greys();
    prepare_holes();
    prepare_moving();
    enter_phase(PHASE_BARRIERS_ON);
    enter_phase(PHASE_SETTLING);
}

static void gather_roots(void) {
    enter_phase(PHASE_GATHERING_ROOTS);
    enter_phase(PHASE_TRACING);
    scan_all_threads();
    shade_static_roots();
}

// If no core marks as the round begins, and none has anything to hand in, nothing was grey (G4). A
// weak load can reopen marking at any time until the last step (G8).
static bool try_to_close_marking(void) {
    uint32_t hand_ins = count_of_hand_ins();
    if (is_anything_grey()) return false;
    enter_phase(PHASE_CLOSING);
    if (count_of_hand_ins() != hand_ins) return false;
    return compare_and_exchange((uint32_t)&collector_phase, PHASE_CLOSING, PHASE_CLOSED) ==
           PHASE_CLOSING;
}

static void trace(void) {
    do trace_grey_objects();
    while (!try_to_close_marking());
    clear_weak_references();
    if (image()->verify) check_marking();
}

// After the first round no cache holds a dead object (G5), nor a slot from before its healing (G7).
// After the second, all is marked that threads have taken, or can take while the sweep runs.
static struct sweep_result sweep(void) {
    enter_phase(PHASE_BARRIERS_OFF);
    announce_end_of_marking();
    forget_free_runs_except(bytes_to_keep_while_sweeping());
    mark_holes();
    enter_phase(PHASE_IDLE);
    return sweep_heap();
}

static void defragment(const struct sweep_result *found) {
    collector_safepoint();
    if (image()->defragment) moving_range = choose_moving_range(found);
    collector_safepoint();
}

static void collect(void) {
    start();
    gather_roots();
    trace();
    struct sweep_result found = sweep();
    defragment(&found);
    announce_end_of_cycle(found.large_run_bytes);
}

static void let_run_only_from(uint32_t priority) {
    lock_scheduler();
    set_priority_floor(priority);
    unlock_scheduler();
}

static void collect_with_world_stopped(void) {
    uint32_t start_cycle = watched_clock(stopping_of_world, 0);
    let_run_only_from(STOP_THE_WORLD_PRIORITY);
    collect();
    note_pause(start_cycle);
    let_run_only_from(IDLE_PRIORITY);
}

void run_collector(void) {
    for (;;) {
        await_request();
        is_last_resort = starving_bytes() != 0;
        if (stops_the_world())
            collect_with_world_stopped();
        else
            collect();
    }
}
