// `cortado litmus`: tests of the memory model. docs/memory-model.md is its manual.
#ifndef CORTADO_LITMUS_H
#define CORTADO_LITMUS_H

#include "command_line.h"

// Gives the exit code.
int run_litmus(struct command_line *options, const char *scratch);

#endif
