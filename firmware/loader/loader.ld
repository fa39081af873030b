/* The boot ROM, which has code and constants only. The makefile defines BOOT_ROM_BYTES. */
SECTIONS {
    .text 0 : { KEEP(*(.text.start)) *(.text* .rodata* .srodata*) }
    ASSERT(. <= BOOT_ROM_BYTES, "the loader does not fit into the boot ROM")
}
