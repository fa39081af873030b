#include "object.h"

static bool is_or_inherits(const struct class_info *class, const struct class_info *type) {
    for (; class != NULL; class = cached(class->super)) {
        if (class == type) return true;
        const uint32_t *interfaces = cached(class->interfaces);
        for (uint32_t i = 0; i < class->interface_count; i++)
            if (is_or_inherits(cached(interfaces[i]), type)) return true;
    }
    return false;
}

static bool is_object(const struct class_info *type) {
    return address_of(type) == known_class(KNOWN_OBJECT_ARRAY)->component;
}

bool is_subtype(const struct class_info *class, const struct class_info *type) {
    while (class->kind == CLASS_REFERENCE_ARRAY && type->kind == CLASS_REFERENCE_ARRAY) {
        class = cached(class->component);
        type = cached(type->component);
    }
    if (is_object(type)) return class->kind != CLASS_PRIMITIVE;
    return is_or_inherits(class, type);
}
