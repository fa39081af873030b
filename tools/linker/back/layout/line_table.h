// The section ".lines", which is not loaded: each instruction's source line, for people to read.
// sim/host/source_lines.h has the format.
#ifndef CORTADO_LINE_TABLE_H
#define CORTADO_LINE_TABLE_H

#include "../encode/assembly.h"
#include "chunk.h"
#include "linker.h"

// Methods come in the order of their addresses.
void line_table_add(const struct assembly *assembly, const struct chunk *code);

// Once the code is laid out.
GBytes *line_table(const struct link_options *options);

#endif
