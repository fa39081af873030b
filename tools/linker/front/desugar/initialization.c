// Makes class initialisation (JVMS 5.5) explicit, for the classes that have anything to run.
#include "desugar.h"

// NULL if the class has none, or if it folds to nothing.
static struct method *static_initializer(const struct class *class) {
    struct method *method =
        declared_method(class, g_intern_string("<clinit>"), g_intern_string("()V"));
    // A forbidden class cannot be used, but a class that implements one can.
    if (!method || (is_interface(class) && method_problem(method))) return NULL;
    simplify_method(method);
    return method->code && code_at(method, 0)->opcode != OP_RETURN ? method : NULL;
}

static bool declares_default_method(const struct class *interface) {
    for (unsigned i = 0; i < interface->methods->len; i++) {
        const struct method *method = interface->methods->pdata[i];
        if (!(method->access & (ACC_ABSTRACT | ACC_STATIC))) return true;
    }
    return false;
}

static void add_interfaces(GPtrArray *list, GHashTable *seen, const struct class *class) {
    for (unsigned i = 0; i < class->interfaces->len; i++) {
        struct class *interface = class->interfaces->pdata[i];
        if (!g_hash_table_add(seen, interface)) continue;
        add_interfaces(list, seen, interface);
        if (declares_default_method(interface) && needs_initialization(interface))
            g_ptr_array_add(list, interface);
    }
}

// The supertypes that must be initialised before the class, in order.
static GPtrArray *prerequisites(const struct class *class) {
    GPtrArray *list = g_ptr_array_new();
    if (is_interface(class)) return list;
    if (class->super && needs_initialization(class->super)) g_ptr_array_add(list, class->super);
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    add_interfaces(list, seen, class);
    return list;
}

bool needs_initialization(struct class *class) {
    if (class->source->initialization == INITIALIZATION_UNKNOWN) {
        g_autoptr(GPtrArray) before = prerequisites(class);
        class->source->initialization = before->len || static_initializer(class)
                                            ? INITIALIZATION_NEEDED
                                            : INITIALIZATION_NEEDLESS;
    }
    return class->source->initialization == INITIALIZATION_NEEDED;
}

struct method *make_initializer(struct class *class) {
    struct method *method = static_initializer(class);
    if (!method) {
        struct assembler empty = begin_hidden_method(class, "<clinit>", "()V", ACC_STATIC);
        emit_return(&empty);
        method = empty.method;
    }
    return method;
}

static struct class *class_to_initialize(const struct bytecode *bytecode) {
    switch (bytecode->opcode) {
    case OP_NEW:
    case OP_INITCHECK: return bytecode->class;
    case OP_GETSTATIC:
    case OP_PUTSTATIC: return bytecode->field->owner;
    case OP_INVOKESTATIC: return bytecode->method->owner;
    default: return NULL;
    }
}

// Whoever called a static method or a constructor has checked its class, on this thread. An
// instance may have come from another core, before this one has seen the class's statics.
static bool is_checked_by_caller(const struct method *method, const struct class *class) {
    return ((method->access & ACC_STATIC) || *method->name == '<') &&
           is_subclass(method->owner, class);
}

static void emit_entry_checks(struct assembler *assembler) {
    struct class *owner = assembler->method->owner;
    if (assembler->method->source->is_entry && needs_initialization(owner))
        emit_with_class(assembler, OP_INITCHECK, owner);
    if (assembler->method != owner->initializer) return;
    g_autoptr(GPtrArray) before = prerequisites(owner);
    for (unsigned i = 0; i < before->len; i++)
        emit_with_class(assembler, OP_INITCHECK, before->pdata[i]);
}

void add_initialization_checks(struct method *method) {
    struct assembler assembler = begin_rewrite(method);
    emit_entry_checks(&assembler);
    for (const struct bytecode *old; (old = next_to_rewrite(&assembler));) {
        struct class *class = class_to_initialize(old);
        if (class && !is_checked_by_caller(method, class) && needs_initialization(class))
            emit_with_class(&assembler, OP_INITCHECK, class);
        if (old->opcode != OP_INITCHECK)
            emit_bytecode(&assembler, *old);
        else if (here(&assembler) == assembler.moved[assembler.index])
            emit_opcode(&assembler, OP_NOP);
    }
    end_rewrite(&assembler);
}
