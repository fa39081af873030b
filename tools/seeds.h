// `cortado run --seeds N`: one program under many seeds, with its runs grouped by what they gave.
#ifndef CORTADO_SEEDS_H
#define CORTADO_SEEDS_H

#include "options.h"

// Gives the exit code.
int run_seeds(const struct options *options, const char *image);

#endif
