// `cortado run --seeds N`: one program under many seeds, with its runs grouped by what they gave.
#ifndef CORTADO_SEEDS_H
#define CORTADO_SEEDS_H

#include "command_line.h"

// Gives the exit code.
int run_seeds(const struct command_line *options, const char *image);

#endif
