// The files that the command line asks to have written.
#ifndef CORTADO_OUTPUTS_H
#define CORTADO_OUTPUTS_H

#include "command_line.h"

// Fails if one can't be written, or would destroy an input or another output. That is better found
// now than after a long run. No file is changed.
void check_outputs(const struct command_line *options);

#endif
