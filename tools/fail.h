// How the host programs give up: one message on standard error, and one of Cortado's exit codes.
#ifndef CORTADO_FAIL_H
#define CORTADO_FAIL_H

enum { EXIT_BAD_INPUT = 2, EXIT_STUCK = 124, EXIT_OWN_FAULT = 125 };

// For a mistake in the command line or the input.
_Noreturn void fail(const char *format, ...) __attribute__((format(printf, 1, 2)));

// For a fault in Cortado itself.
_Noreturn void fail_internally(const char *format, ...) __attribute__((format(printf, 1, 2)));

#endif
