// Operands that plain and folded code resolve in the same way.
#ifndef CORTADO_OPERANDS_H
#define CORTADO_OPERANDS_H

#include "program.h"

// Whether the firmware carries the opcode out, and with which function.
bool opcode_calls_c(enum opcode opcode);
// FLOAT_*, or -1 if the bytecode is not for the floating-point unit.
int opcode_float_operation(enum opcode opcode);

const char *opcode_c_function(enum opcode opcode);

uint32_t c_call_word(enum opcode opcode, const char *function, uint32_t argument_slots);

// KIND_*. A static takes a whole word, however narrow its type.
uint32_t field_kind(const struct field *field);

// A whole getfield, putfield, getstatic or putstatic.
uint32_t field_access_word(enum opcode opcode, struct field *field, bool is_volatile);

// The bits of the constant that aconst_null to sipush push.
int64_t small_constant(const struct bytecode *bytecode);

#endif
