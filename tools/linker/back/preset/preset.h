// Runs class initialisers at link time, where nobody could tell the difference: those that only
// compute, make objects and fill their own class's statics. Such a class then has no initialiser.
#ifndef CORTADO_PRESET_H
#define CORTADO_PRESET_H

#include "../layout/objects.h"

void preset_classes(struct program *program);

// A word of a static field as the image starts with it.
struct value static_value(const struct field *field, int word);

// Whether the static has that value for good.
bool static_is_constant(const struct field *field);

// Whether the field of this object keeps the value that the image gives it.
bool field_is_constant(const struct image_object *object, const struct field *field);

#endif
