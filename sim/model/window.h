// The stack window: frames, the operand stack, spills and fills.
#ifndef CORTADO_SIM_WINDOW_H
#define CORTADO_SIM_WINDOW_H

#include "core.h"

// The bits that the core keeps of an address in a stack.
static inline uint32_t stack_address(uint32_t address) { return address & (MEMORY_BYTES - 4); }

static inline uint32_t *window_at(struct core *core, uint32_t address) {
    return &core->file.window[address / 4 % WINDOW_SLOTS];
}

static inline uint32_t *slot(struct core *core, uint32_t number) {
    return window_at(core, core->frame + 4 * number);
}

static inline void push(struct core *core, uint32_t value) { *slot(core, core->depth++) = value; }
static inline uint32_t pop(struct core *core) { return *slot(core, --core->depth); }

// peek(core, 1) is the top of the stack.
static inline uint32_t peek(struct core *core, unsigned down) {
    return *slot(core, core->depth - down);
}

static inline void push_long(struct core *core, uint64_t value) {
    push(core, value);
    push(core, value >> 32);
}

static inline uint64_t pop_long(struct core *core) {
    uint64_t high = pop(core);
    return high << 32 | pop(core);
}

// Raises the floor to `end`, if it is lower.
void window_spill(struct core *core, uint32_t end);

// Loads the slots from FRAME up to `end`, and lowers the floor to FRAME.
void window_fill(struct core *core, uint32_t end);

void enter_frame(struct core *core, unsigned arguments, unsigned frame_slots, unsigned link_slot);
void leave_frame(struct core *core, unsigned link_slot, unsigned result_words, uint64_t result);

#endif
