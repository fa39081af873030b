// Instructions as text, for logs and reports.
#ifndef CORTADO_SIM_DISASSEMBLE_H
#define CORTADO_SIM_DISASSEMBLE_H

#include <stdint.h>

// The result lasts until the next call.
const char *disassemble(const uint8_t *memory, uint32_t pc);

const char *register_name(unsigned number);
const char *trap_name(unsigned cause);

#endif
