// The program as the checker sees it: its memory, and names for its code and its variables.
#ifndef CORTADO_SIM_PROGRAM_H
#define CORTADO_SIM_PROGRAM_H

#include "access.h"
#include "host/java_objects.h"

// The checker's own copy, which has had just the requests that it has heard of.
extern struct memory main_memory;

void program_open(const uint8_t *memory);

static inline uint32_t word_at(uint32_t address) { return word_in(main_memory.bytes, address); }

uint32_t known(enum known_item item);
bool is_array_object(uint32_t object);
uint32_t element_bytes(uint32_t array);
uint32_t object_bytes(uint32_t object);

enum code_kind {
    CODE_OF_PROGRAM = 1,
    CODE_OF_LIBRARY,
    // Counts threads or initialises classes, under locks that Java does not promise.
    CODE_OF_BOOKKEEPING,
};

enum code_kind code_kind_at(uint32_t pc);

// Only an image that was linked at -O0 knows this, or the names of fields.
bool is_final(const struct access *access);

// The caller frees these texts.
char *describe_variable(const struct access *access); // "Box.value", "an element of int[]"
char *describe_line(uint32_t pc);                     // "Stale.main(Stale.java:37)"

#endif
