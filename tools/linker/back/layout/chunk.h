// The image as pieces of memory that refer to one another, and get their addresses at the end.
#ifndef CORTADO_CHUNK_H
#define CORTADO_CHUNK_H

#include "program.h"

// In the order of their addresses.
enum section { SECTION_POOL, SECTION_CODE, SECTION_DATA, SECTION_COUNT };

struct chunk {
    GByteArray *bytes;
    uint32_t alignment;
    uint32_t origin;  // references lead this far into the chunk
    uint32_t address; // of the origin; known at once in the pool, whose chunks cannot grow
};

// A chunk starts as zeros. One that is never placed takes no memory.
struct chunk *chunk_new(uint32_t size, uint32_t alignment);
struct chunk *chunk_place(enum section section, struct chunk *chunk);
struct chunk *chunk_of_bytes(const void *bytes, uint32_t size, uint32_t alignment);

void chunk_write(struct chunk *chunk, uint32_t offset, const void *bytes, uint32_t size);
void chunk_write_word(struct chunk *chunk, uint32_t offset, uint32_t word);

// The word at `offset` will hold the target's address. A NULL target leaves it zero.
void chunk_refer(struct chunk *chunk, uint32_t offset, struct chunk *target);
// The instruction at `offset` will have the target in its METHOD field.
void chunk_call(struct chunk *chunk, uint32_t offset, struct chunk *target);

// Gives addresses to a section's chunks, from `start`, and returns the address after them.
uint32_t section_lay_out(enum section section, uint32_t start);
uint32_t section_end_of_pool(void);

// Resolves every reference and copies the chunks to their addresses in `memory`.
void sections_copy_to(uint8_t *memory);

static inline uint32_t align_up(uint32_t value, uint32_t alignment) {
    return (value + alignment - 1) & -alignment;
}

#endif
