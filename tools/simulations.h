// Many simulations at once, one to each core of the host.
#ifndef CORTADO_SIMULATIONS_H
#define CORTADO_SIMULATIONS_H

#include <stdio.h>

#include "command_line.h"

struct simulation {
    GPtrArray *command;
    uint64_t seed;
    GBytes *output, *errors;
    int exit_code;
};

struct simulation *plan_simulation(const struct command_line *options, const char *image,
                                   uint64_t seed, char **program_arguments);

// Runs them all. Each gets the same copy of standard input if `with_input`, and else none.
void run_simulations(GPtrArray *simulations, bool with_input);

void write_bytes(GBytes *bytes, FILE *stream);

#endif
