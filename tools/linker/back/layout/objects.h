// Objects that the image holds ready-made, outside the heap, and the names in its tables.
#ifndef CORTADO_OBJECTS_H
#define CORTADO_OBJECTS_H

#include "../collections.h"
#include "chunk.h"

// String literals, Class objects and what initialisers have made at link time.
struct image_object {
    struct class *class;
    uint32_t length; // of an array
    struct chunk *chunk;
    struct map references;     // the object that each offset refers to
    const struct class *maker; // whose initialiser made it, if any did
    bool is_literal, is_placed;
};

// One slot's worth.
struct value {
    int32_t bits;
    struct image_object *object;
};

struct image_object *image_object_new(struct class *class, uint32_t length);
// `text` is interned modified UTF-8.
GArray *utf16_units(const char *text);
struct image_object *string_object(const char *text);
struct image_object *class_object(struct class *class);
struct image_object *constant_object(const struct constant *constant);

// Not an object, but a constant of the same sort: what an instance has at OBJECT_CLASS.
struct image_object *class_info_address(struct class *class);

// `kind` is a KIND_*.
struct value object_read(const struct image_object *object, uint32_t offset, uint8_t kind);
void object_write(struct image_object *object, uint32_t offset, uint8_t kind, struct value value);

// Puts the object into the image, with all that it refers to. Until then it takes no memory.
struct chunk *object_place(struct image_object *object);

// NULL for NULL.
struct chunk *c_string(const char *text);

// The addresses of the string literals that were placed, ordered for String.intern() to search.
struct chunk *literal_table(void);

// A constant needs no slot while it is locked, so a thread dump finds it through this table.
void constant_lock_add(struct image_object *object);
struct chunk *constant_lock_table(void);

#endif
