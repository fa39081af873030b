// Gathers the RTL's micro-ops into instructions, for the observer and for lock-step.
#ifndef CORTADO_SIM_TRACE_H
#define CORTADO_SIM_TRACE_H

#include <stdbool.h>
#include <stdint.h>

void trace_start(bool with_lockstep);

// sim_core.sv calls these. Registers are numbered as in rtl/core/trace_pkg.sv, and `busy` counts
// the cycles that the core has been awake.
void trace_initial_value(uint32_t core, uint32_t number, uint32_t value);
void trace_write(uint32_t core, uint32_t number, uint32_t value);
void trace_retire(uint32_t core, uint32_t pc, uint32_t frame, uint32_t depth, uint32_t busy);
void trace_trap(uint32_t core, uint32_t pc, uint32_t cause, uint32_t value, uint32_t value2,
                uint32_t busy);
void trace_request(uint32_t core, uint32_t op, uint32_t address, uint32_t lanes, uint64_t data);

#endif
