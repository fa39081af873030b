// A thread's Java stack. It starts small, and grows by moving: no frame holds an address in it.
#ifndef CORTADO_STACK_H
#define CORTADO_STACK_H

#include "spinlock.h"
#include "stack/frames.h"

#define LINK_ADDRESS_MASK ((1U << LINK_DISTANCE_SHIFT) - 1)

// In start.S.
void return_at_watermark(void);
_Noreturn void jump_to_java(uint32_t exception, uint32_t code, uint32_t return_address);

// How far the collector has got with a stack. It works on the lower frames while the thread runs.
struct stack_scan {
    struct spinlock lock; // also keeps the stack from moving
    uint32_t root_epoch;  // the last cycle whose scan has begun
    // The innermost frame that the scan has yet to reach, if the pc is not 0.
    uint32_t pc, base, live_slots;
};

// All but the scan is written by its own thread, or by the collector while that does not run. Four
// words that are used together share a cache line.
struct java_stack {
    uint32_t address;
    uint32_t limit;   // the slots that frames may take
    uint32_t saves;   // while not 0, all of the stack is in memory and these two describe it:
    uint32_t depth;   // the innermost frame's DEPTH,
    struct frame top; // and that frame

    uint32_t watermark;        // 1 + the slot of the hijacked link word, or 0
    uint32_t watermark_base;   // of that word's frame
    uint32_t watermark_return; // the return address that belongs there
    uint32_t next_address;     // where the stack is being copied to, or 0

    uint32_t capacity; // the limit, unless the red zone above it is open for building an error
    uint32_t most_slots;
    struct stack_scan scan;
} __attribute__((aligned(GRANULE_BYTES)));

#define RED_ZONE_SLOTS 384U

static inline struct stack_scan *scan_of(struct java_stack *stack) {
    return uncached((uint32_t)&stack->scan);
}

// False if there is no memory. The stack starts out saved, with no frame.
bool stack_create(struct java_stack *stack, uint32_t most_bytes);
void stack_destroy(struct java_stack *stack);

// Moves the current thread's stack from the core to memory, and back. Pairs of them nest.
void stack_save(void);
void stack_restore(void);

// Gives up if the cycle counter passes the deadline before the memory is ready.
bool stack_save_by(uint32_t deadline);
#define NO_HURRY_CYCLES (1U << 30)

// Sets the core up from a saved stack's `top` and `depth`, however deep the saves are nested.
void stack_load(struct java_stack *stack);

// Safepoint. Grows the current thread's saved stack to at least that many slots, if it may.
bool stack_reserve(uint32_t slots);

// Through the cache if `stack` points there, as own_stack() does.
static inline uint32_t stack_read(const struct java_stack *stack, uint32_t slot) {
    const volatile uint32_t *slots = cached(stack->address | ((uint32_t)stack & UNCACHED));
    return slots[slot];
}

static inline void stack_write(const struct java_stack *stack, uint32_t slot, uint32_t value) {
    store_word(stack->address + slot * WORD_BYTES, value);
    if (stack->next_address != 0) store_word(stack->next_address + slot * WORD_BYTES, value);
}

// The caller of a frame in memory, with its method left out. Its pc is 0 if there is none.
static inline struct frame caller_of(const struct java_stack *stack, const struct frame *frame) {
    uint32_t link = stack_read(stack, link_slot_of(frame));
    uint32_t address = link & LINK_ADDRESS_MASK;
    if (address == (uint32_t)return_at_watermark) address = stack->watermark_return;
    uint32_t distance = link >> LINK_DISTANCE_SHIFT;
    uint32_t pc = address < POOL_BASE ? 0 : address - WORD_BYTES;
    return (struct frame){NULL, pc, frame->base - distance, distance};
}

// Steps from a frame in memory to its caller's, or to no frame.
void step_to_caller(const struct java_stack *stack, struct frame *frame);

// The slots that a method's frame takes.
static inline uint32_t frame_slots_at(uint32_t code) {
    return field_get(*(const uint32_t *)cached(code), FIELD_FRAME_SLOTS);
}

#endif
