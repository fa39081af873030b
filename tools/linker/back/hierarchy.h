// Questions about the closed world's classes.
#ifndef CORTADO_HIERARCHY_H
#define CORTADO_HIERARCHY_H

#include "program.h"

void hierarchy_start(struct program *program);

const struct known *known(enum known_item item);
bool class_is_array(const struct class *class);

// Any array class can have instances, because the program can make arrays by reflection.
bool class_can_have_instances(const struct class *class);

// The subtypes of a class, itself included, that can have instances.
GPtrArray *instantiable_subtypes(struct class *class);

// The class that a type descriptor starts with, or NULL for a primitive or a class that is unused.
struct class *class_of_descriptor(const char *descriptor);

// The one method that a virtual call can run, or NULL if there are several or none.
struct method *only_implementation(struct method *method);

#endif
