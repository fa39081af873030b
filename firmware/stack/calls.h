// From C into Java. No C frame ever lies under a Java frame: C can only hand over for good.
#ifndef CORTADO_CALLS_H
#define CORTADO_CALLS_H

#include "object.h"

// Leaves C, handles and all, and calls the static method at `code` with `count` ints, as if the
// bytecode at mepc had. It must return nothing, and returns to the bytecode after that one.
_Noreturn void call_java(uint32_t code, uint32_t count, uint32_t first, uint32_t second);

// Calls one of the KNOWN_THROW methods that take no argument.
static inline _Noreturn void throw_known(enum known_item method) {
    call_java(known(method), 0, 0, 0);
}

// The instruction's address leads to the message.
static inline _Noreturn void throw_null_pointer(void) {
    call_java(known(KNOWN_THROW_NULL), 1, read_csr(CSR_MEPC), 0);
}

_Noreturn void throw_stack_overflow(void);

// Starts the current thread's first frame, with the argument unless it is null.
_Noreturn void call_first_method(uint32_t code, reference argument, void (*on_return)(void));

// The bytecode athrow.
_Noreturn void native_athrow(reference exception);

#endif
