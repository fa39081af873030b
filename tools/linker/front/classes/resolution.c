// Which member a symbolic reference means (JVMS 5.4.3), and which method a call runs (5.4.6).
#include "classes.h"

struct method *declared_method(const struct class *class, const char *name,
                               const char *descriptor) {
    for (unsigned i = 0; i < class->methods->len; i++) {
        struct method *method = class->methods->pdata[i];
        if (method->name == name && (!descriptor || method->descriptor == descriptor))
            return method;
    }
    return NULL;
}

struct field *declared_field(const struct class *class, const char *name, const char *descriptor) {
    for (unsigned i = 0; i < class->fields->len; i++) {
        struct field *field = class->fields->pdata[i];
        if (field->name == name && (!descriptor || field->descriptor == descriptor)) return field;
    }
    return NULL;
}

struct method *require_method(const char *class_name, const char *name, const char *descriptor) {
    struct method *method = declared_method(require_class(class_name), g_intern_string(name),
                                            g_intern_string(descriptor));
    if (!method)
        fail_internally("the runtime lacks %s.%s%s", dotted(class_name), name,
                        descriptor ? descriptor : "");
    return method;
}

static const struct problem *missing_member(const struct class *class, enum problem_kind kind,
                                            const char *name, const char *descriptor) {
    if (class->source->problem) return class->source->problem;
    if (class->source->origin == ORIGIN_JDK && g_str_equal(name, "<init>"))
        return new_problem(PROBLEM_UNSUPPORTED, "this constructor of %s is not supported",
                           dotted(class->name));
    if (class->source->origin == ORIGIN_JDK)
        return new_problem(PROBLEM_UNSUPPORTED, "%s%s.%s is not supported",
                           declared_method(class, name, NULL) ? "this overload of " : "",
                           dotted(class->name), name);
    return new_problem(kind, "%s has no %s %s %s",
                       class->source->file ? class->source->file->path : class->name,
                       kind == PROBLEM_NO_FIELD ? "field" : "method", name, descriptor);
}

static const struct problem *wrong_staticness(const struct class *class, const char *name,
                                              bool is_static) {
    return new_problem(PROBLEM_INCOMPATIBLE, "%s.%s is %s", dotted(class->name), name,
                       is_static ? "not static" : "static");
}

static struct field *inherited_field(const struct class *class, const char *name,
                                     const char *descriptor) {
    for (; class; class = class->super) {
        struct field *field = declared_field(class, name, descriptor);
        for (unsigned i = 0; !field && i < class->interfaces->len; i++) {
            const struct class *interface = class->interfaces->pdata[i];
            const GPtrArray *supertypes = interface->source->supertypes;
            for (unsigned j = 0; !field && j < supertypes->len; j++)
                field = declared_field(supertypes->pdata[j], name, descriptor);
        }
        if (field) return field;
    }
    return NULL;
}

struct field *stand_in_field(struct class *class, const char *name, const char *descriptor,
                             bool is_static, const struct problem *problem) {
    struct field *field = new_field(class, name, descriptor, is_static ? ACC_STATIC : 0);
    field_source(field)->problem = problem;
    return field;
}

struct field *resolve_field(struct class *class, const char *name, const char *descriptor,
                            bool is_static) {
    struct field *field = class->source->problem ? NULL : inherited_field(class, name, descriptor);
    if (field && is_static == !!(field->access & ACC_STATIC)) return field;
    return stand_in_field(class, name, descriptor, is_static,
                          field ? wrong_staticness(class, name, is_static)
                                : missing_member(class, PROBLEM_NO_FIELD, name, descriptor));
}

static bool is_virtual(const struct method *method) {
    return method && !(method->access & (ACC_STATIC | ACC_PRIVATE));
}

// The superinterfaces' methods of this name that no other of them overrides.
static GPtrArray *maximally_specific(const struct class *class, const char *name,
                                     const char *descriptor) {
    g_autoptr(GPtrArray) candidates = g_ptr_array_new();
    for (unsigned i = 0; i < class->source->supertypes->len; i++) {
        const struct class *supertype = class->source->supertypes->pdata[i];
        struct method *method =
            is_interface(supertype) ? declared_method(supertype, name, descriptor) : NULL;
        if (is_virtual(method)) g_ptr_array_add(candidates, method);
    }
    GPtrArray *specific = g_ptr_array_new();
    for (unsigned i = 0; i < candidates->len; i++) {
        struct method *method = candidates->pdata[i];
        bool is_overridden = false;
        for (unsigned j = 0; j < candidates->len; j++) {
            const struct method *other = candidates->pdata[j];
            is_overridden |= i != j && class_is_subtype(other->owner, method->owner);
        }
        if (!is_overridden) g_ptr_array_add(specific, method);
    }
    return specific;
}

// Prefers a default method to an abstract one, and counts the defaults.
static struct method *interface_method(const struct class *class, const char *name,
                                       const char *descriptor, int *defaults) {
    g_autoptr(GPtrArray) specific = maximally_specific(class, name, descriptor);
    struct method *best = NULL;
    *defaults = 0;
    for (unsigned i = 0; i < specific->len; i++) {
        struct method *method = specific->pdata[i];
        bool is_default = !(method->access & ACC_ABSTRACT);
        *defaults += is_default;
        if (!best || is_default) best = method;
    }
    return best;
}

static struct method *inherited_method(const struct class *class, const char *name,
                                       const char *descriptor) {
    struct method *method = declared_method(class, name, descriptor);
    if (method || *name == '<') return method;
    for (const struct class *super = class->super; !method && super; super = super->super)
        method = declared_method(super, name, descriptor);
    if (is_interface(class)) {
        method = declared_method(require_class("java/lang/Object"), name, descriptor);
        if (method && !(method->access & ACC_PUBLIC)) method = NULL;
    }
    int defaults = 0;
    return method ? method : interface_method(class, name, descriptor, &defaults);
}

// An access method of VarHandle takes any descriptor (JVMS 2.9.3), so each is added on demand.
static struct method *polymorphic_method(struct class *class, const char *name,
                                         const char *descriptor) {
    if (!g_str_equal(class->name, "java/lang/invoke/VarHandle")) return NULL;
    const struct method *generic = declared_method(class, name, NULL);
    if (!generic || !(generic->access & ACC_NATIVE) || !(generic->access & ACC_VARARGS))
        return NULL;
    struct method *method = declared_method(class, name, descriptor);
    if (!method) {
        method = new_method(class, name, descriptor, ACC_PUBLIC | ACC_ABSTRACT);
        g_ptr_array_add(class->methods, method);
    }
    method->source->is_polymorphic = true;
    return method;
}

struct method *stand_in_method(struct class *class, const char *name, const char *descriptor,
                               bool is_static, const struct problem *problem) {
    struct method *method = new_method(class, name, descriptor, is_static ? ACC_STATIC : 0);
    method->source->problem = problem;
    return method;
}

struct method *resolve_method(struct class *class, const char *name, const char *descriptor,
                              bool is_static) {
    struct method *method = polymorphic_method(class, name, descriptor);
    if (!method && !class->source->problem) method = inherited_method(class, name, descriptor);
    if (method && is_static == !!(method->access & ACC_STATIC)) return method;
    return stand_in_method(class, name, descriptor, is_static,
                           method ? wrong_staticness(class, name, is_static)
                                  : missing_member(class, PROBLEM_NO_METHOD, name, descriptor));
}

// JVMS 5.4.5. A method in between may open a package-private one to other packages.
static bool can_override(const struct method *method, const struct method *overridden) {
    if (overridden->access & (ACC_PUBLIC | ACC_PROTECTED)) return true;
    if (share_package(method->owner, overridden->owner)) return true;
    for (const struct class *class = method->owner->super; class && class != overridden->owner;
         class = class->super) {
        const struct method *between = declared_method(class, method->name, method->descriptor);
        if (is_virtual(between) && (between->access & (ACC_PUBLIC | ACC_PROTECTED)) &&
            share_package(class, overridden->owner))
            return true;
    }
    return false;
}

// Where no method can run, the result is a stand-in that throws.
static struct method *select_method(struct class *receiver, const struct method *method) {
    struct method *selected = NULL;
    for (const struct class *class = receiver; class && !selected; class = class->super) {
        selected = declared_method(class, method->name, method->descriptor);
        if (!is_virtual(selected) || !can_override(selected, method)) selected = NULL;
    }
    int defaults = 0;
    if (!selected)
        selected = interface_method(receiver, method->name, method->descriptor, &defaults);
    if (selected && !(selected->access & ACC_ABSTRACT) && defaults <= 1) return selected;
    const struct problem *problem = new_problem(
        defaults > 1 ? PROBLEM_INCOMPATIBLE : PROBLEM_ABSTRACT, "%s has %s implementation of %s",
        dotted(receiver->name), defaults > 1 ? "more than one" : "no", method_title(method));
    if (receiver->source->origin == ORIGIN_JDK)
        problem = missing_member(receiver, PROBLEM_NO_METHOD, method->name, method->descriptor);
    return stand_in_method(receiver, method->name, method->descriptor, false, problem);
}

struct method *class_select_method(struct class *receiver, struct method *method) {
    if (method->access & ACC_PRIVATE) return method;
    if (!receiver->source->selections) receiver->source->selections = g_hash_table_new(NULL, NULL);
    struct method *selected = g_hash_table_lookup(receiver->source->selections, method);
    if (!selected) {
        selected = select_method(receiver, method);
        g_hash_table_insert(receiver->source->selections, method, selected);
    }
    return selected;
}

struct method *select_special(struct class *caller, struct class *named, struct method *resolved) {
    if (!is_virtual(resolved) || *resolved->name == '<' || resolved->source->problem)
        return resolved;
    if (is_interface(named) && !is_interface(resolved->owner)) return resolved;
    bool names_superclass = caller->super && is_subclass(caller->super, named);
    return class_select_method(names_superclass ? caller->super : named, resolved);
}
