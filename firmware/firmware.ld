/* The firmware's place in memory, below POOL_BASE. The C preprocessor runs over this file. */
#include "isa_constants.h"

ENTRY(reset)

PHDRS {
    urgent_code PT_LOAD;
    variables PT_LOAD;
    large_variables PT_LOAD;
    other_code PT_LOAD;
}

/* Only the start of memory stays on the chip, so what can hold up any thread at any time comes
   first. Variables are shared between cores, whose caches are not coherent (M6). */
SECTIONS {
    /* The instruction cache is direct-mapped, so what runs together lies side by side. */
    .text.urgent RESET_ADDRESS : {
        KEEP(*(.text.reset))
        *(.text.on_allocate) /* within the linker's TRAP_CODE_BYTES */
        KEEP(*(.text.native_System_nanoTime .text.native_Processor_* .text.native_Scheduler_park))
        *threads/interrupts.c.o(.text.*)
        *gc/handshake.c.o(.text.*)
        *gc/roots.c.o(.text.*_roots .text.begin_scan* .text.scan_frame* .text.*_watermark .text.visit*)
        *(.text.stack_save* .text.stack_load .text.stack_restore)
        *(.text.method_at .text.site_of .text.reference_map_of .text.mark_range)
        *gc/barriers.c.o(.text.*)
        *gc/holes.c.o(.text.take_*)
        *gc/allocate.c.o(.text.refill_* .text.*_allocating_black .text.mark_kept_chunk)
        *gc/supply.c.o(.text.obtain_*)
        *gc/pacing.c.o(.text.watch* .text.request_cycle*)
        *gc/free_runs.c.o(.text.take_* .text.cut* .text.add* .text.link_run .text.free_run_bytes .text.are_*)
        *gc/greys.c.o(.text.hand_in_greys .text.split .text.take_packet .text.push_*)
        *gc/move.c.o(.text.*)
        *threads/scheduler.c.o(.text.*)
        *threads/queues.c.o(.text.*)
        *threads/timers.c.o(.text.*)
        *threads/event.c.o(.text.*)
        *threads/sleep.c.o(.text.*)
    } :urgent_code

    .data ALIGN(GRANULE_BYTES) + UNCACHED : { *(.data .data.* .sdata .sdata.*) } :variables
    .bss : { *(.sbss .sbss.* .bss COMMON) } :variables

    /* What is private to a core, or written only at boot. It starts as junk. */
    .cached ALIGN(GRANULE_BYTES) - UNCACHED (NOLOAD) : { *(.cached) } :NONE
    ASSERT(. <= RESIDENT_BYTES, "The firmware's urgent part does not stay on the chip")

    .bss.large ALIGN(GRANULE_BYTES) + UNCACHED : { *(.bss.*) } :large_variables

    .text ALIGN(GRANULE_BYTES) - UNCACHED : { KEEP(*(.text.native_*)) *(.text .text.*) } :other_code
    .rodata : { *(.rodata .rodata.* .srodata .srodata.*) } :other_code
    .idle (NOLOAD) : { *(.idle) } :NONE
    ASSERT(. <= POOL_BASE, "The firmware does not fit below POOL_BASE")

    .tls : { *(.tdata .tdata.* .tbss .tbss.*) } :NONE
    ASSERT(SIZEOF(.tls) == 0, "The firmware has no thread-local storage: tp is the current thread")

    /DISCARD/ : { *(.eh_frame .eh_frame_hdr) }
}
