// Java objects as C sees them.
#ifndef CORTADO_OBJECT_H
#define CORTADO_OBJECT_H

#include "machine.h"

// A struct, so that C keeps it apart from an integer. It is passed and returned as one word. It
// goes stale at a safepoint, unless it is kept in a HANDLE (threads/thread.h).
typedef struct {
    uint32_t address;
} reference;

#define NULL_REFERENCE ((reference){0})

static inline bool is_null(reference object) { return object.address == 0; }

static inline const struct class_info *known_class(enum known_item item) {
    return cached(known(item));
}

// These two read through the cache, as the program itself would: not for the collector (M6).
static inline const struct class_info *class_of(reference object) {
    return cached(*(const uint32_t *)cached(object.address + OBJECT_CLASS));
}

static inline uint32_t array_length(reference array) {
    return *(const uint32_t *)cached(array.address + ARRAY_LENGTH);
}

static inline uint32_t array_bytes(const struct class_info *class, uint32_t length) {
    return round_up(ARRAY_ELEMENTS + (length << class->element_shift), GRANULE_BYTES);
}

// The address of an instance field that isa/known.def names.
static inline uint32_t known_field(reference object, enum known_item field) {
    return object.address + known(field);
}

// Whether a `class` is a `type`, by the rules of checkcast. Either may be an interface.
bool is_subtype(const struct class_info *class, const struct class_info *type);

#endif
