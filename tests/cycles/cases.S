// A case or more for each row of the tables of cycles in docs/architecture.md.
#include "harness.inc"

#define STACK 0x500000
#define HEAP 0x600000
#define CACHE_SPAN 0x2000 // addresses this far apart share a line of the instruction cache

// Slots that keep their values, and three to work in.
#define OBJECT 1
#define OTHER 2 // an object of another class
#define ARRAY 3
#define X 4
#define Y 5
#define Z 6

#define ABC(a, b, c) WITH(A, a) WITH(B, b) WITH(C, c)
#define SET(slot, value) OP(F_CONST, WITH(A, slot) WITH(LITERAL18, value))
#define PUSH(slot) OP(ALOAD, WITH(LOCAL, slot))
#define ALU(function) OP(F_ALU, ABC(Z, X, Y) WITH(ALU, ALU_##function))
#define FLOAT(operation) OP(F_FLOAT, ABC(Z, X, Y) WITH(ALU, FLOAT_##operation))
#define INDEX(label) WITH(F_POOL_INDEX, ((label) - pool) >> 2)
#define FIELD_OF(slot) ABC(Z, slot, 0) WITH(F_KIND, KIND_WORD) WITH(F_OFFSET, OBJECT_FIELDS)
#define GET(slot) OP(F_GETFIELD, FIELD_OF(slot))
#define LONG_FIELD WITH(KIND, KIND_LONG) WITH(OFFSET, OBJECT_FIELDS)
#define ELEMENT ABC(Z, ARRAY, 0) WITH(C_IS_LITERAL, 1) WITH(F_ELEMENT_KIND, KIND_WORD)
#define UNCHECKED_ELEMENT ELEMENT WITH(F_IN_BOUNDS, 1)
#define METHOD(label) WITH(METHOD, ((label) - methods + BYTECODE_BASE) / GRANULE_BYTES)
#define CALL(label) OP(F_INVOKE, WITH(A, LINK + 1) METHOD(label))
#define VIRTUAL(slot) OP(F_INVOKEVIRTUAL, WITH(A, LINK + 1) WITH(B, slot) WITH(F_VIRTUAL_INDEX, 1))
#define NATIVE(label, n) OP(INVOKENATIVE, WITH(WORDS, n) WITH(FUNCTION, ((label) - firmware) >> 2))
#define SMALL_DIVISION SET(X, 100) SET(Y, 7)
#define LARGE_DIVIDEND OP(F_GETSTATIC, WITH(A, X) INDEX(large))
#define NORMAL_NUMBERS OP(FCONST_2) OP(FSTORE, WITH(LOCAL, X)) COPY(Y, X)
#define CUSTOM(function, address) .insn i CUSTOM_0, CUSTOM_##function, zero, address, 0
#define COPY(to, from) OP(F_ADDI, WITH(A, to) WITH(B, from))
#define CHOOSE_RECEIVER(mask)                                                                      \
    COPY(X, OBJECT)                                                                                \
    OP(F_IFANY, WITH(A, COUNTER_SLOT) WITH(LITERAL8, mask) WITH(DISTANCE, 2))                      \
    COPY(X, OTHER)
#define ONE_OF_TWO_TARGETS andi t0, s0, 1; slli t0, t0, 3; la t1, 2f; add t0, t0, t1

    .option norelax
    .section .pool, "aw"
pool:
large:       .word 0x7fffffff
description: .word class, 16
references:  .word object, other, array

    .data
    .fill GRANULE_BYTES, 1, 1 // type tags
class:       .half -1; .byte 1, 0; .word empty_method
other_class: .half -1; .byte 1, 0; .word other_method
object:      .word class, 0, 0, 0
other:       .word other_class, 0, 0, 0
array:       .word class, 0, 2, 0, 0, 0, 0, 0

    .text
firmware:
    j reset
    .org TRAP_VECTORS + 4 * TRAP_ILLEGAL
    jr t1
just_return:
    ret
forget_lengths:
    CUSTOM(ACQUIRE, zero)
    ret
reset:
    li t0, STACK; csrw CSR_FRAME, t0; csrw CSR_DEPTH, zero
    CUSTOM(FILL, t0)
    li s10, HEAP; csrw CSR_STACK_LIMIT, s10; li s11, MEMORY_BYTES
    csrwi CSR_THREAD, 1

    .section .methods, "a"
methods:
empty_method: OP(ENTER, WITH(FRAME_SLOTS, 1)) OP(RETURN)
    .balign GRANULE_BYTES
other_method: OP(ENTER, WITH(FRAME_SLOTS, 1)) OP(RETURN)
    .balign GRANULE_BYTES
long_method: OP(ENTER, WITH(FRAME_SLOTS, 5) WITH(LINK_SLOT, 2)) OP(LRETURN, WITH(LINK_SLOT, 2))
    .balign GRANULE_BYTES
main:
    OP(ENTER, WITH(FRAME_SLOTS, 32) WITH(LINK_SLOT, LINK))
    OP(F_GETSTATIC, WITH(A, OBJECT) INDEX(references))
    OP(F_GETSTATIC, WITH(A, OTHER) INDEX(references + 4))
    OP(F_GETSTATIC, WITH(A, ARRAY) INDEX(references + 8))

ROW("Any that is not listed")
JAVA(0, 0, , OP(IADD))
JAVA(0, 0, , OP(IMUL))
JAVA(0, 0, , ALU(SHL))
JAVA(0, 0, , GET(OBJECT))
JAVA(0, 0, , OP(F_PUTFIELD, FIELD_OF(OBJECT)))
JAVA(0, 0, , OP(F_PUTVOLATILE, FIELD_OF(OBJECT)))
JAVA(0, 0, , OP(F_ARRAYLOAD, ELEMENT))
JAVA(0, 0, , OP(F_ARRAYSTORE, ELEMENT))
JAVA(0, 0, , OP(F_IFNEI, WITH(A, OBJECT) WITH(DISTANCE, 2)) OP(NOP))
JAVA(2, 0, , CALL(empty_method))
JAVA(3, 0, , CALL(getter)) // a result in slot 0 is not used by its return
RISCV(0, 0, , CODE(mul t0, t1, t2))
RISCV(0, 0, , CODE(csrrw t0, CSR_MSCRATCH, t1))
RISCV(1, 0, , jal just_return)
ROW("Plain long loads, stores, constants, sums and logic; `dup2`; two-word returns and results")
JAVA(0, 0, , OP(LLOAD, WITH(LOCAL, X)))
JAVA(0, 0, , OP(LSTORE, WITH(LOCAL, X)))
JAVA(0, 0, , OP(LCONST_1))
JAVA(0, 0, , OP(LADD))
JAVA(0, 0, , OP(LXOR))
JAVA(0, 0, , OP(DUP2))
JAVA(2, 0, , CALL(long_method))
JAVA(0, 0, , OP(RESULT, WITH(WORDS, 2)))
ROW("Plain 64-bit loads from memory, and array stores")
JAVA(0, 0, PUSH(OBJECT), OP(GETFIELD, LONG_FIELD))
JAVA(0, 0, PUSH(ARRAY) OP(ICONST_1), OP(LALOAD))
JAVA(0, 0, PUSH(ARRAY) OP(ICONST_1) OP(LCONST_1), OP(LASTORE))
ROW("Plain 64-bit field stores; `dup_x1`, `swap`")
JAVA(0, 0, PUSH(OBJECT) OP(LCONST_1), OP(PUTFIELD, LONG_FIELD))
JAVA(0, 0, , OP(DUP_X1))
JAVA(0, 0, , OP(SWAP))
ROW("Long shifts; `dup_x2`")
JAVA(0, 0, , OP(LSHL))
JAVA(0, 0, , OP(LSHR))
JAVA(0, 0, , OP(DUP_X2))
ROW("`lcmp`, `dup2_x1`")
JAVA(0, 0, , OP(LCMP))
JAVA(0, 0, , OP(DUP2_X1))
ROW("`lmul`, `dup2_x2`")
JAVA(0, 0, , OP(LMUL))
JAVA(0, 0, , OP(DUP2_X2))
ROW("Division, where the dividend has *n* more hexadecimal digits than the divisor; a minus sign on it counts as one")
JAVA(0, 0, SET(X, 7) SET(Y, 100000), ALU(DIV))
JAVA(0, 1, SMALL_DIVISION, ALU(DIV))
JAVA(0, 3, SET(X, -1000) SET(Y, 7), ALU(REM))
JAVA(0, 3, LARGE_DIVIDEND SET(Y, 100000), ALU(REM))
JAVA(0, 7, LARGE_DIVIDEND SET(Y, -7), ALU(DIV))
ROW("Division of 64 bits by 32")
RISCV(0, 0, CODE(csrwi CSR_HIGH, 1), CODE(.insn r CUSTOM_1, ARITHMETIC_DIVIDE, 0, t0, s0, s11))
ROW("A floating-point comparison")
JAVA(0, 0, , OP(FCMPL))
ROW("A floating-point sum, product, `f2d` or `d2f` that takes the [shortcut](floating-point.md#the-shortcut)")
JAVA(0, 0, NORMAL_NUMBERS, FLOAT(FADD))
JAVA(0, 0, OP(FCONST_1) OP(FCONST_2), OP(FMUL))
JAVA(1, 0, OP(FCONST_2), OP(F2D))
JAVA(1, 0, OP(DCONST_1), OP(D2F))
ROW("A float division or square root that takes it")
JAVA(0, 0, OP(FCONST_1) OP(FCONST_2), OP(FDIV))
JAVA(0, 0, NORMAL_NUMBERS, FLOAT(FSQRT))
ROW("A double division or square root that takes it")
JAVA(2, 0, OP(DCONST_1) OP(DCONST_1), OP(DDIV))
JAVA(0, 0, NORMAL_NUMBERS, FLOAT(DSQRT))
ROW("Any other floating-point operation, but a division or square root")
JAVA(0, 0, NORMAL_NUMBERS, FLOAT(FSUB)) // which cancels
JAVA(0, 0, OP(FCONST_0) OP(FCONST_2), OP(FMUL))
JAVA(1, 0, , OP(I2D))
JAVA(1, 0, , OP(D2I))
ROW("`checkcast`")
JAVA(0, 0, , OP(F_CHECKCAST, WITH(A, OBJECT) WITH(TYPE_TAG, 1)))
ROW("`instanceof`")
JAVA(0, 0, PUSH(OBJECT), OP(INSTANCEOF))
ROW("`f_storecheck`")
JAVA(0, 0, , OP(F_STORECHECK, ABC(OBJECT, ARRAY, 0)))
ROW("`aastore`")
JAVA(0, 0, PUSH(ARRAY) OP(ICONST_1) PUSH(OBJECT), OP(AASTORE))
ROW("`new`")
JAVA(0, 0, , OP(F_NEW, WITH(A, Z) INDEX(description)))
ROW("`newarray`")
JAVA(0, 0, SET(Z, 4), OP(F_NEWARRAY, WITH(A, Z) INDEX(description)))
ROW("A virtual or interface call")
JAVA(2, 0, , VIRTUAL(OBJECT))
JAVA(2, 0, CHOOSE_RECEIVER(1), VIRTUAL(X)) // two classes in turn
ROW("A call of C with *n* argument slots, counting none as one")
JAVA(1, 1, , NATIVE(just_return, 0))
JAVA(1, 5, , NATIVE(just_return, 5))
ROW("A volatile or uncached load, or an atomic other than `sc`")
JAVA(0, 0, , OP(F_GETVOLATILE, FIELD_OF(OBJECT)))
RISCV(0, 0, CODE(la t0, object + 8), CODE(amoadd.w t1, t1, (t0)))
ROW("`monitorenter`, `monitorexit`, `sc`")
JAVA(0, 0, OP(F_MONITORENTER, WITH(A, OBJECT)), OP(F_MONITOREXIT, WITH(A, OBJECT)))
RISCV(0, 0, CODE(la t0, object + 8), CODE(sc.w t1, t1, (t0)))
ROW("`acquire` and `fence`, once the stores have gone")
JAVA(0, 0, , OP(ACQUIRE))
RISCV(0, 0, , fence)
ROW("A trap, `mret`, writing `FRAME` or `DEPTH`")
RISCV(1, 0, CODE(la t1, 2f), ecall; 2:)
RISCV(0, 0, CODE(la t1, 2f; csrw CSR_MEPC, t1), mret; 2:)
RISCV(0, 0, , CODE(csrw CSR_DEPTH, zero))

ROW("Floating-point operands of 64 bits, and again for such a result")
JAVA(2, 0, , OP(DCMPG))
JAVA(5, 0, OP(DCONST_1) OP(DCONST_1), OP(DADD))
JAVA(5, 0, OP(DCONST_1) OP(DCONST_1), OP(DMUL))
ROW("A floating-point operation straight after another")
JAVA(8, 0, NORMAL_NUMBERS, FLOAT(FADD) FLOAT(FMUL))
ROW("Using a load's or a product's value in the next instruction")
JAVA(2, 0, , GET(OBJECT) COPY(Z, Z))
JAVA(2, 0, , ALU(MUL) COPY(Z, Z))
ROW("Using a quotient, a floating-point result or a CSR after *n* other instructions, up to 2")
JAVA(6, 0, SMALL_DIVISION, ALU(DIV) COPY(Z, Z))
JAVA(5, 0, NORMAL_NUMBERS, FLOAT(FADD) COPY(Z, Z))
RISCV(3, 1, , CODE(csrr t0, CSR_CYCLE; nop; mv t1, t0))
RISCV(4, 2, , CODE(csrr t0, CSR_CYCLE; nop; nop; mv t1, t0))
ROW("Loading a word that was stored one or two instructions earlier")
JAVA(2, 0, GET(OBJECT), OP(F_PUTFIELD, FIELD_OF(OBJECT)) GET(OBJECT))
ROW("A wrong prediction")
RISCV(2, 0, CODE(ONE_OF_TWO_TARGETS), jr t0; 2: j 3f; nop; j 3f; 3:)
ROW("A wrong prediction of a virtual call")
JAVA(5, 0, GET(OTHER) CHOOSE_RECEIVER(-2), VIRTUAL(X)) // another class in the last run
ROW("A miss in the data cache")
JAVA(1, 0, OP(ACQUIRE), GET(OBJECT))
JAVA(1, 0, OP(ACQUIRE), OP(F_ARRAYLOAD, ELEMENT)) // and none in the length cache
ROW("A miss in the length cache")
JAVA(1, 0, NATIVE(forget_lengths, 0) OP(F_ARRAYLOAD, UNCHECKED_ELEMENT), OP(F_ARRAYLOAD, ELEMENT))
ROW("A miss in the instruction cache")
RISCV(2, 0, jal evicting_function, jal evicted_function)
ROW("Spilling or filling *n* slots; an `enter` that spills then runs again")
RISCV(1, 9, CODE(li t0, STACK + 4 * 9; CUSTOM(FILL, t0)), CUSTOM(SPILL, t0))
RISCV(1, 9, CODE(li t0, STACK + 4 * 9), CUSTOM(FILL, t0))

    .section .methods
    OP(RETURN, WITH(LINK_SLOT, LINK))
    .balign GRANULE_BYTES
getter:
    OP(ENTER, WITH(FRAME_SLOTS, 2) WITH(LINK_SLOT, 1))
    OP(F_GETSTATIC, INDEX(large))
    OP(F_RETURN, WITH(F_RESULT_WORDS, 1) WITH(LINK_SLOT, 1))

    .text
    call main
    li t0, IO_BASE
    .irp byte, CHANNEL_EXIT, 2, EXIT_REASON_EXIT, 0
    li t1, \byte
    sw t1, IO_CONSOLE_SEND(t0)
    .endr
    j .

    .org CACHE_SPAN - GRANULE_BYTES
evicted_function:
    ret
    .org 2 * CACHE_SPAN - GRANULE_BYTES + 4
evicting_function:
    ret
