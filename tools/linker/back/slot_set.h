// A set of a frame's slots, in the form that the firmware reads as a reference map.
#ifndef CORTADO_SLOT_SET_H
#define CORTADO_SLOT_SET_H

#include <stdbool.h>

#include "isa.h"

enum { SLOT_SET_WORDS = (MAX_FRAME_SLOTS + 32) / 32 };

struct slot_set {
    uint32_t words[SLOT_SET_WORDS];
};

static inline bool slot_set_has(const struct slot_set *set, unsigned slot) {
    return set->words[slot / 32] >> slot % 32 & 1;
}

static inline void slot_set_put(struct slot_set *set, unsigned slot, bool is_member) {
    set->words[slot / 32] &= ~(1U << slot % 32);
    set->words[slot / 32] |= (uint32_t)is_member << slot % 32;
}

// These two say whether `set` changed.
static inline bool slot_set_add_all(struct slot_set *set, const struct slot_set *other) {
    bool changed = false;
    for (int i = 0; i < SLOT_SET_WORDS; i++) {
        changed |= (other->words[i] & ~set->words[i]) != 0;
        set->words[i] |= other->words[i];
    }
    return changed;
}

static inline bool slot_set_keep_only(struct slot_set *set, const struct slot_set *other) {
    bool changed = false;
    for (int i = 0; i < SLOT_SET_WORDS; i++) {
        changed |= (set->words[i] & ~other->words[i]) != 0;
        set->words[i] &= other->words[i];
    }
    return changed;
}

#endif
