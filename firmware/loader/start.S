// Where a board's cores start after a reset. All but the first wait for the restart.
#include "isa_constants.h"

    .section .text.start
    .global _start
_start:
    csrr    t0, CSR_MHARTID
    li      sp, MEMORY_BYTES
    beqz    t0, load_program
1:  wfi
    j       1b
