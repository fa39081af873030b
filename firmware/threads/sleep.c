// Sleeping, parking, and what ends them.
//
// How long it takes to wake a thread depends on what the cores are doing just then. So an urgent
// thread is woken early, and waits out the rest on its core: it then goes on at its cycle (G10).
#include "gc/collector.h"
#include "threads/scheduler.h"

// Waking takes longest when every core misses in the shared cache, so it depends on their number.
#define LEAD_CYCLES 2000U
#define LEAD_CYCLES_PER_CORE 1250U

#define LINGER_CYCLES 2000U // about what blocking and waking would cost
#define LEAST_WAIT_FOR_LINGERING (10 * LINGER_CYCLES)

bool has_urgent_sleepers;

bool is_interrupted(reference thread_object) {
    if (is_null(thread_object)) return false;
    return read_shared(*(bool *)uncached(known_field(thread_object, KNOWN_THREAD_INTERRUPTED)));
}

bool linger(const bool *flag, uint64_t deadline) {
    uint32_t start = read_csr(CSR_CYCLE);
    bool has_time = deadline > cycles() + LEAST_WAIT_FOR_LINGERING;
    while (!read_shared(*flag)) {
        if (!has_time || read_csr(CSR_CYCLE) - start > LINGER_CYCLES) return false;
        if (read_shared(ready_pins) != 0 || interrupt_is_pending()) return false;
    }
    return true;
}

#define WHOLE_WAIT UINT32_MAX

// A short wait leaves no time to block and be woken, so the thread spins through it. The next time
// it blocks for a third of it, so that a thread that polls still lets the lower ones run.
static uint32_t lead_before(uint64_t deadline) {
    if (deadline == NO_DEADLINE || !is_urgent(current_thread)) return 0;
    has_urgent_sleepers = true;
    uint32_t lead = LEAD_CYCLES + LEAD_CYCLES_PER_CORE * core_count();
    int64_t wait = deadline - cycles();
    bool is_short = wait < lead / 2 * 3;
    current_thread->has_spun = is_short && !current_thread->has_spun;
    if (current_thread->has_spun) return WHOLE_WAIT;
    return wait < 0 ? 0 : is_short ? (uint32_t)wait / 3 * 2 : lead;
}

static bool is_cut_short(enum thread_state state) {
    if (state == THREAD_PARKED && read_shared(current_thread->has_permit)) return true;
    return is_interrupted(own_object());
}

static void wait_until(uint64_t deadline, enum thread_state state) {
    uint32_t lead = lead_before(deadline);
    if (lead != WHOLE_WAIT) {
        begin_blocking();
        if (!is_cut_short(state)) block(state, deadline - lead);
        end_blocking();
    }
    for (; lead != 0 && !is_cut_short(state); safepoint()) {
        keep_clear_of_pauses(deadline);
        if (cycles() >= deadline) break;
    }
    if (lead != 0) keep_clear_of_pauses(read_csr(CSR_CYCLE) + PAUSE_CYCLES); // while it responds
}

void thread_sleep(uint64_t deadline) { wait_until(deadline, THREAD_SLEEPING); }

// An unpark that comes just before the permit is taken is not lost: the acquire sees its cause.
void thread_park(uint64_t deadline) {
    if (!linger(&current_thread->has_permit, deadline)) {
        write_shared(current_thread->is_parking, true);
        wait_until(deadline, THREAD_PARKED);
        write_shared(current_thread->is_parking, false);
    }
    write_shared(current_thread->has_permit, false);
    acquire();
}

// Each side writes its own flag before it reads the other's, so at least one sees the other.
void thread_unpark(reference object) {
    struct thread *thread = thread_of(object);
    if (thread == NULL) return;
    write_shared(thread->has_permit, true);
    if (!read_shared(thread->is_parking)) return;
    lock_scheduler();
    if (thread->state == THREAD_PARKED && thread->has_permit) make_ready(thread);
    unlock_scheduler();
}

static bool sleeps_or_waits(const struct thread *thread) {
    return thread != NULL && (thread->state == THREAD_SLEEPING || thread->state == THREAD_WAITING);
}

NOT_URGENT void thread_interrupt(reference object) {
    thread_unpark(object); // As on HotSpot, this leaves a permit if the thread is not parked.
    lock_scheduler();
    struct thread *thread = thread_of(object);
    // The thread may already have seen and cleared the flag, and begun another sleep.
    if (sleeps_or_waits(thread) && is_interrupted(object)) make_ready(thread);
    unlock_scheduler();
}
