// The table that gives a NullPointerException its message. Only getMessage() reads it.
#ifndef CORTADO_NULL_SITES_H
#define CORTADO_NULL_SITES_H

#include "../encode/assembly.h"
#include "chunk.h"

// Methods must be added by rising address.
void null_sites_add(const struct assembly *assembly, struct chunk *code);
struct chunk *null_sites_table(void);

#endif
