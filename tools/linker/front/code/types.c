#include "types.h"

// A class's type holds its name's quark, above the fixed types and one flag.
enum { EXACT = 1, QUARK_SHIFT = 4 };

int class_type(const char *name) { return (int)g_quark_from_string(name) << QUARK_SHIFT; }

int exact_class_type(const char *name) { return class_type(name) | EXACT; }

int kind_type(char kind) {
    switch (kind) {
    case 'J': return TYPE_LONG;
    case 'F': return TYPE_FLOAT;
    case 'D': return TYPE_DOUBLE;
    default: return TYPE_INT;
    }
}

int descriptor_type(const char *descriptor) {
    char kind = type_kind(descriptor);
    return kind == 'A' ? class_type(class_name_of_type(descriptor)) : kind_type(kind);
}

const char *type_class_name(int type) {
    return type > TYPE_NULL ? g_quark_to_string(type >> QUARK_SHIFT) : NULL;
}

const char *describe_type(int type) {
    static const char *const NAMES[] = {
        [TYPE_UNUSABLE] = "no usable value",
        [TYPE_INT] = "int",
        [TYPE_FLOAT] = "float",
        [TYPE_LONG] = "long",
        [TYPE_LONG_HIGH] = "half of a long",
        [TYPE_DOUBLE] = "double",
        [TYPE_DOUBLE_HIGH] = "half of a double",
        [TYPE_UNINITIALIZED_THIS] = "an uninitialised this",
        [TYPE_NULL] = "null",
    };
    if (type < 0) return "an uninitialised object";
    return type <= TYPE_NULL ? NAMES[type] : dotted(type_class_name(type));
}

static struct class *class_of(int type) { return find_class(type_class_name(type)); }

// Merging forgets interfaces, so, as in the JVM, a class is taken to have a subclass that
// implements any of them, unless it is known to have none.
static bool class_is_assignable(const struct class *from, bool is_exact, const struct class *to) {
    if (from->source->problem || class_is_subtype(from, to)) return true;
    if (from->component && to->component)
        return !from->component->primitive &&
               class_is_assignable(from->component, false, to->component);
    return is_interface(to) && !is_exact && !(from->access & ACC_FINAL);
}

bool is_assignable(int from, int to) {
    if (from == to) return true;
    if (!is_initialized_type(from) || to <= TYPE_NULL) return false;
    return from == TYPE_NULL || (from & ~EXACT) == to ||
           class_is_assignable(class_of(from), from & EXACT, class_of(to));
}

static struct class *common_supertype(struct class *one, struct class *other) {
    if (other->source->problem || class_is_subtype(other, one)) return one;
    if (one->source->problem || class_is_subtype(one, other)) return other;
    if (one->kind == CLASS_REFERENCE_ARRAY && other->kind == CLASS_REFERENCE_ARRAY)
        return array_of(common_supertype(one->component, other->component));
    while (one && !is_subclass(other, one)) one = one->super;
    return one ? one : require_class("java/lang/Object");
}

int merge_types(int one, int other) {
    if (!is_initialized_type(one) || !is_initialized_type(other)) return TYPE_UNUSABLE;
    if (one == TYPE_NULL || other == TYPE_NULL) return one == TYPE_NULL ? other : one;
    return class_type(common_supertype(class_of(one), class_of(other))->name);
}
