// What the image holds ready-made: string literals, Class objects and the names in its tables.
#ifndef CORTADO_OBJECTS_H
#define CORTADO_OBJECTS_H

#include "chunk.h"

// `text` is interned modified UTF-8.
struct chunk *string_object(const char *text);
struct chunk *class_object(struct class *class);

// NULL for NULL.
struct chunk *c_string(const char *text);

// The addresses of all string literals, ordered for String.intern() to search.
struct chunk *literal_table(void);

#endif
