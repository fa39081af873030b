// --verify: a model core follows each RTL core, and the first difference ends the run.
#ifndef CORTADO_SIM_LOCKSTEP_H
#define CORTADO_SIM_LOCKSTEP_H

#include "model/core.h"

// The model takes a copy of the memory.
void lockstep_start(unsigned core_count, const uint8_t *memory);

// What the registers happened to hold at reset.
void lockstep_set_registers(unsigned core, const struct register_file *file);

// The RTL has finished an instruction, or else taken `trap`, and its registers are now `file`.
void lockstep_instruction(const struct observation *seen, const struct trap *trap,
                          const struct register_file *file);

// The ordering point has accepted a request for data, given as in rtl/bus_pkg.sv.
void lockstep_request(unsigned core, enum bus_op op, uint32_t address, unsigned lanes,
                      uint64_t data);

// The same request as the model would make it.
struct bus_request request_from_hardware(enum bus_op op, uint32_t address, unsigned lanes,
                                         uint64_t data);

#endif
