// Threads, as the natives use them. Functions marked "Safepoint" can switch threads or cores, and
// can move objects.
#ifndef CORTADO_THREAD_H
#define CORTADO_THREAD_H

#include "object.h"

// Deadlines are readings of cycles().
#define NO_DEADLINE UINT64_MAX

// A slot on the C stack that the collector knows of (G2).
struct handle {
    reference object;
    struct handle *outer;
};

// Declares `name.object`, which stays valid across safepoints until the end of the block.
#define HANDLE(name, value)                                                                        \
    __attribute__((cleanup(close_handle))) struct handle name = {(value), NULL};                   \
    open_handle(&(name))

void open_handle(struct handle *handle);
void close_handle(struct handle *handle);

void serve_interrupts(void);

// Safepoint. C that can run long calls this every few hundred cycles.
static inline void safepoint(void) {
    if (interrupt_is_pending()) serve_interrupts();
}

// Safepoints. Between the two, any instruction can be preempted, so the code may use no object and
// nothing else of the firmware. They are for long pure functions, such as those of libm.
void begin_preemptible(void);
void end_preemptible(void);

// Not 0, and unique among the live threads.
uint32_t current_thread_number(void);

// Gives the first thread its object.
void thread_attach(reference object);

// Runs KNOWN_RUN_THREAD(object) in a new thread, which ends when that returns. False if there is no
// memory for it. This and thread_attach() set Thread.eetop, by which the functions below find the
// thread; they ignore one whose eetop is 0. Java clears it before the thread ends.
// The stack may grow to `stack_bytes`, if that is more than the default.
bool thread_start(reference object, uint32_t priority, uint32_t stack_bytes);

// Safepoint.
void thread_set_priority(reference object, uint32_t priority);

// Safepoint. Lets the current thread run on that core only, or with -1 on any.
void thread_pin(int32_t core);

// Safepoints. The last two return early if Thread.interrupted is set, and leave it set.
void thread_yield(void);
void thread_sleep(uint64_t deadline);
void thread_park(uint64_t deadline);

void thread_unpark(reference object);

// Ends a sleep, a park or a wait. Call it after setting Thread.interrupted.
void thread_interrupt(reference object);

enum thread_state {
    THREAD_UNUSED, // not started, or ended
    THREAD_RUNNING,
    THREAD_READY,
    THREAD_BLOCKED, // on entering a monitor, or on entering it again after a wait
    THREAD_WAITING, // in Object.wait()
    THREAD_SLEEPING,
    THREAD_PARKED,
    THREAD_SUSPENDED, // waiting for the firmware: for memory, the console or the collector
};

enum thread_state thread_state_of(reference object);

#endif
