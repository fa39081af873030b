// Instructions as text, for logs and reports.
#ifndef CORTADO_SIM_DISASSEMBLE_H
#define CORTADO_SIM_DISASSEMBLE_H

#include <stdint.h>

// The result lasts until the next call.
const char *disassemble(const uint8_t *memory, uint32_t pc);
const char *disassemble_bytecode(uint32_t word, uint32_t pc);

// The name of the constant in isa/constants.def with this prefix and value.
const char *constant_name(const char *prefix, uint32_t value);

const char *register_name(unsigned number);
const char *trap_name(unsigned cause);

#endif
