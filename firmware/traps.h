// What start.S calls. A handler that returns has its bytecode retried.
#ifndef CORTADO_TRAPS_H
#define CORTADO_TRAPS_H

#include "machine.h"

static inline uint32_t trap_value(void) { return read_csr(CSR_MTVAL); }
static inline uint32_t second_trap_value(void) { return read_csr(CSR_MTVAL2); }

// boot.c
_Noreturn void boot(uint32_t number);

// traps.c
_Noreturn void on_illegal_instruction(void);
_Noreturn void on_misaligned_access(void);
_Noreturn void on_null(void);
_Noreturn void on_bounds(void);
_Noreturn void on_divide(void);
_Noreturn void on_cast(void);
_Noreturn void on_array_length(void);
void on_store_check(void);
void on_initialize(void);

// threads/interrupts.c
void on_preemption(void);

// threads/monitor.c
void on_lock(void);
void on_unlock(void);

// stack/stack.c
void on_stack_limit(uint32_t return_address);

// gc/allocate.c
void on_allocate(void);

// gc/barriers.c
void on_write_barrier(void);
void on_load_barrier(void);

// gc/roots.c; returns the address that the hijacked link word held.
uint32_t on_watermark(void);

#endif
