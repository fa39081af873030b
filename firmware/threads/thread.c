// A thread's life: its start, its priority and its end.
#include "gc/collector.h"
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

static struct spinlock lock; // guards these four
static uint32_t resident_count;
static struct thread *threads[1 + MAX_THREADS] LARGE;
static uint32_t highest_number;
static struct thread *unused_threads; // a list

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

void become_idle_thread(uint32_t c_stack) {
    current_thread = place_thread_above(c_stack);
    add_core_to_scheduler();
}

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

// Where the first switch to a thread returns to.
static void begin_thread(void) {
    adopt_collector_phase();
    note_own_object();
    current_thread->entry();
}

static struct thread *take_unused_thread(uint32_t priority) {
    spin_lock(&lock);
    struct thread *used = unused_threads;
    if (used != NULL) unused_threads = used->next;
    struct thread *thread = used != NULL ? used : make_thread(priority);
    spin_unlock(&lock);
    if (thread == NULL) return NULL;
    if (used != NULL) await_departure(used);

    uint32_t switch_frame = address_of(thread) - SWITCH_FRAME_BYTES;
    zero_range((struct range){switch_frame, address_of(thread)}); // which saves fetching it
    store_word(switch_frame, (uint32_t)begin_thread);             // the saved ra
    thread->c_stack_pointer = switch_frame;
    thread->base_priority = thread->priority = priority;
    thread->has_permit = false;
    thread->pin = NOT_PINNED;
    return thread;
}

static void add_unused_thread(struct thread *thread) {
    spin_lock(&lock);
    thread->next = unused_threads;
    unused_threads = thread;
    spin_unlock(&lock);
}

static void launch(struct thread *thread, void (*entry)(void)) {
    thread->entry = entry;
    lock_scheduler();
    make_ready(thread);
    unlock_scheduler();
}

struct thread *start_firmware_thread(void (*entry)(void), uint32_t priority) {
    struct thread *thread = take_unused_thread(priority);
    if (thread == NULL) panic("no memory is left for the firmware's own threads");
    launch(thread, entry);
    return thread;
}

// Where a thread's first frame returns to.
static void end_thread(void) {
    own_roots()->object = NULL_REFERENCE;
    stack_destroy(own_stack());
    add_unused_thread(current_thread);
    lock_scheduler();
    block(THREAD_UNUSED, NO_DEADLINE);
    end_blocking();
}

static void run_main_thread(void) {
    if (!stack_create(own_stack(), 0)) panic("no memory is left for a stack");
    call_first_method(known(KNOWN_MAIN_THREAD), NULL_REFERENCE, end_thread);
}

static void run_java_thread(void) {
    call_first_method(known(KNOWN_RUN_THREAD), own_object(), end_thread);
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

void thread_attach(reference object) {
    attach(current_thread, object);
    note_own_object();
}

bool thread_start(reference object, uint32_t priority, uint32_t stack_bytes) {
    struct thread *thread = take_unused_thread(priority);
    if (thread == NULL) return false;
    if (!stack_create(&thread->stack, stack_bytes)) {
        add_unused_thread(thread);
        return false;
    }
    attach(thread, object);
    launch(thread, run_java_thread);
    return true;
}

struct thread *thread_of(reference object) {
    return threads[load_word(known_field(object, KNOWN_THREAD_EETOP))];
}

static enum thread_state apparent_state(const struct thread *thread) {
    if (thread->was_notified) return THREAD_BLOCKED;
    bool lingers_as_waiter = thread->state == THREAD_RUNNING && thread->queue != NULL;
    return lingers_as_waiter ? THREAD_WAITING : thread->state;
}

enum thread_state thread_state_of(reference object) {
    lock_scheduler();
    const struct thread *thread = thread_of(object);
    enum thread_state state = thread != NULL ? apparent_state(thread) : THREAD_UNUSED;
    unlock_scheduler();
    return state;
}

void thread_set_priority(reference object, uint32_t priority) {
    if (thread_of(object) == NULL) return;
    lock_scheduler();
    struct thread *thread = thread_of(object);
    if (thread != NULL) set_base_priority(thread, priority);
    unlock_scheduler();
    safepoint();
}
