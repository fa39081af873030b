// A thread's life: its start, its priority and its end.
#include "shutdown.h"
#include "stack/calls.h"
#include "system_memory.h"
#include "threads/scheduler.h"

#define THREAD_BYTES (C_STACK_BYTES + sizeof(struct thread))

// The first threads lie on the chip, where their pauses and switches suffer fewer misses. The last
// of those places are kept for urgent ones.
#define RESIDENT_THREADS 5U
#define KEPT_FOR_URGENT_THREADS 1U
static uint8_t resident_threads[RESIDENT_THREADS][THREAD_BYTES] CACHED;

// Guarded by the scheduler's lock.
static uint32_t resident_count;
static struct thread *threads[1 + MAX_THREADS] LARGE;
static uint32_t highest_number;
static struct thread_queue unused_threads;

uint32_t thread_count(void) { return read_shared(highest_number); }
struct thread *thread_with_number(uint32_t number) {
    return threads[number];
}
uint32_t current_thread_number(void) { return current_thread->number; }

void open_handle(struct handle *handle) {
    handle->outer = own_roots()->handles;
    own_roots()->handles = handle;
}

void close_handle(struct handle *handle) { own_roots()->handles = handle->outer; }

static struct thread *place_thread_above(uint32_t c_stack) {
    uint32_t address = c_stack + C_STACK_BYTES;
    zero_range((struct range){address, address + sizeof(struct thread)});
    struct thread *thread = uncached(address);
    thread->stack.saves = 1;
    return thread;
}

void become_idle_thread(uint32_t c_stack) { current_thread = place_thread_above(c_stack); }

static struct thread *make_thread(uint32_t priority) {
    if (highest_number == MAX_THREADS) return NULL;
    uint32_t places = RESIDENT_THREADS - (priority > NORMAL_PRIORITY ? 0 : KEPT_FOR_URGENT_THREADS);
    uint32_t c_stack = resident_count < places ? address_of(resident_threads[resident_count++])
                                               : system_allocate(THREAD_BYTES);
    if (c_stack == 0) return NULL;
    struct thread *thread = place_thread_above(c_stack);
    thread->number = highest_number + 1;
    threads[thread->number] = thread;
    write_shared(highest_number, thread->number);
    return thread;
}

static struct thread *take_unused_thread(uint32_t priority) {
    lock_scheduler();
    struct thread *thread = unused_threads.first;
    if (thread != NULL)
        dequeue(thread);
    else
        thread = make_thread(priority);
    unlock_scheduler();
    return thread;
}

// Where the first switch to a thread returns to.
static void begin_thread(void) {
    own_stack()->saves++;
    end_blocking();
    current_thread->entry();
}

static void launch(struct thread *thread, void (*entry)(void), uint32_t priority) {
    thread->entry = entry;
    thread->base_priority = thread->priority = priority;
    thread->has_permit = false;
    thread->pin = NOT_PINNED;
    thread->c_stack_pointer = address_of(thread) - SWITCH_FRAME_BYTES;
    store_word(thread->c_stack_pointer, (uint32_t)begin_thread); // the saved ra
    lock_scheduler();
    make_ready(thread);
    unlock_scheduler();
}

struct thread *start_firmware_thread(void (*entry)(void), uint32_t priority) {
    struct thread *thread = take_unused_thread(priority);
    if (thread == NULL) panic("no memory is left for the firmware's own threads");
    launch(thread, entry, priority);
    return thread;
}

// Where a thread's first frame returns to.
static void end_thread(void) {
    own_roots()->object = NULL_REFERENCE;
    stack_destroy(own_stack());
    lock_scheduler();
    current_thread->priority = IDLE_PRIORITY;
    enqueue(&unused_threads, current_thread);
    block(THREAD_UNUSED, NO_DEADLINE);
}

static void run_main_thread(void) {
    if (!stack_create(own_stack(), 0)) panic("no memory is left for a stack");
    call_first_method(known(KNOWN_MAIN_THREAD), NULL_REFERENCE, end_thread);
}

static void run_java_thread(void) {
    call_first_method(known(KNOWN_RUN_THREAD), own_roots()->object, end_thread);
}

void start_main_thread(void) { start_firmware_thread(run_main_thread, NORMAL_PRIORITY); }

// The starter's reference has passed this core's barriers, so the thread owes no roots (G2).
static void attach(struct thread *thread, reference object) {
    spin_lock(&thread->stack.scan.lock);
    thread->roots.object = object;
    thread->stack.scan.root_epoch = this_core->root_epoch;
    spin_unlock(&thread->stack.scan.lock);
    store_word(known_field(object, KNOWN_THREAD_EETOP), thread->number);
}

void thread_attach(reference object) { attach(current_thread, object); }

bool thread_start(reference object, uint32_t priority, uint32_t stack_bytes) {
    struct thread *thread = take_unused_thread(priority);
    if (thread == NULL) return false;
    if (!stack_create(&thread->stack, stack_bytes)) {
        lock_scheduler();
        enqueue(&unused_threads, thread);
        unlock_scheduler();
        return false;
    }
    attach(thread, object);
    launch(thread, run_java_thread, priority);
    return true;
}

struct thread *lock_thread(reference object) {
    lock_scheduler();
    return threads[load_word(known_field(object, KNOWN_THREAD_EETOP))];
}

enum thread_state thread_state_of(reference object) {
    const struct thread *thread = lock_thread(object);
    enum thread_state state = thread != NULL ? thread->state : THREAD_UNUSED;
    unlock_scheduler();
    return state;
}

void thread_set_priority(reference object, uint32_t priority) {
    struct thread *thread = lock_thread(object);
    if (thread != NULL) set_base_priority(thread, priority);
    unlock_scheduler();
    safepoint();
}
