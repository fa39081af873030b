// All that C cannot say: reset, the trap vectors, and jumps that change the C stack.
//
// gp points to the core and tp to the thread. A thread's C stack lies just below its struct, and
// is empty whenever bytecode runs.
#include "core.h"
#include "isa_constants.h"

    .section .text.reset, "ax"
    .option norelax
    .global reset
reset:
    csrr a0, CSR_MHARTID
    slli t0, a0, IDLE_THREAD_SHIFT
    la   sp, idle_threads + C_STACK_BYTES
    add  sp, sp, t0
    j    boot

.macro vector cause, target
    .org TRAP_VECTORS + 4 * \cause
    j    \target
.endm

    vector TRAP_ILLEGAL,       on_illegal_instruction
    vector TRAP_MISALIGNED,    on_misaligned_access
    vector TRAP_INTERRUPT,     preempt_c
    vector TRAP_SAFEPOINT,     trap_serve_interrupts
    vector TRAP_NULL,          on_null
    vector TRAP_BOUNDS,        on_bounds
    vector TRAP_DIVIDE,        on_divide
    vector TRAP_CAST,          on_cast
    vector TRAP_STORE_CHECK,   trap_on_store_check
    vector TRAP_ARRAY_LENGTH,  on_array_length
    vector TRAP_ALLOCATE,      trap_on_allocate
    vector TRAP_STACK,         trap_stack
    vector TRAP_INITIALIZE,    trap_on_initialize
    vector TRAP_LOCK,          trap_on_lock
    vector TRAP_UNLOCK,        trap_on_unlock
    vector TRAP_WRITE_BARRIER, trap_on_write_barrier
    vector TRAP_LOAD_BARRIER,  trap_on_load_barrier

// Calls a handler, then retries the bytecode. Bytecode leaves nothing in the registers to save.
.macro call_and_retry handler
trap_\handler:
    jal  \handler
    csrr t1, CSR_MEPC
    jr   t1
.endm

    call_and_retry serve_interrupts
    call_and_retry on_store_check
    call_and_retry on_allocate
    call_and_retry on_initialize
    call_and_retry on_lock
    call_and_retry on_unlock
    call_and_retry on_write_barrier
    call_and_retry on_load_barrier

// The one trap with a live register: ra, which `enter` has yet to put in the link word.
trap_stack:
    csrr s0, CSR_MEPC
    mv   s1, ra
    mv   a0, ra
    jal  on_stack_limit
    mv   ra, s1
    jr   s0

// A method whose link word has been hijacked returns here.
    .global return_at_watermark
return_at_watermark:
    jal  on_watermark
    jr   a0

// jump_to_java(a0: the exception that a landing takes, a1: where to, a2: the return address)
    .global jump_to_java
jump_to_java:
    li   t1, UNCACHED
    sub  sp, tp, t1
    mv   ra, a2
    jr   a1

.macro each_register operation, registers:vararg
    .set offset, 0
    .irp register, \registers
    \operation \register, offset(sp)
    .set offset, offset + 4
    .endr
.endm

#define CALLEE_SAVED ra, s0, s1, s2, s3, s4, s5, s6, s7, s8, s9
#define CALLER_SAVED ra, t0, t1, t2, t3, t4, t5, t6, a0, a1, a2, a3, a4, a5, a6, a7, s10, s11

// switch_c_stack(a0: where to keep this sp, a1: the sp to go on with)
    .global switch_c_stack
switch_c_stack:
    addi sp, sp, -SWITCH_FRAME_BYTES
    each_register sw, CALLEE_SAVED
    sw   sp, (a0)
    mv   sp, a1
    each_register lw, CALLEE_SAVED
    addi sp, sp, SWITCH_FRAME_BYTES
    ret

// An interrupt between begin_preemptible() and end_preemptible().
preempt_c:
    addi sp, sp, -80
    each_register sw, CALLER_SAVED
    jal  on_preemption
    each_register lw, CALLER_SAVED
    addi sp, sp, 80
    mret
