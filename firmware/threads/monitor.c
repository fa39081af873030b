// An object's lock half-word takes one of two forms:
//
//   thin:      | 0 | count (3) | owner (12) |    the hardware's; with a count of 0 it is free
//   inflated:  | 1 | monitor's index (15)   |    while it has contenders, waiters or a high count
//
// A monitor does not point back at its object, so the collector can move one without knowing. The
// scheduler's lock guards all monitors, and every change from one form to the other.
#include "threads/monitor.h"

#include "shutdown.h"
#include "stack/calls.h"
#include "system_memory.h"
#include "threads/scheduler.h"
#include "traps.h"

#define LOCK_MASK 0xffffU
#define MOST_THIN_COUNT (LOCK_COUNT_MASK / LOCK_COUNT_ONE)
#define MOST_MONITORS 16384U
#define SPIN_CYCLES 2000U // about what blocking and waking would cost

struct monitor {
    struct thread *owner;
    uint32_t count;
    struct thread_queue contenders, waiters;
    struct monitor *next; // among its owner's, or among the unused
};

static struct monitor *monitors;
static uint32_t monitors_made;
static struct monitor *unused_monitors;

void monitors_initialize(void) {
    monitors = uncached(system_allocate(MOST_MONITORS * sizeof(struct monitor)));
}

static uint32_t lock_address(reference object) { return object.address + OBJECT_LOCK; }
static uint32_t lock_of(reference object) { return load_word(lock_address(object)) & LOCK_MASK; }
static uint32_t thin_count(uint32_t lock) { return (lock & LOCK_COUNT_MASK) / LOCK_COUNT_ONE; }
static struct monitor *monitor_in(uint32_t lock) { return &monitors[lock - LOCK_INFLATED]; }

// Without the scheduler's lock, another thread may be inflating or deflating it meanwhile.
uint32_t monitor_owner(reference object) {
    for (;;) {
        uint32_t lock = lock_of(object);
        if (!(lock & LOCK_INFLATED)) return thin_count(lock) > 0 ? lock & LOCK_OWNER_MASK : 0;
        const struct thread *owner = read_shared(monitor_in(lock)->owner);
        if (lock_of(object) == lock) return owner != NULL ? owner->number : 0;
    }
}

bool monitor_is_held(reference object) { return monitor_owner(object) == current_thread->number; }

static uint32_t inherited_priority(const struct thread *thread) {
    uint32_t priority = thread->base_priority;
    for (const struct monitor *held = thread->held; held != NULL; held = held->next) {
        const struct thread *contender = held->contenders.first;
        if (contender != NULL) priority = larger(priority, contender->priority);
    }
    return priority;
}

// Priority inheritance (G10), along the chain of threads that block each other.
static void update_priority(struct thread *thread) {
    while (thread != NULL) {
        uint32_t priority = inherited_priority(thread);
        if (priority == thread->priority) return;
        set_effective_priority(thread, priority);
        thread = thread->wants != NULL ? thread->wants->owner : NULL;
    }
}

void set_base_priority(struct thread *thread, uint32_t priority) {
    thread->base_priority = priority;
    update_priority(thread);
}

static void grant(struct monitor *monitor, struct thread *thread, uint32_t count) {
    monitor->owner = thread;
    monitor->count = count;
    monitor->next = thread->held;
    thread->held = monitor;
}

static void disown(struct monitor *monitor, struct thread *owner) {
    struct monitor **link = &owner->held;
    while (*link != monitor) link = &(*link)->next;
    *link = monitor->next;
}

static struct monitor *new_monitor(void) {
    struct monitor *monitor = unused_monitors;
    if (monitor != NULL)
        unused_monitors = monitor->next;
    else if (monitors_made < MOST_MONITORS)
        monitor = &monitors[monitors_made++];
    else
        panic("more than %u monitors are waited on or held 8 times over", MOST_MONITORS);
    monitor->contenders.first = monitor->waiters.first = NULL;
    return monitor;
}

static struct monitor *inflate(reference object) {
    uint32_t word = load_word(lock_address(object));
    if (word & LOCK_INFLATED) return monitor_in(word & LOCK_MASK);
    struct monitor *monitor = new_monitor();
    uint32_t inflated = LOCK_INFLATED + (monitor - monitors);
    for (;;) { // The hardware takes and releases a thin lock without the scheduler's.
        monitor->owner = thin_count(word) > 0 ? thread_with_number(word & LOCK_OWNER_MASK) : NULL;
        uint32_t seen =
            compare_and_exchange(lock_address(object), word, (word & ~LOCK_MASK) | inflated);
        if (seen == word) break;
        word = seen;
    }
    if (monitor->owner != NULL) grant(monitor, monitor->owner, thin_count(word));
    return monitor;
}

static void deflate_if_quiet(reference object, struct monitor *monitor) {
    if (monitor->contenders.first != NULL || monitor->waiters.first != NULL) return;
    uint32_t lock = 0; // With no last owner, whoever takes it next empties its cache.
    if (monitor->owner != NULL) {
        if (monitor->count > MOST_THIN_COUNT) return;
        lock = monitor->count * LOCK_COUNT_ONE + monitor->owner->number;
        disown(monitor, monitor->owner);
    }
    write_shared(*(uint16_t *)uncached(lock_address(object)), lock);
    monitor->next = unused_monitors;
    unused_monitors = monitor;
}

// Hands the monitor to its best contender.
static void release(struct monitor *monitor) {
    struct thread *heir = monitor->contenders.first;
    disown(monitor, current_thread);
    monitor->owner = NULL;
    if (heir == NULL) return;
    heir->wants = NULL;
    make_ready(heir);
    grant(monitor, heir, heir->lock_count);
    update_priority(current_thread);
}

static void add_contender(struct monitor *monitor, struct thread *thread) {
    thread->wants = monitor;
    enqueue(&monitor->contenders, thread);
    update_priority(monitor->owner);
}

static bool try_enter(reference object, uint32_t count) {
    struct monitor *monitor = inflate(object);
    bool is_available = monitor->owner == NULL || monitor->owner == current_thread;
    if (monitor->owner == NULL)
        grant(monitor, current_thread, count);
    else if (is_available)
        monitor->count += count;
    if (is_available) deflate_if_quiet(object, monitor);
    return is_available;
}

// Safepoint.
static void enter(reference object, uint32_t count) {
    lock_scheduler();
    bool has_entered = try_enter(object, count);
    unlock_scheduler();
    if (!has_entered) {
        current_thread->awaited = object;
        begin_blocking();
        if (!try_enter(object, count)) {
            current_thread->lock_count = count;
            add_contender(inflate(object), current_thread);
            block(THREAD_BLOCKED, NO_DEADLINE);
        }
        end_blocking();
        current_thread->awaited = NULL_REFERENCE;
    }
    acquire();
}

static bool spin_until_free(reference object) {
    uint32_t start = read_csr(CSR_CYCLE);
    for (;;) {
        uint32_t owner = monitor_owner(object);
        if (owner == 0) return true;
        if (owner == current_thread->number) return false;
        if (thread_with_number(owner)->state != THREAD_RUNNING) return false;
        if (read_csr(CSR_CYCLE) - start > SPIN_CYCLES || interrupt_is_pending()) return false;
    }
}

void on_lock(void) {
    reference object = {trap_value() - OBJECT_LOCK};
    if (spin_until_free(object) && !(lock_of(object) & LOCK_INFLATED)) return;
    enter(object, 1);
    write_csr(CSR_PASS, PASS_CHECK);
}

void on_unlock(void) {
    reference object = {trap_value() - OBJECT_LOCK};
    if (!monitor_is_held(object)) throw_known(KNOWN_THROW_MONITOR_STATE);
    lock_scheduler();
    struct monitor *monitor = inflate(object);
    if (--monitor->count == 0) release(monitor);
    deflate_if_quiet(object, monitor);
    unlock_scheduler();
    write_csr(CSR_PASS, PASS_CHECK);
}

enum wait_outcome monitor_wait(reference object, uint64_t deadline) {
    struct thread *self = current_thread;
    if (!monitor_is_held(object)) return WAIT_NOT_OWNER;
    self->awaited = object;
    begin_blocking();
    bool waits = !is_interrupted(self->object);
    if (waits) {
        struct monitor *monitor = inflate(object);
        self->lock_count = monitor->count;
        release(monitor);
        enqueue(&monitor->waiters, self);
        block(THREAD_WAITING, deadline);
    }
    end_blocking();

    object = self->awaited;
    self->awaited = NULL_REFERENCE;
    // A notified thread wakes as the owner.
    if (monitor_is_held(object)) return waits ? WAIT_NOTIFIED : WAIT_ENDED;
    enter(object, self->lock_count);
    return WAIT_ENDED;
}

// False if there was no waiter.
static bool notify_one(reference object) {
    // The caller holds the monitor, so none can begin to wait.
    uint32_t lock = lock_of(object);
    if (!(lock & LOCK_INFLATED)) return false;
    struct monitor *monitor = monitor_in(lock);
    if (read_shared(monitor->waiters.first) == NULL) return false;
    lock_scheduler();
    struct thread *waiter = monitor->waiters.first;
    if (waiter != NULL) {
        dequeue(waiter);
        cancel_timer(waiter);
        waiter->state = THREAD_BLOCKED;
        add_contender(monitor, waiter);
    }
    unlock_scheduler();
    return waiter != NULL;
}

bool monitor_notify(reference object, bool all) {
    if (!monitor_is_held(object)) return false;
    HANDLE(notified, object);
    while (notify_one(notified.object) && all) safepoint();
    return true;
}
