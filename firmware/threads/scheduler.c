// Which thread runs where.
//
// There is no tick, and one alarm for the whole processor. After every change, plan() finds the
// weakest core: the one with the lowest priority, and among equals the one that has run its thread
// for longest. That core alone is interrupted, for a better thread, a timer or the end of a slice.
#include "threads/scheduler.h"

#include "console.h"
#include "gc/collector.h"

#define TIME_SLICE_CYCLES (CLOCK_HZ / 2000)
#define LONGEST_ALARM_CYCLES (1U << 30)
#define TIMERS_PER_INTERRUPT 4
#define RANK_PRIORITY_SHIFT 28

void switch_c_stack(uint32_t *own_pointer, uint32_t next_pointer);

static struct spinlock lock;

static struct thread_queue ready[PRIORITIES];
static uint32_t ready_priorities; // bit n: ready[n] is not empty
static uint32_t priority_floor;

static struct {
    uint32_t rank; // the priority, and below it the number of the switch that began this slice
    uint64_t slice_end;
    struct thread *idle_thread;
    bool must_reschedule;
} cores[MAX_CORES];

static uint32_t switches;
static uint32_t busy_cores;  // a mask
static uint32_t alarm_cores; // a mask, of at most one
static bool plan_is_stale;

void enqueue(struct thread_queue *queue, struct thread *thread) {
    struct thread *first = queue->first;
    thread->queue = queue;
    if (first == NULL) {
        queue->first = thread->next = thread->previous = thread;
        return;
    }
    struct thread *before = first->previous;
    if (thread->priority > first->priority)
        queue->first = thread;
    else
        while (before->priority < thread->priority) before = before->previous;
    struct thread *after = before->next;
    thread->previous = before;
    thread->next = after;
    before->next = after->previous = thread;
}

void dequeue(struct thread *thread) {
    struct thread_queue *queue = thread->queue;
    if (queue == NULL) return;
    struct thread *before = thread->previous;
    struct thread *after = thread->next;
    thread->queue = NULL;
    before->next = after;
    after->previous = before;
    if (queue->first == thread) queue->first = after == thread ? NULL : after;
}

static void add_to_ready(struct thread *thread) {
    uint32_t priority = thread->priority;
    thread->state = THREAD_READY;
    enqueue(&ready[priority], thread);
    ready_priorities |= 1U << priority;
    plan_is_stale = true;
}

static void remove_from_ready(struct thread *thread) {
    uint32_t priority = thread->priority;
    dequeue(thread);
    if (ready[priority].first == NULL) ready_priorities &= ~(1U << priority);
}

static uint32_t best_ready_priority(void) {
    uint32_t priorities = ready_priorities;
    uint32_t best = IDLE_PRIORITY;
    while ((priorities >>= 1) != 0) best++;
    return best >= priority_floor ? best : IDLE_PRIORITY;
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

static void ask_to_reschedule(uint32_t core) {
    write_shared(cores[core].must_reschedule, true);
    signal_cores(1U << core);
}

static void set_alarm(uint32_t core, uint64_t deadline) {
    uint32_t wanted = deadline == NO_DEADLINE ? 0 : 1U << core;
    uint32_t unwanted = alarm_cores & ~wanted;
    if (unwanted != 0) *device(IO_ALARM_CANCEL) = unwanted;
    alarm_cores = wanted;
    if (wanted == 0) return;
    uint64_t now = cycles();
    if (deadline < now) deadline = now;
    if (deadline - now > LONGEST_ALARM_CYCLES) deadline = now + LONGEST_ALARM_CYCLES;
    *device(IO_ALARM + core * WORD_BYTES) = (uint32_t)deadline;
}

static void plan(void) {
    uint32_t core = weakest_core();
    uint32_t running = priority_on(core);
    uint32_t waiting = best_ready_priority();
    const struct thread *sleeper = earliest_timer();
    uint64_t deadline = sleeper != NULL ? sleeper->deadline : NO_DEADLINE;
    if (waiting > running) ask_to_reschedule(core);
    if (waiting == running && waiting != IDLE_PRIORITY && cores[core].slice_end < deadline)
        deadline = cores[core].slice_end;
    set_alarm(core, deadline);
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
    uint32_t priority = best_ready_priority();
    struct thread *previous = current_thread;
    struct thread *next;
    if (previous->number == 0) cores[core].idle_thread = previous;
    if (priority == IDLE_PRIORITY) {
        next = cores[core].idle_thread;
        busy_cores &= ~(1U << core);
    } else {
        next = ready[priority].first;
        remove_from_ready(next);
        busy_cores |= 1U << core;
    }
    next->state = THREAD_RUNNING;
    next->core = core;
    set_rank(core, priority);
    cores[core].slice_end = cycles() + TIME_SLICE_CYCLES;
    if (next == previous) return;

    current_thread = next;
    write_csr(CSR_THREAD, next->number);
    acquire(); // It may last have run on another core (M3).
    switch_c_stack(&previous->c_stack_pointer, next->c_stack_pointer);
}

static void give_way(void) {
    if (current_thread->number != 0) add_to_ready(current_thread);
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
    for (uint32_t core = 0; core < core_count(); core++) ask_to_reschedule(core);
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
    uint32_t waiting = best_ready_priority();
    if (own == IDLE_PRIORITY) return waiting != IDLE_PRIORITY;
    if (own < priority_floor) return true;
    if (waiting < own || priority_on(weakest_core()) < own) return false;
    return waiting > own || now >= cores[core].slice_end;
}

bool is_asked_to_reschedule(void) { return read_shared(cores[core_number()].must_reschedule); }

void preempt_if_due(void) {
    uint32_t core = core_number();
    begin_blocking();
    uint64_t now = cycles();
    cores[core].must_reschedule = false;
    plan_is_stale = true;
    wake_due_sleepers(now);
    if (should_give_way(core, now)) give_way();
    end_blocking();
}

void thread_yield(void) {
    if (read_shared(ready_priorities) >> current_thread->priority == 0) {
        acquire(); // A loop that yields is waiting for another thread's stores.
        return;
    }
    begin_blocking();
    give_way();
    end_blocking();
}

bool nothing_can_ever_run(void) {
    if (read_shared(busy_cores) != 0) return false;
    lock_scheduler();
    bool is_stuck = busy_cores == 0 && ready_priorities == 0 && earliest_timer() == NULL &&
                    !console_is_awaited();
    unlock_scheduler();
    return is_stuck;
}
