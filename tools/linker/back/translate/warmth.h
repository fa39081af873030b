// Which methods are worth making larger for speed. Most of the library that is linked never runs.
#ifndef CORTADO_WARMTH_H
#define CORTADO_WARMTH_H

#include "program.h"

// Warm are the program's own methods, and those of the library that they soon come to call.
void find_warm_methods(struct program *program);

// The fewer calls away from the program's own code, the higher.
int method_warmth(const struct method *method);

static inline bool is_warm(const struct method *method) { return method_warmth(method) > 0; }

#endif
