// The slots outside the heap that can come to refer into it.
#ifndef CORTADO_ROOTS_H
#define CORTADO_ROOTS_H

#include "chunk.h"

void roots_add(struct chunk *chunk, uint32_t offset, uint32_t count);

// A struct image_array for each run of slots. Its addresses are filled in by roots_finish().
struct chunk *roots_table(void);
void roots_finish(void);

#endif
