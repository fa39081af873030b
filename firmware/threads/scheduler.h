// The scheduler (G10), as the rest of the firmware uses it. One lock guards all of its state.
#ifndef CORTADO_SCHEDULER_H
#define CORTADO_SCHEDULER_H

#include "core.h"
#include "stack/stack.h"
#include "threads/thread.h"

// Java's priorities are 1 to 10.
enum { IDLE_PRIORITY = 0, NORMAL_PRIORITY = 5, STOP_THE_WORLD_PRIORITY = 11, PRIORITIES };

#define MAX_THREADS LOCK_OWNER_MASK

// A thread's pin says where it may run.
#define NOT_PINNED 0U
static inline uint32_t pin_to(uint32_t core) { return core + 1; }
static inline uint32_t pinned_core(uint32_t pin) { return pin - 1; }

// A ring, by falling priority; among equals, first come first.
struct thread_queue {
    struct thread *first;
};

// A thread's roots outside its frames (G2). The collector uses them only while it does not run.
struct c_roots {
    reference object;
    reference awaited; // the object whose monitor it is entering or waiting on
    struct handle *handles;
    const struct range *claim; // the memory that it is zeroing for a large object
} __attribute__((aligned(GRANULE_BYTES)));

// It lies at the UNCACHED alias, just above its C stack, and is reused but never freed.
struct thread {
    uint32_t number; // the owner that its locks record; 0 for an idle thread

    // Guarded by the scheduler's lock.
    enum thread_state state;
    uint32_t base_priority;
    uint32_t priority; // the base priority, or a higher one that it has inherited
    uint32_t core;     // that it runs on, or ran on last
    uint32_t pin;
    uint32_t arrival; // orders the ready threads of different queues
    struct thread_queue *queue;
    struct thread *next, *previous;
    uint64_t deadline;
    uint32_t timer_index;  // its place among the timers, or 0
    struct monitor *held;  // the list of its inflated monitors
    struct monitor *wants; // the one that it is blocked on
    uint32_t lock_count;   // how many times it will hold that one

    // Read without that lock too.
    bool has_permit, is_parking; // LockSupport's
    bool was_notified;           // in an Object.wait() that has yet to return
    uint32_t c_stack_pointer;    // 0 while its registers are on a core
    void (*entry)(void);
    bool has_spun; // through all of its latest timed wait

    struct c_roots roots;
    struct java_stack stack;
};

register struct thread *current_thread __asm__("tp");

// Its delays are kept short even at some cost to the others.
static inline bool is_urgent(const struct thread *thread) {
    return thread->priority > NORMAL_PRIORITY;
}

static inline bool is_idle_thread(const struct thread *thread) { return thread->number == 0; }

// Waits until a thread that has blocked has left its core, and returns its C stack pointer.
static inline uint32_t await_departure(const struct thread *thread) {
    for (;;) {
        uint32_t pointer = read_shared(thread->c_stack_pointer);
        if (pointer != 0) return pointer;
    }
}

// Through the cache, since others write to them only while the thread does not run, and every
// switch to it acquires.
static inline struct c_roots *own_roots(void) {
    return cached((uint32_t)&current_thread->roots - UNCACHED);
}
static inline struct java_stack *own_stack(void) {
    return cached((uint32_t)&current_thread->stack - UNCACHED);
}

// A register keeps the Thread, as the cache is mostly empty when a lock asks for it. What a running
// thread holds does not move (G6), so it is enough to note it when the thread comes to a core.
static inline void note_own_object(void) { write_csr(CSR_MSCRATCH, own_roots()->object.address); }
static inline reference own_object(void) { return (reference){read_csr(CSR_MSCRATCH)}; }

// thread.c
void become_idle_thread(uint32_t c_stack);
void start_main_thread(void);
struct thread *start_firmware_thread(void (*entry)(void), uint32_t priority);
uint32_t thread_count(void); // numbers run from 1 to this, unused ones included
struct thread *thread_with_number(uint32_t number);

// NULL if it is not alive. Unless the caller holds the scheduler's lock, it may end at any time.
struct thread *thread_of(reference object);

// sleep.c
extern bool has_urgent_sleepers; // An urgent thread has waited for a deadline.
bool is_interrupted(reference thread_object);

// Spins for a short while, if no other thread wants the core. True if the flag has been set.
bool linger(const bool *flag, uint64_t deadline);

// scheduler.c
void add_core_to_scheduler(void); // The current thread is its idle one.
void lock_scheduler(void);
void unlock_scheduler(void);

// These take and release the lock around a stretch in which the thread may block. The second is a
// safepoint, and is where a thread that has blocked leaves its core.
void begin_blocking(void);
void end_blocking(void);

// Safepoints.
void preempt_if_due(void);
void suspend_until(uint64_t deadline);
void run_assigned_thread(void); // that another core has given to this one while it was idle

uint32_t idle_cores(void); // a mask; without the lock, only a hint
bool nothing_can_ever_run(void);

// These need the lock.
void block(enum thread_state state, uint64_t deadline);
void make_ready(struct thread *thread); // from whatever it waits for; it may run at once
void set_effective_priority(struct thread *thread, uint32_t priority);
void set_priority_floor(uint32_t priority); // no thread below it may run

// queues.c; all need the lock.
extern uint32_t ready_pins; // a mask: the pins that ready threads have, NOT_PINNED among them
void enqueue(struct thread_queue *queue, struct thread *thread);
void dequeue(struct thread *thread);
void add_to_ready(struct thread *thread);
void remove_from_ready(struct thread *thread);
void move_to_front(struct thread *thread); // of the ready ones of its priority
uint32_t best_ready_priority(uint32_t pin);
struct thread *best_ready_thread(uint32_t core);

// monitor.c; needs the lock.
void set_base_priority(struct thread *thread, uint32_t priority);

// timers.c; all need the lock.
extern struct thread *first_sleeper; // the one that is due first, or NULL
void add_timer(struct thread *thread, uint64_t deadline);
void cancel_timer(struct thread *thread);

// event.c: something that happens again and again, for the firmware's own waiting.
struct event {
    uint32_t count;
    struct thread_queue waiters[2];
};

// Read this before testing the condition, and pass it to event_wait().
static inline uint32_t event_count(struct event *event) { return read_shared(event->count); }

// Safepoint. Waits until the count has changed, and lends its priority to the helper, if any.
void event_wait(struct event *event, uint32_t count, struct thread *helper);

// Safepoint.
void event_announce(struct event *event);

// For an event with at most one waiter. No safepoint.
void event_announce_to_one(struct event *event);

// Ends the current thread's loans from an event's past waiters.
void event_return_loans(struct event *event, uint32_t own_priority);

#endif
