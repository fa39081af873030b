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
