// One method's way through the back stages.
#ifndef CORTADO_COMPILE_H
#define CORTADO_COMPILE_H

#include "encode/assembly.h"
#include "linker.h"

struct assembly *compile_method(struct method *method, const struct link_options *options);

// Saves what each stage made of every method, if the options ask for it.
void write_stage_dumps(const struct link_options *options);

#endif
