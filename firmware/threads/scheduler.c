// Which thread runs where.
//
// A thread that becomes ready is assigned to an idle core, if there is one. Otherwise it is queued.
//
// There is no tick. After every change, plan() finds the weakest core: the one with the lowest
// priority, and among equals the one that has run its thread for longest. That core alone is
// interrupted, for a better thread, a timer or the end of a slice. Only a thread that is pinned to
// another core can disturb that one.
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
    struct thread *thread; // The core switches to it once the lock has been released.
    struct thread *idle_thread;
} cores[MAX_CORES];

static uint32_t switches;
static uint32_t idle_mask;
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

static bool is_idle(uint32_t core) { return idle_mask >> core & 1; }

OUT_OF_LINE static void plan_interrupts(void) {
    const struct thread *sleeper = first_sleeper;
    uint32_t weakest = sleeper != NULL && is_idle(sleeper->core) ? sleeper->core : weakest_core();
    uint32_t waiting = waiting_priority(NOT_PINNED);
    for (uint32_t core = 0, pins = ready_pins; pins >> pin_to(core) != 0; core++) {
        if (core == weakest)
            waiting = larger(waiting, waiting_priority(pin_to(core)));
        else
            plan_core(core, waiting_priority(pin_to(core)), NO_DEADLINE);
    }
    plan_core(weakest, waiting, sleeper != NULL ? sleeper->deadline : NO_DEADLINE);
}

static void plan(void) {
    plan_is_stale = false;
    *device(IO_ALARM_CANCEL) = (1U << MAX_CORES) - 1;
    if (ready_pins != 0 || first_sleeper != NULL) plan_interrupts();
}

OUT_OF_LINE void lock_scheduler(void) { spin_lock(&lock); }

OUT_OF_LINE void unlock_scheduler(void) {
    if (plan_is_stale) plan();
    spin_unlock(&lock);
}

static inline void assign(uint32_t core, struct thread *thread) {
    thread->state = THREAD_RUNNING;
    thread->core = core;
    write_shared(cores[core].thread, thread);
    idle_mask &= ~(1U << core);
    set_rank(core, thread->priority);
    cores[core].slice_end = cycles() + TIME_SLICE_CYCLES;
}

static void leave_idle(uint32_t core) {
    cores[core].thread = cores[core].idle_thread;
    cores[core].rank = 0;
    idle_mask |= 1U << core;
    plan_is_stale = true;
}

static void assign_best_thread(uint32_t core) {
    struct thread *best = ready_pins != 0 ? best_ready_thread(core) : NULL;
    if (best == NULL || best->priority < priority_floor) {
        leave_idle(core);
    } else {
        remove_from_ready(best);
        assign(core, best);
    }
}

static void give_way(uint32_t core) {
    if (!is_idle(core)) add_to_ready(cores[core].thread);
    assign_best_thread(core);
}

NOT_URGENT void add_core_to_scheduler(void) {
    lock_scheduler();
    cores[core_number()].idle_thread = current_thread;
    leave_idle(core_number());
    unlock_scheduler();
}

// The next thread's last core may still be saving its registers. That core had the lock before this
// one, so no two cores can wait for each other here.
static void switch_to(struct thread *next) {
    struct thread *previous = current_thread;
    if (next == previous) return;
    uint32_t c_stack_pointer = await_departure(next);
    next->c_stack_pointer = 0;
    current_thread = next;
    write_csr(CSR_THREAD, next->number);
    acquire(); // It may last have run on another core (M3).
    switch_c_stack(&previous->c_stack_pointer, c_stack_pointer);
}

void run_assigned_thread(void) { switch_to(read_shared(cores[core_number()].thread)); }

void begin_blocking(void) {
    stack_save();
    lock_scheduler();
}

void end_blocking(void) {
    struct thread *next = cores[core_number()].thread;
    unlock_scheduler();
    switch_to(next);
    adopt_collector_phase();
    note_own_object();
    stack_restore();
}

void block(enum thread_state state, uint64_t deadline) {
    current_thread->state = state;
    if (deadline != NO_DEADLINE) add_timer(current_thread, deadline);
    assign_best_thread(core_number());
}

// A mask. The thread's last core is best, since its instruction cache may still hold the code.
static uint32_t idle_cores_for(const struct thread *thread) {
    uint32_t idle = idle_mask;
    if (idle == 0 || thread->priority < priority_floor) return 0;
    if (thread->pin != NOT_PINNED) return idle & 1U << pinned_core(thread->pin);
    uint32_t last = idle & 1U << thread->core;
    return last != 0 ? last : idle;
}

void make_ready(struct thread *thread) {
    if (thread->queue != NULL) dequeue(thread);
    if (thread->timer_index != 0) cancel_timer(thread);
    uint32_t choices = idle_cores_for(thread);
    if (choices == 0) {
        add_to_ready(thread);
        plan_is_stale = true;
        return;
    }
    uint32_t core = 0;
    while (!(choices >> core & 1)) core++;
    assign(core, thread);
    ask_core(core, REQUEST_RUN);
}

NOT_URGENT void suspend_until(uint64_t deadline) {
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
    if (queue != NULL) dequeue(thread);
    thread->priority = priority;
    if (queue != NULL) enqueue(queue, thread);
    if (thread->state == THREAD_RUNNING) set_rank(thread->core, priority);
}

NOT_URGENT void set_priority_floor(uint32_t priority) {
    priority_floor = priority;
    plan_is_stale = true;
    ask_all_cores(REQUEST_RESCHEDULE);
}

static void wake_due_sleepers(uint64_t now) {
    for (uint32_t woken = 0; woken < TIMERS_PER_INTERRUPT; woken++) {
        struct thread *sleeper = first_sleeper;
        if (sleeper == NULL || sleeper->deadline > now) return;
        make_ready(sleeper);
    }
}

static bool should_give_way(uint32_t core, uint64_t now) {
    uint32_t own = priority_on(core);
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
    if (should_give_way(core, now)) give_way(core);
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
    give_way(core_number());
    end_blocking();
}

NOT_URGENT void thread_pin(int32_t core) {
    begin_blocking();
    current_thread->pin = core < 0 ? NOT_PINNED : pin_to(core);
    if (core >= 0 && (uint32_t)core != core_number()) give_way(core_number());
    end_blocking();
}

uint32_t idle_cores(void) { return read_shared(idle_mask); }

bool nothing_can_ever_run(void) {
    if (idle_cores() != all_cores()) return false;
    lock_scheduler();
    bool is_stuck = idle_mask == all_cores() && ready_pins == 0 && first_sleeper == NULL &&
                    !console_is_awaited() && !is_any_pin_awaited();
    unlock_scheduler();
    return is_stuck;
}
