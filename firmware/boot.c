// From reset to the first Java method. Core 0 sets up what is shared; every core then idles.
#include "gc/collector.h"
#include "shutdown.h"
#include "system_memory.h"
#include "threads/monitor.h"
#include "threads/scheduler.h"
#include "traps.h"

static struct core cores[MAX_CORES] CACHED;

// Each holds a C stack, which start.S already uses, and above it a thread.
uint8_t idle_threads[MAX_CORES][1 << IDLE_THREAD_SHIFT]
    __attribute__((section(".idle"), aligned(GRANULE_BYTES)));

static void start_core(uint32_t number) {
    this_core = &cores[number];
    *this_core = (struct core){0};
    allocation_top = allocation_end = 0;
    write_csr(CSR_MSTATUS, 0);
    write_csr(CSR_PASS, 0);
    write_csr(CSR_WRITE_BARRIER, 0);
    write_csr(CSR_MOVING_START, 0);
    write_csr(CSR_MOVING_END, 0);
    write_csr(CSR_FRESH_START, 0);
    write_csr(CSR_FRESH_END, 0);
    become_idle_thread(address_of(idle_threads[number]));
}

static void start_runtime(void) {
    if (image()->magic != IMAGE_MAGIC) panic("there is no Java program in this image");
    uint32_t heap_start = heap_initialize();
    system_memory_initialize((struct range){image()->free_start, heap_start});
    monitors_initialize();
    *device(IO_CONSOLE_LISTENERS) = 1;
    start_main_thread();
    start_collector();
}

_Noreturn void boot(uint32_t number) {
    start_core(number);
    if (number == 0) start_runtime();
    for (;;) {
        help_marking();
        wait_for_interrupt();
        serve_interrupts();
        if (nothing_can_ever_run()) exit_with_thread_dump(EXIT_REASON_DEADLOCK);
    }
}
