// The pool: statics, and the constants that are too big for an instruction. Each function returns
// an address, and gives the same one for the same question.
#ifndef CORTADO_POOL_H
#define CORTADO_POOL_H

#include "chunk.h"

// Gives the statics their first values, once all code has asked for those that it uses.
void pool_write_statics(void);

uint32_t pool_static(struct field *field);
uint32_t pool_static_if_used(const struct field *field); // 0 if no code has asked for it
uint32_t pool_constant(const struct constant *constant);
uint32_t pool_word(int32_t value);
uint32_t pool_address_of(struct chunk *chunk);

// The class and the instance size, as `new` and `newarray` read them.
uint32_t pool_allocation(struct class *class);

// The class's struct class_initialization.
uint32_t pool_initialization(struct class *class);

#endif
