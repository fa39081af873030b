// A thread's Java stack. It starts small, and grows by moving: no frame holds an address in it.
#ifndef CORTADO_STACK_H
#define CORTADO_STACK_H

#include "spinlock.h"
#include "stack/frames.h"

#define LINK_ADDRESS_MASK ((1U << LINK_DISTANCE_SHIFT) - 1)

struct java_stack {
    // Its own thread's. Others may read them while that thread does not run.
    uint32_t saves;    // while not 0, all of the stack is in memory and these two describe it:
    struct frame top;  // the innermost frame,
    uint32_t depth;    // and its DEPTH
    uint32_t capacity; // slots, without the red zone
    uint32_t most_slots;
    bool is_overflowing; // the red zone is open, so that the error can be built

    // Guarded by the lock, since the collector works on the lower frames while the thread runs.
    struct spinlock lock;
    uint32_t address;
    uint32_t next_address;     // where the stack is being copied to, or 0
    uint32_t root_epoch;       // the last cycle whose scan of this stack has begun
    struct frame unscanned;    // the innermost frame that it has yet to reach
    uint32_t watermark;        // 1 + the slot of the hijacked link word, or 0
    uint32_t watermark_return; // the return address that belongs there
};

// False if there is no memory. The stack starts out saved, with no frame.
bool stack_create(struct java_stack *stack, uint32_t most_bytes);
void stack_destroy(struct java_stack *stack);

// Moves the current thread's stack from the core to memory, and back. Pairs of them nest.
void stack_save(void);
void stack_restore(void);

// Sets the core up from a saved stack's `top` and `depth`, however deep the saves are nested.
void stack_load(struct java_stack *stack);

// Safepoint. Grows the current thread's saved stack to at least that many slots, if it may.
bool stack_reserve(uint32_t slots);

static inline uint32_t stack_read(const struct java_stack *stack, uint32_t slot) {
    return load_word(stack->address + slot * WORD_BYTES);
}

static inline void stack_write(const struct java_stack *stack, uint32_t slot, uint32_t value) {
    store_word(stack->address + slot * WORD_BYTES, value);
    if (stack->next_address != 0) store_word(stack->next_address + slot * WORD_BYTES, value);
}

// Steps from a frame in memory to its caller's, or to no frame.
void step_to_caller(const struct java_stack *stack, struct frame *frame);

// In start.S.
void return_at_watermark(void);
_Noreturn void jump_to_java(uint32_t exception, uint32_t code, uint32_t return_address);

// The slots that a method's frame takes.
static inline uint32_t frame_slots_at(uint32_t code) {
    return field_get(*(const uint32_t *)cached(code), FIELD_FRAME_SLOTS);
}

#endif
