/* Where a random program lies. The C preprocessor fills in the addresses. */
#include "isa_constants.h"
ENTRY(linux_start)
SECTIONS {
    .text RESET_ADDRESS : { *(.text) }
    .pool POOL_BASE : { *(.pool) }
    .methods BYTECODE_BASE : { *(.methods) }
    .data CODE_LIMIT : { *(.data) }
}
