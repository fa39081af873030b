// Hands an image to the simulator that the options ask for.
#ifndef CORTADO_SIMULATOR_H
#define CORTADO_SIMULATOR_H

#include "command_line.h"

GPtrArray *simulator_command(const struct command_line *options, const char *image);

// The simulator takes over this process, and so its streams, signals and exit code.
_Noreturn void become_simulator(const struct command_line *options, const char *image);

#endif
