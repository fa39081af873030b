// The checks that the hardware makes, turned into calls of Java methods.
#include "traps.h"

#include "shutdown.h"
#include "stack/calls.h"
#include "threads/thread.h"

// The value of class_initialization.state once the initialiser has returned.
#define CLASS_INITIALIZED 3
#define CLASS_INITIALIZING_IN(thread_number) ((thread_number) << 2 | 1)

_Noreturn void on_illegal_instruction(void) {
    panic("illegal instruction at 0x%lx", read_csr(CSR_MEPC));
}

_Noreturn void on_misaligned_access(void) {
    panic("misaligned access at 0x%lx", read_csr(CSR_MEPC));
}

_Noreturn void on_null(void) { throw_null_pointer(); }

_Noreturn void on_divide(void) { throw_known(KNOWN_THROW_DIVIDE); }

_Noreturn void on_bounds(void) {
    call_java(known(KNOWN_THROW_BOUNDS), 2, trap_value(), second_trap_value());
}

_Noreturn void on_array_length(void) {
    call_java(known(KNOWN_THROW_ARRAY_LENGTH), 1, trap_value(), 0);
}

// The class that a checkcast tests for, or 0 if the image does not say.
static uint32_t tested_class(uint32_t instruction) {
    const struct type_test *tests = cached(image()->type_tests.address);
    for (uint32_t i = 0; i < image()->type_tests.count; i++) {
        if (tests[i].row == field_get(instruction, FIELD_TYPE_ROW) &&
            tests[i].tag == field_get(instruction, FIELD_TYPE_TAG))
            return tests[i].class_info;
    }
    return 0;
}

_Noreturn void on_cast(void) {
    uint32_t instruction = load_word(read_csr(CSR_MEPC));
    call_java(known(KNOWN_THROW_CAST), 2, trap_value(), tested_class(instruction));
}

void on_store_check(void) {
    const struct class_info *array = cached(second_trap_value());
    if (!is_subtype(cached(trap_value()), cached(array->component)))
        call_java(known(KNOWN_THROW_STORE), 1, trap_value(), 0);
    write_csr(CSR_PASS, PASS_CHECK);
}

void on_initialize(void) {
    uint32_t address = trap_value() & ~(GRANULE_BYTES - 1);
    struct class_initialization *initialization = uncached(address);
    uint32_t state = read_shared(initialization->state);
    if (state == CLASS_INITIALIZING_IN(current_thread_number())) {
        write_csr(CSR_MEPC, read_csr(CSR_MEPC) + WORD_BYTES); // the initialiser may use its class
        return;
    }
    if (state != CLASS_INITIALIZED) call_java(known(KNOWN_INITIALIZE), 1, address, 0);
    // The class's statics are read with plain loads, and another core may have written them (M3).
    acquire();
    initialization->seen[core_number()] = true;
}
