// The verifier's types (JVMS 4.10.2), each an int.
//
// An object's type is its class's name, which is loaded only if two names differ. A class that is
// missing has no instances, so its type behaves as null's does.
#ifndef CORTADO_TYPES_H
#define CORTADO_TYPES_H

#include "code.h"

enum {
    TYPE_UNUSABLE,
    TYPE_INT,
    TYPE_FLOAT,
    TYPE_LONG,
    TYPE_LONG_HIGH, // the second slot
    TYPE_DOUBLE,
    TYPE_DOUBLE_HIGH,
    TYPE_UNINITIALIZED_THIS,
    TYPE_NULL,
    // Larger numbers are classes. A negative one is ~index of the `new` that made an object whose
    // constructor has not run.
};

static inline bool is_initialized_type(int type) { return type >= TYPE_NULL; }

static inline bool is_reference_type(int type) {
    return type < 0 || type >= TYPE_UNINITIALIZED_THIS;
}

int class_type(const char *name);
int exact_class_type(const char *name);      // of an object that is known not to be of a subclass
int descriptor_type(const char *descriptor); // of the first slot
int kind_type(char kind);                    // the same for 'I', 'J', 'F' and 'D'

const char *type_class_name(int type); // NULL unless it is a class or an array
const char *describe_type(int type);

bool is_assignable(int from, int to);
int merge_types(int one, int other);

#endif
