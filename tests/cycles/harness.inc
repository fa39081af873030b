// Assembler macros for cases.S, which times pieces of code for run.sh.
#include "isa_constants.h"

#define FIELD(name, lowest, width, meaning) .equ FIELD_##name, lowest; .equ WIDTH_##name, width
#include "fields.def"
#define OPCODE(name, number, effect, unit) .equ OP_##name, number
#include "opcodes.def"

// A bytecode is written OP(IINC, WITH(LOCAL, 3) WITH(INCREMENT, 1)), or OP(IADD).
#define WITH(field, value) + (((value) & ((1 << WIDTH_##field) - 1)) << FIELD_##field)
#define OP(name, ...) .word OP_##name __VA_ARGS__;

// The cases below it, up to the next, are of the manual's row with this text.
#define ROW(text)

// A case runs again and again, until the caches and predictors know it. The last run counts.
// `others` is the cycles that the timed code takes besides the row's, and `n` is the row's own.
#define RUNS 16
#define COUNTER_SLOT 0
#define LINK 15

#define JAVA(others, n, setup, timed)                                                              \
    .section .methods;                                                                             \
    OP(F_CONST, WITH(A, COUNTER_SLOT) WITH(LITERAL18, RUNS))                                       \
1:  OP(SETTOP, WITH(LOCAL, LINK + 7))                                                              \
    setup;                                                                                         \
    .fill 8, 4, OP_NOP;                                                                            \
    FROM(others, n, __LINE__) OP(NOP) timed; TO(__LINE__) OP(NOP)                                  \
    OP(IINC, WITH(LOCAL, COUNTER_SLOT) WITH(INCREMENT, -1))                                        \
    OP(F_IFNEI, WITH(A, COUNTER_SLOT) WITH(DISTANCE, (1b - .) >> 2))

#define RISCV(others, n, setup, timed)                                                             \
    .text;                                                                                         \
    li s0, RUNS;                                                                                   \
1:  setup;                                                                                         \
    .rept 8; nop; .endr;                                                                           \
    FROM(others, n, __LINE__) nop; timed; TO(__LINE__) nop;                                        \
    addi s0, s0, -1;                                                                               \
    bnez s0, 1b

// Keeps a macro from taking the commas in RISC-V code for its own.
#define CODE(...) __VA_ARGS__

#define FROM(others, n, line) FROM_LABEL(others, n, line)
#define FROM_LABEL(others, n, line) from_##line##_##others##_##n:
#define TO(line) TO_LABEL(line)
#define TO_LABEL(line) to_##line:
