// Threads, monitors and the clock.
#include "natives.h"
#include "threads/monitor.h"
#include "threads/scheduler.h"
#include "threads/wait.h"

#define NANOS_PER_SECOND 1000000000ULL

// Times are scaled by multiplying with 32.32 fixed-point numbers, since dividing longs is slow.
// Both are rounded up, so that by nanoTime() no wait ends early.
#define FIXED_POINT(dividend, divisor) ((((uint64_t)(dividend) << 32) + (divisor)-1) / (divisor))

static uint64_t scale(uint64_t value, uint64_t factor) {
    uint64_t fraction = (uint32_t)factor;
    return value * (factor >> 32) + (value >> 32) * fraction + (((uint32_t)value * fraction) >> 32);
}

uint64_t native_System_nanoTime(void) {
    return scale(cycles(), FIXED_POINT(NANOS_PER_SECOND, CLOCK_HZ));
}

static uint64_t deadline_after(int64_t nanos) {
    if (nanos == INT64_MAX) return NO_DEADLINE;
    return cycles() + scale(nanos, FIXED_POINT(CLOCK_HZ, NANOS_PER_SECOND)) + (nanos != 0);
}

uint32_t native_Runtime_availableProcessors(void) { return core_count(); }

// Null in the first thread, until it has been attached.
reference native_Thread_currentThread(void) { return own_object(); }

void native_Thread_yield(void) { thread_yield(); }
void native_Thread_interrupt(reference thread) { thread_interrupt(thread); }

void native_Thread_setPriority(reference thread, uint32_t priority) {
    thread_set_priority(thread, priority);
}

void native_Unsafe_unpark(__attribute__((unused)) reference unsafe, reference thread) {
    if (!is_null(thread)) thread_unpark(thread);
}

void native_Scheduler_attach(reference thread) { thread_attach(thread); }
uint32_t native_Scheduler_currentThreadNumber(void) { return current_thread_number(); }
void native_Scheduler_sleep(int64_t nanos) { thread_sleep(deadline_after(nanos)); }
void native_Scheduler_park(int64_t nanos) { thread_park(deadline_after(nanos)); }
bool native_Scheduler_holdsLock(reference monitor) { return monitor_is_held(monitor); }

bool native_Scheduler_start(reference thread, uint32_t priority, uint32_t stack_bytes) {
    return thread_start(thread, priority, stack_bytes);
}

bool native_Scheduler_isBlocked(reference thread) {
    return thread_state_of(thread) == THREAD_BLOCKED;
}

bool native_Scheduler_isWaiting(reference thread) {
    enum thread_state state = thread_state_of(thread);
    return state == THREAD_WAITING || state == THREAD_SLEEPING || state == THREAD_PARKED;
}

bool native_Scheduler_await(reference monitor, int64_t nanos) {
    enum wait_outcome outcome = monitor_wait(monitor, deadline_after(nanos));
    if (outcome == WAIT_NOT_OWNER) throw_known(KNOWN_THROW_MONITOR_STATE);
    return outcome == WAIT_NOTIFIED;
}

void native_Scheduler_signal(reference monitor, bool all) {
    if (!monitor_notify(monitor, all)) throw_known(KNOWN_THROW_MONITOR_STATE);
}
