/* The boot ROM, which has code and constants only. The makefile defines SIZE_LIMIT. */
SECTIONS {
    .text 0 : { KEEP(*(.text.start)) *(.text* .rodata* .srodata*) }
    ASSERT(. <= SIZE_LIMIT, "the loader does not fit into the boot ROM")
}
