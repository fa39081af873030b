// Java frames, and what the image's tables say about the code that runs in them.
#ifndef CORTADO_FRAMES_H
#define CORTADO_FRAMES_H

#include "machine.h"

// Slots are counted from the bottom of the stack, so a frame stays valid when its stack moves.
struct frame {
    const struct method_info *method; // NULL stands for no frame
    uint32_t pc;
    uint32_t base;
    uint32_t live_slots; // those above belong to the callee, or hold nothing
};

static inline uint32_t link_slot_of(const struct frame *frame) {
    return frame->base + frame->method->link_slot;
}

const struct method_info *method_at(uint32_t pc);
const struct site *site_of(const struct frame *frame);

// Bit n says that slot n holds a reference.
const uint32_t *reference_map_of(const struct frame *frame);

static inline bool map_has(const uint32_t *map, uint32_t slot) {
    return map[slot / 32] >> slot % 32 & 1;
}

// The lines of a stack trace that a frame stands for, innermost first; NULL ends them.
const struct position *first_position(const struct frame *frame);
const struct position *next_position(const struct frame *frame, const struct position *position);

#endif
