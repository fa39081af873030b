// Field and method descriptors (JVMS 4.3). A "type" is an interned field descriptor, or "V".
#ifndef CORTADO_DESCRIPTOR_H
#define CORTADO_DESCRIPTOR_H

#include <stdbool.h>

#define OBJECT_TYPE "Ljava/lang/Object;"
#define STRING_TYPE "Ljava/lang/String;"
#define CLASS_TYPE "Ljava/lang/Class;"
#define MAIN_DESCRIPTOR "([Ljava/lang/String;)V"

enum { MAX_DIMENSIONS = 255, MAX_ARGUMENT_SLOTS = 255 };

struct signature {
    const char *result;
    int slots, count; // of the parameters
    const char *parameters[];
};

// Interns a formatted string.
const char *intern_printf(const char *format, ...) __attribute__((format(printf, 1, 2)));

bool is_class_name(const char *name); // an array's too
bool is_field_descriptor(const char *descriptor);

// NULL if the interned descriptor is malformed.
const struct signature *signature_of(const char *descriptor);

char type_kind(const char *type); // on the operand stack: 'V', 'I', 'J', 'F', 'D' or 'A'
int kind_slots(char kind);
int type_slots(const char *type);
int type_bytes(const char *type);

const char *type_of_class_name(const char *name);
const char *class_name_of_type(const char *type); // of a reference type
const char *dotted(const char *class_name);       // as Java source spells it

struct primitive {
    const char *type, *name, *wrapper;
};
const struct primitive *primitive_of_type(const char *type); // these give NULL if there is none
const struct primitive *primitive_named(const char *name);
const struct primitive *primitive_wrapped_by(const char *type);

#endif
