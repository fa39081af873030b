#include "actions.h"

#include <glib.h>
#include <inttypes.h>

#include "fail.h"
#include "host/engine.h"
#include "host/progress.h"
#include "program.h"
#include "races.h"
#include "write_history.h"

static bool is_verifying, finds_races;

void actions_start(const struct options *options) {
    is_verifying = options->verify;
    finds_races = options->races != RACES_NONE;
    races_start(options->races);
}

// Lines are exact only at -O0, so the instruction is given too.
static char *describe_origin(struct origin origin) {
    return g_strdup_printf("by \"%s\" at %s, instruction %06x", thread_name(origin.moment.identity),
                           describe_line(origin.pc), origin.pc);
}

G_GNUC_PRINTF(1, 2) static _Noreturn void violation(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    progress_hide(false);
    fail_internally("the Java memory model is broken near cycle %" PRIu64 ": %s", engine_cycle(),
                    message);
}

static _Noreturn void wrong_value(const struct access *access, uint64_t value, const char *why) {
    violation("a use of %s gives 0x%" PRIx64 ", where main memory has 0x%" PRIx64
              "\n  use %s\n  %s",
              describe_variable(access), value,
              get_bytes(main_memory.bytes + access->address, access->bytes),
              describe_origin(origin_of(access)), why);
}

static void check_stale_use(const struct access *access, uint64_t value) {
    if (is_verifying && access->is_volatile) {
        wrong_value(access, value, "is volatile, and so must read and load the latest write");
    }
    struct missed_writes missed = history_find_missed(access, value);
    if (is_verifying && missed.hiding) {
        wrong_value(access, value,
                    missed.hiding->writer == WRITER_ALLOCATOR
                        ? "has a value that was loaded before its object was allocated"
                        : g_strdup_printf("has a value that was loaded before the write %s,\n"
                                          "  which happens before the use",
                                          describe_origin(missed.hiding->origin)));
    }
    if (missed.latest) races_note_stale_read(access, missed.latest->origin);
}

// The library's lock-free code often follows a volatile write with fences and a plain read.
static void acquire_if_library(const struct access *access) {
    const struct synchronizer *variable = find_synchronizer(access->address);
    if (variable && code_kind_at(access->pc) == CODE_OF_LIBRARY) {
        acquire(access->thread, &variable->clock, ORDER_OF_PROGRAM);
    }
}

void use_action(const struct access *access, uint64_t value) {
    if (access->is_volatile) {
        const struct synchronizer *variable = find_synchronizer(access->address);
        if (variable) acquire(access->thread, &variable->clock, BOTH_ORDERS);
    } else if (finds_races) {
        acquire_if_library(access);
        races_note_access(access, false);
    }
    // No write comes after the latest, so none can hide it.
    if (value != get_bytes(main_memory.bytes + access->address, access->bytes)) {
        check_stale_use(access, value);
    }
}

void write_action(const struct access *access) {
    struct origin origin = origin_of(access);
    history_add(WRITER_PROGRAM, &origin, access->address, access->bytes);
    if (access->is_volatile) {
        release(access->thread, &synchronizer_at(access->address)->clock);
    } else {
        races_note_access(access, true);
    }
}

void lock_action(struct thread *thread, uint32_t pc, struct synchronizer *monitor, unsigned count) {
    if (is_verifying && monitor->hold_count > 0 && monitor->holder != thread) {
        violation("a lock %s takes a monitor that \"%s\" has not unlocked",
                  describe_origin((struct origin){moment_of(thread), pc}),
                  thread_name(monitor->holder->identity));
    }
    monitor->holder = thread;
    monitor->hold_count += count;
    bool is_incidental = finds_races && code_kind_at(pc) == CODE_OF_BOOKKEEPING;
    acquire(thread, &monitor->clock, is_incidental ? ORDER_OF_HARDWARE : BOTH_ORDERS);
}

void unlock_action(struct thread *thread, struct synchronizer *monitor, unsigned count) {
    if (monitor->holder != thread || monitor->hold_count == 0) return;
    monitor->hold_count -= count;
    if (monitor->hold_count == 0) release(thread, &monitor->clock);
}
