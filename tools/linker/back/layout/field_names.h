// The names of all fields, for the simulator's reports. They go into a section that is not loaded.
#ifndef CORTADO_FIELD_NAMES_H
#define CORTADO_FIELD_NAMES_H

#include "program.h"

// A line for each field, with tabs between: its class or "static", its offset or address, "final"
// or "mutable", and its full name.
char *field_names(const struct program *program);

#endif
