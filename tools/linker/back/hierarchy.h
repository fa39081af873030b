// Questions about the closed world's classes.
#ifndef CORTADO_HIERARCHY_H
#define CORTADO_HIERARCHY_H

#include "program.h"

void hierarchy_start(struct program *program);

const struct known *known(enum known_item item);
bool class_is_in_library(const struct class *class);
bool is_in_library(const struct method *method);

bool stores_field(const struct bytecode *bytecode);

// Whether a local holds its object until it is overwritten or the method returns, as in HotSpot's
// interpreter. Java allows less, but a program that uses weak references would show the difference.
bool keeps_dead_locals(const struct method *method);

bool may_run_in_two_threads(const struct method *method);

bool class_is_array(const struct class *class);

// Any array class can have instances, because the program can make arrays by reflection.
bool class_can_have_instances(const struct class *class);

// The subtypes of a class, itself included, that can have instances.
GPtrArray *instantiable_subtypes(struct class *class);

// The same, or NULL if classes that are made at run time may belong too.
GPtrArray *all_subtypes(struct class *class);

// A list of just this class.
GPtrArray *class_alone(struct class *class);

// The instance fields that hold references, inherited ones too.
GPtrArray *reference_fields(struct class *class);

// Whether a value that is declared as this type, which may be NULL, must be of it. The verifier
// takes interface types on trust.
bool type_is_proof(const struct class *type);

bool class_has_no_subclass(const struct class *class);

// Whether the field is final, and only its class's constructors or initialiser store to it.
bool field_is_set_once(const struct field *field);

// The class that a type descriptor starts with, or NULL for a primitive or a class that is unused.
struct class *class_of_descriptor(const char *descriptor);

// The one method that a virtual call can run, or NULL if there are several or none.
struct method *only_implementation(struct method *method);

#endif
