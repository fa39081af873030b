/* The firmware's place in memory, below POOL_BASE. The C preprocessor runs over this file. */
#include "isa_constants.h"

ENTRY(reset)

PHDRS {
    code PT_LOAD;
    shared PT_LOAD;
}

SECTIONS {
    .text RESET_ADDRESS : {
        KEEP(*(.text.reset))

        /* What can hold up any thread at any time. The instruction cache is direct-mapped, so side
           by side these do not evict each other. */
        *(.text.serve_interrupts .text.answer_handshake .text.note_pause .text.retire_allocation_*)
        *(.text.stack_save .text.stack_restore .text.method_at .text.site_of .text.reference_map_of)
        *(.text.give_roots .text.begin_scan .text.scan_frame .text.make_grey .text.mark_range)
        *(.text.on_write_barrier .text.write_barrier .text.on_allocate .text.refill_from_new_chunk)
        *(.text.obtain_memory .text.take_free_run .text.free_bytes .text.link_run)
        *(.text.preempt_if_due .text.switch_to_best_thread .text.unlock_scheduler .text.plan*)
        *(.text.end_blocking .text.adopt_collector_phase .text.enqueue .text.dequeue .text.*_ready*)
        *(.text.*_timer .text.fill_hole)

        KEEP(*(.text.native_*))
        *(.text .text.*)
    } :code

    .rodata : { *(.rodata .rodata.* .srodata .srodata.*) } :code

    /* Variables are shared between cores, whose caches are not coherent (M6). */
    .data ALIGN(GRANULE_BYTES) + UNCACHED : { *(.data .data.* .sdata .sdata.*) } :shared
    .bss : { *(.sbss .sbss.* .bss .bss.* COMMON) } :shared

    /* What is private to a core, or written only at boot. It starts as junk. */
    .cached ALIGN(GRANULE_BYTES) - UNCACHED (NOLOAD) : { *(.cached) } :NONE
    ASSERT(. <= POOL_BASE, "The firmware does not fit below POOL_BASE")

    .tls : { *(.tdata .tdata.* .tbss .tbss.*) } :NONE
    ASSERT(SIZEOF(.tls) == 0, "The firmware has no thread-local storage: tp is the current thread")

    /DISCARD/ : { *(.eh_frame .eh_frame_hdr) }
}
