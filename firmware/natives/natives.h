// What the native methods have in common. The linker finds them by name (java/replacements.txt),
// and nothing in C calls them, so they have no prototypes.
#ifndef CORTADO_NATIVES_H
#define CORTADO_NATIVES_H

#include "gc/gc.h"
#include "object.h"
#include "stack/calls.h"
#include "threads/thread.h"

#pragma GCC diagnostic ignored "-Wmissing-prototypes"

static inline const struct class_info *class_info_of(reference class_object) {
    return cached(*(const uint32_t *)cached(known_field(class_object, KNOWN_CLASS_INFO)));
}

static inline reference object_of(uint32_t class_address) {
    const struct class_info *class = cached(class_address);
    return (reference){class ? class->object : 0};
}

static inline bool is_array_class(const struct class_info *class) { return class->component != 0; }

static inline uint32_t element_address(reference array, uint32_t byte_offset) {
    return array.address + ARRAY_ELEMENTS + byte_offset;
}

#endif
