// Which thread runs where.
//
// There is no tick. After every change, plan() finds the
// weakest core: the one with the lowest priority, and among equals the one that has run its thread
// for longest. That core alone is interrupted, for a better thread, a timer or the end of a slice.
// Only a thread that is pinned to another core can disturb that one.
#include "threads/scheduler.h"

#include "console.h"
#include "gc/collector.h"
#include "natives/pins.h"

#define TIME_SLICE_CYCLES (CLOCK_HZ / 2000)
#define LONGEST_ALARM_CYCLES (1U << 30)
#define TIMERS_PER_INTERRUPT 4
#define RANK_PRIORITY_SHIFT 28

void switch_c_stack(uint32_t *own_pointer, uint32_t next_pointer);

static struct spinlock lock;

static uint32_t priority_floor;

static struct {
    uint32_t rank; // the priority, and below it the number of the switch that began this slice
    uint64_t slice_end;
    struct thread *idle_thread;
} cores[MAX_CORES];

static uint32_t switches;
static uint32_t busy_cores; // a mask
static bool plan_is_stale;

// The priority of the best thread that is ready with this pin, and allowed to run.
static uint32_t waiting_priority(uint32_t pin) {
    uint32_t best = best_ready_priority(pin);
    return best != IDLE_PRIORITY && best >= priority_floor ? best : IDLE_PRIORITY;
}

static uint32_t priority_on(uint32_t core) { return cores[core].rank >> RANK_PRIORITY_SHIFT; }

static void set_rank(uint32_t core, uint32_t priority) {
    cores[core].rank = priority << RANK_PRIORITY_SHIFT | ++switches % (1U << RANK_PRIORITY_SHIFT);
    plan_is_stale = true;
}

static uint32_t weakest_core(void) {
    uint32_t weakest = 0;
    uint32_t lowest_rank = UINT32_MAX;
    for (uint32_t core = 0, count = core_count(); core < count; core++) {
        uint32_t rank = cores[core].rank;
        if (rank >= lowest_rank) continue;
        weakest = core;
        lowest_rank = rank;
    }
    return weakest;
}

static void set_alarm(uint32_t core, uint64_t deadline) {
    if (deadline == NO_DEADLINE) return;
    uint64_t now = cycles();
    if (deadline < now) deadline = now;
    if (deadline - now > LONGEST_ALARM_CYCLES) deadline = now + LONGEST_ALARM_CYCLES;
    *device(IO_ALARM + core * WORD_BYTES) = (uint32_t)deadline;
}

// Has the core give way to a thread of that priority: now, at the end of its slice, or never.
static void plan_core(uint32_t core, uint32_t waiting, uint64_t deadline) {
    uint32_t running = priority_on(core);
    if (waiting > running) ask_core(core, REQUEST_RESCHEDULE);
    if (waiting == running && waiting != IDLE_PRIORITY && cores[core].slice_end < deadline)
        deadline = cores[core].slice_end;
    set_alarm(core, deadline);
}

static void plan(void) {
    uint32_t weakest = weakest_core();
    uint32_t waiting = waiting_priority(NOT_PINNED);
    *device(IO_ALARM_CANCEL) = (1U << MAX_CORES) - 1;
    for (uint32_t core = 0, mask = cores_with_ready_pinned_threads(); mask >> core != 0; core++) {
        if (core == weakest)
            waiting = larger(waiting, waiting_priority(pin_to(core)));
        else
            plan_core(core, waiting_priority(pin_to(core)), NO_DEADLINE);
    }
    const struct thread *sleeper = earliest_timer();
    plan_core(weakest, waiting, sleeper != NULL ? sleeper->deadline : NO_DEADLINE);
    plan_is_stale = false;
}

void lock_scheduler(void) { spin_lock(&lock); }

void unlock_scheduler(void) {
    if (plan_is_stale) plan();
    spin_unlock(&lock);
}

// The lock passes to the next thread, so no core can pick this one before its registers are saved.
static void switch_to_best_thread(void) {
    uint32_t core = core_number();
    struct thread *previous = current_thread;
    struct thread *next = best_ready_thread(core);
    if (is_idle_thread(previous)) cores[core].idle_thread = previous;
    if (next == NULL || next->priority < priority_floor) {
        next = cores[core].idle_thread;
        busy_cores &= ~(1U << core);
    } else {
        remove_from_ready(next);
        busy_cores |= 1U << core;
    }
    next->state = THREAD_RUNNING;
    next->core = core;
    set_rank(core, next->priority);
    cores[core].slice_end = cycles() + TIME_SLICE_CYCLES;
    if (next == previous) return;

    current_thread = next;
    write_csr(CSR_THREAD, next->number);
    acquire(); // It may last have run on another core (M3).
    switch_c_stack(&previous->c_stack_pointer, next->c_stack_pointer);
}

static void give_way(void) {
    if (!is_idle_thread(current_thread)) add_to_ready(current_thread);
    switch_to_best_thread();
}

void begin_blocking(void) {
    stack_save();
    lock_scheduler();
}

void end_blocking(void) {
    unlock_scheduler();
    adopt_collector_phase();
    stack_restore();
}

void block(enum thread_state state, uint64_t deadline) {
    current_thread->state = state;
    if (deadline != NO_DEADLINE) add_timer(current_thread, deadline);
    switch_to_best_thread();
}

void make_ready(struct thread *thread) {
    dequeue(thread);
    cancel_timer(thread);
    add_to_ready(thread);
    plan_is_stale = true;
}

void suspend_until(uint64_t deadline) {
    begin_blocking();
    block(THREAD_SUSPENDED, deadline);
    end_blocking();
}

void set_effective_priority(struct thread *thread, uint32_t priority) {
    struct thread_queue *queue = thread->queue;
    if (thread->state == THREAD_READY) {
        remove_from_ready(thread);
        thread->priority = priority;
        add_to_ready(thread);
        plan_is_stale = true;
        return;
    }
    dequeue(thread);
    thread->priority = priority;
    if (queue != NULL) enqueue(queue, thread);
    if (thread->state == THREAD_RUNNING) set_rank(thread->core, priority);
}

void set_priority_floor(uint32_t priority) {
    priority_floor = priority;
    plan_is_stale = true;
    ask_all_cores(REQUEST_RESCHEDULE);
}

static void wake_due_sleepers(uint64_t now) {
    for (uint32_t woken = 0; woken < TIMERS_PER_INTERRUPT; woken++) {
        struct thread *sleeper = earliest_timer();
        if (sleeper == NULL || sleeper->deadline > now) return;
        make_ready(sleeper);
    }
}

static bool should_give_way(uint32_t core, uint64_t now) {
    uint32_t own = current_thread->priority;
    if (own == IDLE_PRIORITY || own < priority_floor) return true;
    uint32_t least = now >= cores[core].slice_end ? own : own + 1;
    if (waiting_priority(pin_to(core)) >= least) return true;
    return waiting_priority(NOT_PINNED) >= least && priority_on(weakest_core()) == own;
}

void preempt_if_due(void) {
    uint32_t core = core_number();
    begin_blocking();
    uint64_t now = cycles();
    plan_is_stale = true;
    wake_due_sleepers(now);
    if (should_give_way(core, now)) give_way();
    end_blocking();
}

void thread_yield(void) {
    uint32_t waiting =
        larger(best_ready_priority(NOT_PINNED), best_ready_priority(pin_to(core_number())));
    if (waiting < current_thread->priority) {
        acquire(); // A loop that yields is waiting for another thread's stores.
        return;
    }
    begin_blocking();
    give_way();
    end_blocking();
}

void thread_pin(int32_t core) {
    begin_blocking();
    current_thread->pin = core < 0 ? NOT_PINNED : pin_to(core);
    if (core >= 0 && (uint32_t)core != core_number()) give_way();
    end_blocking();
}

bool is_any_thread_ready(void) {
    return best_ready_priority(NOT_PINNED) != IDLE_PRIORITY ||
           cores_with_ready_pinned_threads() != 0;
}

uint32_t idle_cores(void) { return all_cores() & ~read_shared(busy_cores); }

bool nothing_can_ever_run(void) {
    if (read_shared(busy_cores) != 0) return false;
    lock_scheduler();
    bool is_stuck = busy_cores == 0 && !is_any_thread_ready() && earliest_timer() == NULL &&
                    !console_is_awaited() && !is_any_pin_awaited();
    unlock_scheduler();
    return is_stuck;
}
