// An object's lock half-word takes one of two forms:
//
//   thin:      | 0 | count (3) | owner (12) |    the hardware's; with a count of 0 it is free
//   inflated:  | 1 | monitor's index (15)   |    while it has contenders or a high count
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
#define QUICK_LOOKS 24U

// A contender that blocks also slows the lock's other users, so it is patient. An urgent one is
// not, since only by blocking is it sure to be next.
#define SPIN_CYCLES 16000U
#define URGENT_SPIN_CYCLES 4000U

struct monitor {
    struct thread *owner;
    uint32_t count;
    struct thread_queue contenders;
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
static bool is_thin_and_free(uint32_t lock) { return lock < LOCK_COUNT_ONE; }
static struct monitor *monitor_in(uint32_t lock) { return &monitors[lock - LOCK_INFLATED]; }

static void set_lock(reference object, uint32_t lock) {
    write_shared(*(uint16_t *)uncached(lock_address(object)), lock);
}

// Without the scheduler's lock, another thread may be inflating or deflating it meanwhile.
uint32_t monitor_owner(reference object) {
    for (;;) {
        uint32_t lock = lock_of(object);
        if (!(lock & LOCK_INFLATED)) return thin_count(lock) > 0 ? lock & LOCK_OWNER_MASK : 0;
        const struct thread *owner = read_shared(monitor_in(lock)->owner);
        if (lock_of(object) == lock) return owner != NULL ? owner->number : 0;
    }
}

bool monitor_is_held(reference object) {
    uint32_t lock = lock_of(object);
    if (rarely(lock & LOCK_INFLATED)) return monitor_owner(object) == current_thread->number;
    return thin_count(lock) > 0 && (lock & LOCK_OWNER_MASK) == current_thread->number;
}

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
        panic("more than %u monitors are contended or held 8 times over", MOST_MONITORS);
    monitor->contenders.first = NULL;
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
    if (monitor->contenders.first != NULL) return;
    uint32_t lock = 0; // With no last owner, whoever takes it next empties its cache.
    if (monitor->owner != NULL) {
        if (monitor->count > MOST_THIN_COUNT) return;
        lock = monitor->count * LOCK_COUNT_ONE + monitor->owner->number;
        disown(monitor, monitor->owner);
    }
    set_lock(object, lock);
    monitor->next = unused_monitors;
    unused_monitors = monitor;
}

// Wakes the best contender. One that outranks this thread is handed the monitor. Any other has to
// try again, so that running threads need not queue behind one that is still waking up.
static void release(struct monitor *monitor) {
    struct thread *heir = monitor->contenders.first;
    disown(monitor, current_thread);
    monitor->owner = NULL;
    if (heir == NULL) return;
    heir->wants = NULL;
    update_priority(current_thread);
    if (heir->priority > current_thread->priority) grant(monitor, heir, heir->lock_count);
    make_ready(heir);
}

static void block_on(struct monitor *monitor, uint32_t count) {
    current_thread->wants = monitor;
    current_thread->lock_count = count;
    enqueue(&monitor->contenders, current_thread);
    struct thread *owner = monitor->owner;
    update_priority(owner);
    // Or each thread that is ahead of a preempted owner might run only to block here too.
    if (owner->state == THREAD_READY) move_to_front(owner);
    block(THREAD_BLOCKED, NO_DEADLINE);
}

static bool try_enter(reference object, uint32_t count) {
    struct monitor *monitor = inflate(object);
    struct thread *owner = monitor->owner;
    if (owner == current_thread) {
        monitor->count += count;
    } else if (owner == NULL) {
        grant(monitor, current_thread, count);
        if (monitor->contenders.first != NULL) update_priority(current_thread);
    } else {
        return false;
    }
    deflate_if_quiet(object, monitor);
    return true;
}

// As the hardware does, but any number of times at once.
static bool try_enter_thin(reference object, uint32_t count) {
    uint32_t word = load_word(lock_address(object));
    if (!is_thin_and_free(word & LOCK_MASK)) return false;
    uint32_t taken = (word & ~LOCK_MASK) + count * LOCK_COUNT_ONE + current_thread->number;
    return compare_and_exchange(lock_address(object), word, taken) == word;
}

// Most locks are held so briefly that to ask about the owner would only delay the next one.
static inline bool is_free_soon(reference object) {
    for (uint32_t looks = 0; looks < QUICK_LOOKS; looks++) {
        uint32_t lock = lock_of(object);
        if (is_thin_and_free(lock)) return true;
        if (lock & LOCK_INFLATED) break;
    }
    return false;
}

// For a lock that is inflated, or has to be for its count.
static bool try_enter_inflated(reference object, uint32_t count) {
    lock_scheduler();
    bool has_entered = try_enter(object, count);
    if (!has_entered) deflate_if_quiet(object, inflate(object));
    unlock_scheduler();
    return has_entered;
}

static bool try_enter_unowned(reference object, uint32_t count) {
    bool can_be_thin = count <= MOST_THIN_COUNT && !(lock_of(object) & LOCK_INFLATED);
    return can_be_thin ? try_enter_thin(object, count) : try_enter_inflated(object, count);
}

// Worth it only while the owner runs. A thread that loses a race must spin on: if it blocked, a
// busy lock would never be rid of its contenders and turn thin.
static bool spin_to_enter(reference object, uint32_t count) {
    uint32_t start = read_csr(CSR_CYCLE);
    uint32_t patience = is_urgent(current_thread) ? URGENT_SPIN_CYCLES : SPIN_CYCLES;
    for (;;) {
        uint32_t owner = monitor_owner(object);
        if (owner == current_thread->number) return try_enter_inflated(object, count);
        if (owner != 0 && thread_with_number(owner)->state != THREAD_RUNNING) return false;
        bool is_free = owner == 0 || (!interrupt_is_pending() && is_free_soon(object));
        if (is_free && try_enter_unowned(object, count)) return true;
        if (read_csr(CSR_CYCLE) - start > patience || interrupt_is_pending()) return false;
    }
}

// Safepoint. False if it has been woken to try again.
OUT_OF_LINE static bool enter_or_block(reference object, uint32_t count) {
    begin_blocking();
    if (!try_enter(object, count)) block_on(inflate(object), count);
    end_blocking();
    return monitor_is_held(own_roots()->awaited);
}

void monitor_enter_awaited(uint32_t count) {
    reference *awaited = &own_roots()->awaited;
    while (!spin_to_enter(*awaited, count) && !enter_or_block(*awaited, count)) continue;
    *awaited = NULL_REFERENCE;
    acquire();
}

OUT_OF_LINE static void lock_slowly(reference object) {
    own_roots()->awaited = object;
    monitor_enter_awaited(1);
    write_csr(CSR_PASS, PASS_CHECK);
}

// A return retries the bytecode and passes no safepoint, so an interrupt has to end the retrying.
void on_lock(void) {
    reference object = {trap_value() - OBJECT_LOCK};
    if (interrupt_is_pending() || !is_free_soon(object)) lock_slowly(object);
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

uint32_t monitor_exit_fully(reference object) {
    uint32_t lock = lock_of(object);
    if (!(lock & LOCK_INFLATED)) {
        set_lock(object, lock & LOCK_OWNER_MASK);
        return thin_count(lock);
    }
    struct monitor *monitor = monitor_in(lock);
    uint32_t count = monitor->count;
    release(monitor);
    deflate_if_quiet(object, monitor);
    return count;
}
