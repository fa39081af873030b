// Marks the accesses that need the collector's barriers. This comes after all optimisation, which
// therefore cannot part an access from its barrier.
#ifndef CORTADO_BARRIERS_H
#define CORTADO_BARRIERS_H

#include "ir/ir.h"
#include "linker.h"

void insert_barriers(struct graph *graph, const struct link_options *options);

#endif
