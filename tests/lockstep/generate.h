// Generators of random programs, which print assembly for runtime.S to run.
#ifndef CORTADO_LOCKSTEP_GENERATE_H
#define CORTADO_LOCKSTEP_GENERATE_H

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

#include "isa.h"

#define PICK(array) (array)[below(G_N_ELEMENTS(array))]

unsigned below(unsigned limit);
bool one_in(unsigned odds);

// Often a value at the edge of some range.
uint32_t interesting_word(void);

struct float_operation {
    unsigned number;
    bool takes_two_words, gives_two_words;
};

struct float_operation any_float_operation(void);

void emit(const char *format, ...) __attribute__((format(printf, 1, 2)));

// Label n is written .Ln.
unsigned new_label(void);
void place_label(unsigned label);

// A standard RV32IMA program whose result does not depend on timing.
void generate_riscv_program(void);

// A function for bytecode to call, with Cortado's additions, traps and races.
void generate_native(unsigned number);

void generate_bytecode_program(void);

#endif
