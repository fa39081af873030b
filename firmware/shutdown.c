#include "shutdown.h"

#include <stdarg.h>
#include <stdio.h>

#include "console.h"
#include "gc/collector.h"
#include "thread_dump.h"
#include "threads/scheduler.h"

#define EXIT_CODE_USAGE 2
#define EXIT_CODE_STUCK 124
#define EXIT_CODE_FAULT 125
#define HALTING_CYCLES 1000000U // A core that takes longer than this to halt is stuck itself.
#define LONGEST_LINE 200

static uint32_t is_shutting_down;
static uint32_t halted_cores; // a mask

static _Noreturn void halt(void) {
    fetch_and_or((uint32_t)&halted_cores, 1U << core_number());
    for (;;) {
        *device(IO_SIGNAL_CLEAR) = 1U << core_number();
        wait_for_interrupt();
    }
}

_Noreturn void halt_for_shutdown(void) {
    stack_save();
    halt();
}

// Only the first core to come here returns.
static void begin_shutdown(void) {
    if (fetch_and_set((uint32_t)&is_shutting_down, true)) halt();
    ask_all_cores(REQUEST_HALT);
}

static _Noreturn void finish_shutdown(uint32_t reason, uint32_t code) {
    const uint8_t last_words[] = {reason, code};
    console_write_last(CHANNEL_STATISTICS, &collector_statistics, sizeof collector_statistics);
    console_write_last(CHANNEL_EXIT, last_words, sizeof last_words);
    halt();
}

static void report_list(const char *format, va_list arguments) {
    static char line[LONGEST_LINE] LARGE;
    int length = vsnprintf(line, sizeof line, format, arguments);
    console_write_last(CHANNEL_ERROR, line, smaller(length, sizeof line - 1));
}

void report(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report_list(format, arguments);
    va_end(arguments);
}

_Noreturn void exit_program(uint32_t code) {
    begin_shutdown();
    finish_shutdown(EXIT_REASON_EXIT, code);
}

static void wait_for_other_cores(void) {
    uint64_t deadline = cycles() + HALTING_CYCLES;
    uint32_t others = all_cores() & ~(1U << core_number());
    while (read_shared(halted_cores) != others && cycles() < deadline) continue;
}

_Noreturn void exit_with_thread_dump(uint32_t reason) {
    stack_save();
    begin_shutdown();
    wait_for_other_cores();
    acquire();
    if (reason == EXIT_REASON_DEADLOCK) report("cortado: deadlock: no thread can ever run again\n");
    dump_threads();
    finish_shutdown(reason, EXIT_CODE_STUCK);
}

_Noreturn void exit_with_oversized_heap(uint32_t most_bytes) {
    begin_shutdown();
    report("cortado: --heap is too large: this program leaves room for %luk\n", most_bytes / 1024);
    finish_shutdown(EXIT_REASON_EXIT, EXIT_CODE_USAGE);
}

_Noreturn void panic(const char *format, ...) {
    begin_shutdown();
    report("cortado: fault in the firmware on core %lu: ", core_number());
    va_list arguments;
    va_start(arguments, format);
    report_list(format, arguments);
    va_end(arguments);
    report("\n");
    finish_shutdown(EXIT_REASON_FAULT, EXIT_CODE_FAULT);
}
