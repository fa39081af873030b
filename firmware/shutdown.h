// The ways in which a run ends. Each stops every core.
#ifndef CORTADO_SHUTDOWN_H
#define CORTADO_SHUTDOWN_H

#include "machine.h"

_Noreturn void exit_program(uint32_t code);

// Prints every thread with its stack and monitors. The reason is an EXIT_REASON constant.
_Noreturn void exit_with_thread_dump(uint32_t reason);

_Noreturn void exit_with_oversized_heap(uint32_t most_bytes);

// A fault of the firmware's own. The format is printf's, without floating point.
_Noreturn __attribute__((format(printf, 1, 2))) void panic(const char *format, ...);

// Prints to standard error. Only for the core that is ending the run.
__attribute__((format(printf, 1, 2))) void report(const char *format, ...);

// Stops this core, since another is ending the run.
_Noreturn void halt_for_shutdown(void);

#endif
