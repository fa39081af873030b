// Waiters are woken one at a time, to keep the scheduler's lock short (G1). The two queues take
// turns, so that a thread that waits again at once is not woken again by the same announcement.
#include "threads/scheduler.h"

static struct thread_queue *current_waiters(struct event *event) {
    return &event->waiters[event->count % 2];
}

void event_wait(struct event *event, uint32_t count, struct thread *helper) {
    begin_blocking();
    if (event->count == count) {
        if (helper != NULL && helper->base_priority < current_thread->priority)
            set_base_priority(helper, current_thread->priority);
        enqueue(current_waiters(event), current_thread);
        block(THREAD_SUSPENDED, NO_DEADLINE);
    }
    end_blocking();
}

// Wakes the first waiter, and returns the queue that holds the rest.
static struct thread_queue *announce(struct event *event) {
    lock_scheduler();
    struct thread_queue *waiters = current_waiters(event);
    event->count++;
    if (waiters->first != NULL) make_ready(waiters->first);
    unlock_scheduler();
    return waiters;
}

void event_announce_to_one(struct event *event) { announce(event); }

void event_announce(struct event *event) {
    struct thread_queue *waiters = announce(event);
    while (read_shared(waiters->first) != NULL) {
        safepoint();
        lock_scheduler();
        if (waiters->first != NULL) make_ready(waiters->first);
        unlock_scheduler();
    }
}

void event_return_loans(struct event *event, uint32_t own_priority) {
    lock_scheduler();
    const struct thread *waiter = current_waiters(event)->first;
    set_base_priority(current_thread, larger(own_priority, waiter != NULL ? waiter->priority : 0));
    unlock_scheduler();
}
