// `cortado litmus`: tests of the memory model. docs/memory-model.md is its manual.
#ifndef CORTADO_LITMUS_H
#define CORTADO_LITMUS_H

#include "options.h"

// Gives the exit code.
int run_litmus(struct options *options, const char *scratch);

#endif
