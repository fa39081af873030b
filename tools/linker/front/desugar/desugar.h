// Rewrites what the processor cannot run into what it can.
#ifndef CORTADO_DESUGAR_H
#define CORTADO_DESUGAR_H

#include "front/code/producers.h"

#define UNSAFE "jdk/internal/misc/Unsafe"
#define VAR_HANDLE "java/lang/invoke/VarHandle"

// desugar.c. Simplifying gives a method its code, folded; desugaring finishes it for the back
// stages.
void simplify_method(struct method *method);
void desugar_method(struct method *method);

// An invokedynamic instruction. Each kind becomes a call of a static method with its descriptor.
struct call_site {
    struct method *caller;
    struct class_file *file;
    const char *name, *descriptor;
    const struct signature *signature;
    int arguments_left; // of the bootstrap method
    struct reader arguments;
};

enum handle_kind {
    HANDLE_GET_FIELD = 1,
    HANDLE_INVOKE_VIRTUAL = 5,
    HANDLE_INVOKE_STATIC = 6,
    HANDLE_INVOKE_SPECIAL = 7,
    HANDLE_NEW = 8,
    HANDLE_INVOKE_INTERFACE = 9,
};

struct method_handle {
    enum handle_kind kind;
    struct reference member;
};

// call_sites.c
struct method *link_call_site(struct method *caller, unsigned index);
unsigned next_argument(struct call_site *site); // its index in the pool
struct method_handle pool_handle(struct class_file *file, unsigned index);
struct method *unsupported_call(const char *descriptor, const char *what);

// lambdas.c, concatenation.c and records.c
struct method *link_lambda(struct call_site *site);
struct method *link_flagged_lambda(struct call_site *site);
struct method *link_concatenation(struct call_site *site);
struct method *link_recipe(struct call_site *site);
struct method *link_record_method(struct call_site *site);

// arrays.c: what multianewarray does.
struct method *array_factory(struct class *array, int dimensions);

// folding.c: applies rules and constants, and drops what is then unreachable.
void fold_code(struct method *method);

// literal_calls.c and var_handles.c: each emits the current call's replacement, if it has one.
bool rewrite_literal_call(struct assembler *assembler, const struct flow *flow);
bool rewrite_handle_call(struct assembler *assembler, const struct flow *flow);

// Gives a VarHandle's hidden class its implementation of an access method.
void implement_access(struct class *handle, const struct method *access);

// What a VarHandle accesses: a field, or else the elements of an array.
struct variable {
    struct field *field;
    struct class *holder; // the type of the object or the array
    const char *type;
    enum { VIEW_NONE, VIEW_LITTLE_ENDIAN, VIEW_BIG_ENDIAN } view; // of a byte array as `type`
    GHashTable *accessors;                                        // by the access method
};

static inline bool is_static_variable(const struct variable *variable) {
    return variable->field && (variable->field->access & ACC_STATIC);
}

struct variable *new_variable(struct field *field, struct class *holder, const char *type);
void emit_new_handle(struct assembler *assembler, struct variable *variable);

// handle_search.c. The search takes findVarHandle's arguments, and whether the field is static.
struct method *handle_search(void);
struct method *extend_handle_search(const struct program *program); // a new method, or NULL

// accessors.c: the code of one access method for one variable. Slot 0 holds the handle.
void emit_accessor(struct assembler *assembler, const struct variable *variable,
                   const struct method *access);

// resources.c: writes the method's code, if it is one of the tables.
bool define_resource_table(struct method *method, const GPtrArray *literals);

// frames.c
void add_locking(struct method *method);
void fit_frame(struct method *method);

// initialization.c
bool needs_initialization(struct class *class);
struct method *make_initializer(struct class *class);
void add_initialization_checks(struct method *method);

#endif
