// An object's waiters are kept apart from its lock, which therefore stays thin and quick. They are
// found through its hash seed, since its address can change. The scheduler's lock guards them.
#include "threads/wait.h"

#include "gc/collector.h"
#include "identity.h"
#include "shutdown.h"
#include "system_memory.h"
#include "threads/monitor.h"
#include "threads/scheduler.h"

#define BUCKETS 256U

// It belongs to the object that its threads await, and is free when it has none.
struct wait_set {
    struct thread_queue waiters;
    struct wait_set *next; // in its bucket
};

static struct wait_set buckets[BUCKETS] LARGE;

// The object may have moved since the thread began to wait.
static bool awaits(const struct thread *thread, reference object) {
    reference awaited = thread->roots.awaited;
    return awaited.address == object.address || current_place(awaited).address == object.address;
}

static struct thread *first_waiter(const struct wait_set *bucket, reference object) {
    for (const struct wait_set *set = bucket; set != NULL; set = set->next) {
        struct thread *first = set->waiters.first;
        if (first != NULL && awaits(first, object)) return first;
    }
    return NULL;
}

static struct thread_queue *waiters_of(struct wait_set *bucket, reference object) {
    const struct thread *first = first_waiter(bucket, object);
    if (first != NULL) return first->queue;
    struct wait_set *set = bucket;
    for (; set->waiters.first != NULL; set = set->next) {
        if (set->next != NULL) continue;
        uint32_t address = system_allocate_zeroed(sizeof(struct wait_set));
        if (address == 0) panic("no memory is left for the waiters of a monitor");
        set->next = uncached(address);
    }
    return &set->waiters;
}

// Safepoint.
static void block_as_waiter(uint64_t deadline) {
    begin_blocking();
    if (!current_thread->was_notified) {
        if (is_interrupted(own_object()))
            dequeue(current_thread);
        else
            block(THREAD_WAITING, deadline);
    }
    end_blocking();
}

enum wait_outcome monitor_wait(reference object, uint64_t deadline) {
    if (!monitor_is_held(object)) return WAIT_NOT_OWNER;
    if (is_interrupted(own_object())) return WAIT_ENDED;
    struct wait_set *bucket = &buckets[hash_seed(object) % BUCKETS];
    own_roots()->awaited = object;
    lock_scheduler();
    enqueue(waiters_of(bucket, object), current_thread);
    uint32_t count = monitor_exit_fully(object);
    unlock_scheduler();

    if (!linger(&current_thread->was_notified, deadline)) block_as_waiter(deadline);
    monitor_enter_awaited(count);
    bool was_notified = current_thread->was_notified;
    current_thread->was_notified = false;
    return was_notified ? WAIT_NOTIFIED : WAIT_ENDED;
}

// The caller holds the monitor, so no thread can begin to wait on it meanwhile.
static bool may_have_waiters(const struct wait_set *bucket) {
    return read_shared(bucket->waiters.first) != NULL || read_shared(bucket->next) != NULL;
}

// False if there was no waiter.
static bool notify_one(const struct wait_set *bucket, reference object) {
    lock_scheduler();
    struct thread *waiter = first_waiter(bucket, object);
    if (waiter != NULL) {
        write_shared(waiter->was_notified, true);
        if (waiter->state == THREAD_WAITING)
            make_ready(waiter);
        else
            dequeue(waiter); // It lingers.
    }
    unlock_scheduler();
    return waiter != NULL;
}

// Safepoint.
OUT_OF_LINE static void notify_rest(const struct wait_set *bucket, reference object) {
    HANDLE(notified, object);
    do safepoint();
    while (notify_one(bucket, notified.object) && may_have_waiters(bucket));
}

bool monitor_notify(reference object, bool all) {
    if (!monitor_is_held(object)) return false;
    uint32_t seed = hash_seed_or_zero(object);
    const struct wait_set *bucket = &buckets[seed % BUCKETS];
    if (seed == 0 || !may_have_waiters(bucket) || !notify_one(bucket, object)) return true;
    if (all && may_have_waiters(bucket)) notify_rest(bucket, object);
    return true;
}
