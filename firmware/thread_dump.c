#include "thread_dump.h"

#include <string.h>

#include "gc/collector.h"
#include "shutdown.h"
#include "threads/monitor.h"
#include "threads/scheduler.h"

#define MOST_FRAMES 64
#define MOST_LOCKS 32
#define OWNABLE_LOCK "java.util.concurrent.locks.AbstractOwnableSynchronizer"

static const char *const state_names[] = {
    [THREAD_RUNNING] = "running",
    [THREAD_READY] = "ready",
    [THREAD_BLOCKED] = "blocked",
    [THREAD_WAITING] = "waiting",
    [THREAD_SLEEPING] = "sleeping",
    [THREAD_PARKED] = "parked",
    [THREAD_SUSPENDED] = "waiting for memory, the collector or the console",
};

static reference field_of(reference object, enum known_item field) {
    return current_place((reference){load_word(known_field(object, field))});
}

static void print_string(reference string) {
    reference value = field_of(string, KNOWN_STRING_VALUE);
    bool is_utf16 = *(const uint8_t *)cached(known_field(string, KNOWN_STRING_CODER));
    const uint8_t *bytes = cached(value.address + ARRAY_ELEMENTS);
    for (uint32_t i = 0; i < array_length(value); i += 1 + is_utf16) {
        uint32_t character = is_utf16 ? bytes[i] | bytes[i + 1] << 8 : bytes[i];
        report(character >= ' ' && character <= '~' ? "%c" : "\\u%04x", (int)character);
    }
}

static void print_name(reference thread) {
    report("\"");
    if (is_null(thread))
        report("main"); // It has yet to make its Thread.
    else
        print_string(field_of(current_place(thread), KNOWN_THREAD_NAME));
    report("\"");
}

static void end_line_with_holder(reference thread) {
    if (!is_null(thread)) {
        report(", held by ");
        print_name(thread);
    }
    report("\n");
}

static void print_monitor(const char *relation, reference object) {
    report("\t- %s <0x%08lx> (a %s)", relation, object.address,
           (const char *)cached(class_of(object)->name));
}

static void print_awaited(const struct thread *thread) {
    if (is_null(thread->roots.awaited)) return;
    reference object = current_place(thread->roots.awaited);
    print_monitor(thread->state == THREAD_WAITING ? "waiting on" : "waiting to lock", object);
    uint32_t owner = monitor_owner(object);
    end_line_with_holder(owner != 0 ? thread_with_number(owner)->roots.object : NULL_REFERENCE);
}

static bool is_ownable_lock(reference object) {
    for (const struct class_info *class = class_of(object); class; class = cached(class->super))
        if (strcmp(cached(class->name), OWNABLE_LOCK) == 0) return true;
    return false;
}

// What a lock, a latch or a queue of java.util.concurrent has told LockSupport.
static void print_park_blocker(const struct thread *thread) {
    if (thread->state != THREAD_PARKED) return;
    reference blocker = field_of(current_place(thread->roots.object), KNOWN_THREAD_PARK_BLOCKER);
    if (is_null(blocker)) return;
    print_monitor("parking to wait for", blocker);
    end_line_with_holder(is_ownable_lock(blocker) ? field_of(blocker, KNOWN_LOCK_HOLDER)
                                                  : NULL_REFERENCE);
}

static void print_position(const struct position *position) {
    const struct method_name *method = cached(position->method);
    const struct class_info *class = cached(method->class_info);
    const char *file = class->source_file != 0 ? cached(class->source_file) : "Unknown Source";
    report("\tat %s.%s(%s", (const char *)cached(class->name), (const char *)cached(method->name),
           file);
    if (position->line != 0) report(":%u", position->line);
    report(")\n");
}

static void print_frames(const struct java_stack *stack) {
    uint32_t count = 0;
    for (struct frame frame = stack->top; frame.method != NULL; step_to_caller(stack, &frame)) {
        if (count++ >= MOST_FRAMES) continue;
        const struct position *position = first_position(&frame);
        for (; position != NULL; position = next_position(&frame, position))
            print_position(position);
    }
    if (count > MOST_FRAMES) report("\t... %lu more\n", count - MOST_FRAMES);
}

// True the first time for each object.
static bool remember(uint32_t *seen, reference object) {
    for (uint32_t i = 0; i < MOST_LOCKS && seen[i] != object.address; i++) {
        if (seen[i] != 0) continue;
        seen[i] = object.address;
        return true;
    }
    return false;
}

static void print_if_held(const struct thread *thread, uint32_t *seen, reference object) {
    if (is_null(object) || monitor_owner(object) != thread->number) return;
    if (!remember(seen, object)) return;
    print_monitor("locked", object);
    report("\n");
}

// A thin lock is on no list. The frame that took it keeps the object, unless that is a constant.
static void print_held_monitors(const struct thread *thread) {
    const struct java_stack *stack = &thread->stack;
    uint32_t seen[MOST_LOCKS] = {0};
    for (struct frame frame = stack->top; frame.method != NULL; step_to_caller(stack, &frame)) {
        const uint32_t *map = reference_map_of(&frame);
        for (uint32_t slot = 0; slot < frame.live_slots; slot++) {
            if (!map_has(map, slot)) continue;
            reference object = current_place((reference){stack_read(stack, frame.base + slot)});
            print_if_held(thread, seen, object);
        }
    }
    const reference *constants = cached(image()->constant_locks.address);
    for (uint32_t i = 0; i < image()->constant_locks.count; i++)
        print_if_held(thread, seen, constants[i]);
}

void dump_threads(void) {
    for (uint32_t number = 1; number <= thread_count(); number++) {
        const struct thread *thread = thread_with_number(number);
        if (thread->state == THREAD_UNUSED || thread->stack.address == 0) continue;
        report("\n");
        print_name(thread->roots.object);
        report(" priority %lu, %s\n", thread->priority, state_names[thread->state]);
        if (thread->stack.saves == 0) continue; // Its core did not halt.
        print_frames(&thread->stack);
        print_awaited(thread);
        print_park_blocker(thread);
        print_held_monitors(thread);
    }
}
