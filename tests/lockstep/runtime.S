// What a random program runs on: start-up, interrupts at random times, and a handler that goes on
// after every trap. The same file also runs under QEMU's Linux emulation, from linux_start.
#include "isa_constants.h"

#define STACKS 0x500000
#define STACK_BYTES 0x2000
#define HEAPS 0x1000000
#define HEAP_SHIFT 21
#define BUFFER_BYTES 512
#define FIRST_FOLDED_OPCODE 0xd1

// Each core's own words, to which mscratch points.
#define SAVED_T1 0
#define SAVED_T2 4
#define SAVED_T3 8
#define RANDOM 12
#define OWN_SHIFT 4

.option norelax

.macro custom function, address
    .insn i CUSTOM_0, \function, zero, \address, 0
.endm

.macro uncached pointer
    li t0, UNCACHED
    or \pointer, \pointer, t0
.endm

// What a thread switch does. Interrupts are off, since their handler does the same.
.macro reload_window frame, end
    csrci CSR_MSTATUS, MSTATUS_INTERRUPTS
    csrr \frame, CSR_FRAME
    csrr \end, CSR_DEPTH
    slli \end, \end, 2
    add \end, \end, \frame
    custom CUSTOM_SPILL, \end
    csrw CSR_FRAME, \frame
    sub \frame, \end, \frame
    srli \frame, \frame, 2
    csrw CSR_DEPTH, \frame
    custom CUSTOM_FILL, \end
.endm

.macro vector cause, handler
    .text 0
    .org TRAP_VECTORS + 4 * \cause
    j trap_\cause
    .text 1
trap_\cause:
    csrrw t0, CSR_MSCRATCH, t0
    sw t1, SAVED_T1(t0)
    sw t2, SAVED_T2(t0)
    sw t3, SAVED_T3(t0)
    csrr t1, CSR_MTVAL
    csrr t2, CSR_MTVAL2
    j \handler
.endm

    .text 0
firmware:
    j reset
    vector TRAP_ILLEGAL, skip
    vector TRAP_MISALIGNED, skip
    vector TRAP_INTERRUPT, interrupt
    vector TRAP_SAFEPOINT, safepoint
    vector TRAP_NULL, throw
    vector TRAP_BOUNDS, throw
    vector TRAP_DIVIDE, throw
    vector TRAP_CAST, throw
    vector TRAP_STORE_CHECK, pass_check
    vector TRAP_ARRAY_LENGTH, throw
    vector TRAP_ALLOCATE, refill
    vector TRAP_STACK, overflow
    vector TRAP_INITIALIZE, initialize
    vector TRAP_LOCK, pass_check
    vector TRAP_UNLOCK, pass_check
    vector TRAP_WRITE_BARRIER, pass_barrier
    vector TRAP_LOAD_BARRIER, pass_barrier

// Handlers may use t1 to t3, and find the trap's values in t1 and t2.

// A folded bytecode is skipped. A plain one would leave the stack wrong, so the program goes on at
// the next nop, which a settop follows.
throw:
    csrr t1, CSR_MEPC
    lbu t2, (t1)
    li t3, FIRST_FOLDED_OPCODE
    bltu t2, t3, find_nop
skip:
    csrr t1, CSR_MEPC
    addi t1, t1, 4
    j resume_at_t1
overflow:
    addi t1, ra, -4
find_nop:
    addi t1, t1, 4
    lw t2, (t1)
    bnez t2, find_nop
resume_at_t1:
    csrw CSR_MEPC, t1
resume:
    lw t1, SAVED_T1(t0)
    lw t2, SAVED_T2(t0)
    lw t3, SAVED_T3(t0)
    csrrw t0, CSR_MSCRATCH, t0
    mret

pass_check:
    csrwi CSR_PASS, PASS_CHECK
    j resume

pass_barrier:
    csrwi CSR_PASS, PASS_CHECK | PASS_BARRIER
    j resume

initialize:
    li t2, 1
    sb t2, (t1)
    j resume

refill:
    li t2, BUFFER_BYTES
    bgtu t1, t2, throw
    mv s10, s11
    add s11, s11, t2
    mv t1, s10
1:  custom CUSTOM_ZERO, t1
    addi t1, t1, GRANULE_BYTES
    bne t1, s11, 1b
    j resume

// Turns the barriers on or off, and sometimes empties the window.
safepoint:
    lbu t1, RANDOM + 3(t0)
    sltiu t2, t1, 64
    csrw CSR_WRITE_BARRIER, t2
    andi t2, t1, 0x30
    sub t3, s10, t2
    csrw CSR_FRESH_END, t3
    addi t3, t3, -BUFFER_BYTES / 4
    csrw CSR_FRESH_START, t3
    andi t2, t1, 3
    li t3, HEAPS / 2
    mul t2, t2, t3
    csrw CSR_MOVING_START, t2
    andi t3, t1, 4
    slli t3, t3, HEAP_SHIFT
    add t2, t2, t3
    csrw CSR_MOVING_END, t2
    andi t1, t1, 0x18
    bnez t1, interrupt
    reload_window t1, t2

// Sets the alarm to a random time, up to 2048 cycles away for each core that shares the bus.
interrupt:
    lw t1, RANDOM(t0)
    li t2, 1103515245
    mul t1, t1, t2
    addi t1, t1, 1235
    sw t1, RANDOM(t0)
    srli t1, t1, 21
    li t3, IO_BASE
    lw t2, IO_CORE_COUNT(t3)
    mul t1, t1, t2
    csrr t2, CSR_CYCLE
    add t1, t1, t2
    csrr t2, CSR_MHARTID
    slli t2, t2, 2
    add t2, t2, t3
    sw t1, IO_ALARM(t2)
    li t1, 1
    csrr t2, CSR_MHARTID
    sll t1, t1, t2
    sw t1, IO_SIGNAL_CLEAR(t3)
    j resume

reset:
    csrr t0, CSR_MHARTID
    slli t1, t0, OWN_SHIFT
    la t2, own_words
    add t2, t2, t1
    csrw CSR_MSCRATCH, t2
    csrr t1, CSR_CYCLE
    sw t1, RANDOM(t2)
    addi t1, t0, 1
    csrw CSR_THREAD, t1
    csrw CSR_WRITE_BARRIER, zero
    csrw CSR_MOVING_START, zero
    csrw CSR_MOVING_END, zero
    csrw CSR_FRESH_START, zero
    csrw CSR_FRESH_END, zero
    csrw CSR_PASS, zero
    slli s10, t0, HEAP_SHIFT
    li t1, HEAPS
    add s10, s10, t1
    mv s11, s10
    slli t1, t0, 16
    li t2, STACKS
    add t1, t1, t2
    csrw CSR_FRAME, t1
    csrw CSR_DEPTH, zero
    custom CUSTOM_FILL, t1
    li t2, STACK_BYTES
    add t1, t1, t2
    csrw CSR_STACK_LIMIT, t1
    li t1, 1
    sll t1, t1, t0
    li t2, IO_BASE
    sw t1, IO_SIGNAL_SET(t2)
    csrsi CSR_MSTATUS, MSTATUS_INTERRUPTS
start_program:
    la gp, data + 2048
    j program

    .globl linux_start
linux_start:
    sw sp, is_linux, t0
    j start_program

// Writes the data to standard output, and exits.
print_data:
    la a1, data
    la a2, data_end
    lw t0, is_linux
    bnez t0, print_on_linux
    csrci CSR_MSTATUS, MSTATUS_INTERRUPTS
    li t0, IO_BASE
1:  li t1, CHANNEL_OUTPUT
    sw t1, IO_CONSOLE_SEND(t0)
    li t1, 128
    sw t1, IO_CONSOLE_SEND(t0)
    add t2, a1, t1
2:  lbu t1, (a1)
    sw t1, IO_CONSOLE_SEND(t0)
    addi a1, a1, 1
    bne a1, t2, 2b
    bltu a1, a2, 1b
    j exit

print_on_linux:
    sub a2, a2, a1
    li a0, 1
    li a7, 64 // write
    ecall
    li a0, 0
    li a7, 93 // exit
    ecall

// The last core to come here ends the run.
finish:
    csrci CSR_MSTATUS, MSTATUS_INTERRUPTS
    la t0, finished_cores
    li t1, 1
    amoadd.w t1, t1, (t0)
    addi t1, t1, 1
    li t0, IO_BASE
    lw t2, IO_CORE_COUNT(t0)
    bne t1, t2, 1f
exit:
    .irp byte, CHANNEL_EXIT, 2, EXIT_REASON_EXIT, 0
    li t1, \byte
    sw t1, IO_CONSOLE_SEND(t0)
    .endr
1:  csrsi CSR_MSTATUS, MSTATUS_INTERRUPTS
    wfi
    j 1b

    .data
    .balign GRANULE_BYTES
own_words: .zero MAX_CORES << OWN_SHIFT
is_linux: .word 0
finished_cores: .word 0
