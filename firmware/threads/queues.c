// Queues of threads, and the ready ones among them: a queue for each priority, in one set for the
// threads that may run anywhere and one for those pinned to each core.
#include "threads/scheduler.h"

struct ready_set {
    uint32_t filled_queues; // a mask
    struct thread_queue queues[PRIORITIES];
};

static struct ready_set ready[1 + MAX_CORES]; // by thread.pin
static uint32_t arrivals;
uint32_t ready_pins;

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
    struct thread *before = thread->previous;
    struct thread *after = thread->next;
    thread->queue = NULL;
    before->next = after;
    after->previous = before;
    if (queue->first == thread) queue->first = after == thread ? NULL : after;
}

void add_to_ready(struct thread *thread) {
    uint32_t pin = thread->pin;
    uint32_t priority = thread->priority;
    thread->state = THREAD_READY;
    thread->arrival = ++arrivals;
    enqueue(&ready[pin].queues[priority], thread);
    ready[pin].filled_queues |= 1U << priority;
    ready_pins |= 1U << pin;
}

void remove_from_ready(struct thread *thread) {
    uint32_t pin = thread->pin;
    uint32_t priority = thread->priority;
    dequeue(thread);
    if (ready[pin].queues[priority].first != NULL) return;
    ready[pin].filled_queues &= ~(1U << priority);
    if (ready[pin].filled_queues == 0) ready_pins &= ~(1U << pin);
}

// A ready queue's threads have one priority, and the last of a ring is just before the first.
NOT_URGENT void move_to_front(struct thread *thread) {
    struct thread_queue *queue = thread->queue;
    dequeue(thread);
    enqueue(queue, thread);
    queue->first = thread;
}

uint32_t best_ready_priority(uint32_t pin) {
    uint32_t best = IDLE_PRIORITY;
    for (uint32_t higher = ready[pin].filled_queues >> 1; higher != 0; higher >>= 1) best++;
    return best;
}

static struct thread *first_ready(uint32_t pin) {
    return ready[pin].queues[best_ready_priority(pin)].first;
}

struct thread *best_ready_thread(uint32_t core) {
    struct thread *unpinned = first_ready(NOT_PINNED);
    if (!(ready_pins >> pin_to(core) & 1)) return unpinned;
    struct thread *pinned = first_ready(pin_to(core));
    if (unpinned == NULL || pinned->priority > unpinned->priority) return pinned;
    bool came_first = (int32_t)(pinned->arrival - unpinned->arrival) < 0;
    return pinned->priority == unpinned->priority && came_first ? pinned : unpinned;
}
