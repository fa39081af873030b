// One method's way through the back stages.
#ifndef CORTADO_COMPILE_H
#define CORTADO_COMPILE_H

#include "encode/assembly.h"
#include "linker.h"

struct assembly *compile_method(struct method *method, const struct link_options *options);

#endif
