// A method's instructions as text, for --dump-ir.
#ifndef CORTADO_LISTING_H
#define CORTADO_LISTING_H

#include "assembly.h"

void assembly_print(const struct assembly *assembly, GString *text);

#endif
