// Loaded classes, and the search for their members.
//
// A search never comes back empty. What is missing gets a stand-in that has a `problem`, which
// matters only if reachable code uses it.
#ifndef CORTADO_CLASSES_H
#define CORTADO_CLASSES_H

#include "class_path.h"
#include "descriptor.h"
#include "rules.h"

enum { ACC_SUPER = 0x0020, ACC_VARARGS = 0x0080 };

enum problem_kind {
    PROBLEM_UNSUPPORTED,
    PROBLEM_NO_CLASS,
    PROBLEM_NO_METHOD,
    PROBLEM_NO_FIELD,
    PROBLEM_INCOMPATIBLE,
    PROBLEM_ABSTRACT,
    PROBLEM_ACCESS,
};

struct problem {
    enum problem_kind kind;
    const char *message;
};

struct class_source {
    struct class_file *file; // NULL for arrays, primitives, stand-ins and hidden classes
    enum origin origin;
    const struct problem *problem;
    bool is_loading, is_forbidden;
    GPtrArray *supertypes;    // all of them, the class itself included; none for an array
    GByteArray *taken_bytes;  // of an instance: which hold a field
    GHashTable *selections;   // of class_select_method()
    struct variable *handled; // if this is a VarHandle's hidden class: what it accesses

    // Kept by the search for what is reachable.
    bool is_used;
    GPtrArray *instantiated_subtypes, *called_methods;
    enum { INITIALIZATION_UNKNOWN, INITIALIZATION_NEEDLESS, INITIALIZATION_NEEDED } initialization;
};

struct method_source {
    struct class_file *file; // where the code lies, which may be a patch
    struct reader code;
    struct reader variables; // the LocalVariableTable; `next` is NULL without one
    enum origin origin;
    const struct rule *rule;
    const struct problem *problem;
    bool is_polymorphic;         // one call site's view of a VarHandle's access method
    bool is_for_libraries;       // the user's own code may not call it
    bool is_called_from_outside; // of the JDK
    bool is_simplified;
    bool is_entry; // the firmware calls it
    int max_depth; // of the operand stack, once simplified
    struct method *reached_from;
    struct method *first_caller; // of those that call it virtually
};

// Every field is the start of one of these.
struct field_source {
    struct field field;
    const struct rule *rule;
    const struct problem *problem;
};

static inline struct field_source *field_source(struct field *field) {
    return (struct field_source *)field;
}

// classes.c
struct class *find_class(const char *name);
struct class *require_class(const char *name); // one that the linker itself relies on
void forget_classes_outside_jdk(void);         // so that one process can try many inputs
struct class *class_of_type(const char *type);
struct class *array_of(struct class *component);
const char *type_of_class(const struct class *class);
struct class *new_hidden_class(const char *name, struct class *super, enum origin origin);
void add_interface(struct class *class, struct class *interface);
bool is_interface(const struct class *class);
bool is_subclass(const struct class *class, const struct class *of); // by superclasses alone
const struct problem *new_problem(enum problem_kind kind, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

// members.c
struct method *new_method(struct class *owner, const char *name, const char *descriptor,
                          uint16_t access);
struct field *new_field(struct class *owner, const char *name, const char *descriptor,
                        uint16_t access);
void define_members(struct class *class);
void lay_out_fields(struct class *class);
const char *method_title(const struct method *method); // "java.util.List.add"
bool method_is(const struct method *method, const char *class_name, const char *name);

// access.c. A problem is NULL if the class `user` has the right.
bool share_package(const struct class *one, const struct class *other);
const struct problem *class_access_problem(const struct class *user, const struct class *class);
const struct problem *member_access_problem(const struct class *user, const struct class *named,
                                            const struct class *owner, const char *name,
                                            uint16_t access);
const struct problem *store_problem(const struct class *user, const struct field *field);
void check_overrides(const struct class *class);

// patches.c
void apply_rules(struct class *class);
struct method *method_from_file(struct class *owner, struct class_file *file, unsigned index);
struct field *field_from_file(struct class *owner, struct class_file *file, unsigned index);

// resolution.c. Names must be interned; a NULL descriptor matches any.
struct method *declared_method(const struct class *class, const char *name, const char *descriptor);
struct field *declared_field(const struct class *class, const char *name, const char *descriptor);
struct method *resolve_method(struct class *class, const char *name, const char *descriptor,
                              bool is_static);
struct field *resolve_field(struct class *class, const char *name, const char *descriptor,
                            bool is_static);
struct field *stand_in_field(struct class *class, const char *name, const char *descriptor,
                             bool is_static, const struct problem *problem);
struct method *stand_in_method(struct class *class, const char *name, const char *descriptor,
                               bool is_static, const struct problem *problem);
struct method *select_special(struct class *caller, struct class *named, struct method *resolved);
struct method *require_method(const char *class_name, const char *name, const char *descriptor);

#endif
