#include "stack/stack.h"

#include "stack/calls.h"
#include "system_memory.h"
#include "threads/scheduler.h"
#include "traps.h"

#define FIRST_CAPACITY 256U
#define DEFAULT_MOST_SLOTS (128U * 1024) // some 20,000 small frames, as on HotSpot
#define SIZE_CLASSES 14                  // each has twice the capacity of the one before
#define COPY_STEP_SLOTS 16U

static struct spinlock spare_lock;
static uint32_t spare_stacks[SIZE_CLASSES]; // lists, linked through the first slot

static uint32_t *spares_of(uint32_t capacity) {
    return &spare_stacks[__builtin_ctz(capacity / FIRST_CAPACITY)];
}

static uint32_t allocate_slots(uint32_t capacity) {
    uint32_t *spares = spares_of(capacity);
    spin_lock(&spare_lock);
    uint32_t address = *spares;
    if (address != 0) *spares = load_word(address);
    spin_unlock(&spare_lock);
    return address != 0 ? address : system_allocate((capacity + RED_ZONE_SLOTS) * WORD_BYTES);
}

static void free_slots(uint32_t address, uint32_t capacity) {
    uint32_t *spares = spares_of(capacity);
    spin_lock(&spare_lock);
    store_word(address, *spares);
    *spares = address;
    spin_unlock(&spare_lock);
}

bool stack_create(struct java_stack *stack, uint32_t most_bytes) {
    uint32_t most_slots = larger(most_bytes / WORD_BYTES, DEFAULT_MOST_SLOTS);
    stack->most_slots = smaller(most_slots, FIRST_CAPACITY << (SIZE_CLASSES - 1));
    stack->limit = stack->capacity = FIRST_CAPACITY;
    if (stack->address == 0) stack->address = allocate_slots(FIRST_CAPACITY);
    return stack->address != 0;
}

void stack_destroy(struct java_stack *stack) {
    spin_lock(&scan_of(stack)->lock);
    stack->saves = 1;
    stack->top.method = NULL;
    scan_of(stack)->pc = 0;
    stack->watermark = 0;
    spin_unlock(&scan_of(stack)->lock);
    if (stack->capacity == FIRST_CAPACITY) return; // It stays for the next thread in this place.
    free_slots(stack->address, stack->capacity);
    stack->address = 0;
}

// A store has the shared cache fetch its line, but zeroing does not. So the lines that a spill is
// about to overwrite are zeroed first, and a store after each keeps the zeroing from being paced.
// Those of the innermost frame are left out, since at a watermark the collector may be reading
// them. False if the deadline came first.
static inline bool prepare_spill(uint32_t frame, uint32_t deadline) {
    uint32_t end = frame & -GRANULE_BYTES;
    for (uint32_t line = round_up(read_csr(CSR_FLOOR), GRANULE_BYTES); line < end;
         line += GRANULE_BYTES) {
        if ((int32_t)(read_csr(CSR_CYCLE) - deadline) > 0) return false;
        zero_granule(line);
        store_word(line, 0);
    }
    return true;
}

void stack_save(void) { stack_save_by(read_csr(CSR_CYCLE) + NO_HURRY_CYCLES); }

bool stack_save_by(uint32_t deadline) {
    struct java_stack *stack = own_stack();
    if (stack->saves == 0 && !prepare_spill(read_csr(CSR_FRAME), deadline)) return false;
    if (stack->saves++ > 0) return true;
    uint32_t pc = read_csr(CSR_MEPC);
    uint32_t frame = read_csr(CSR_FRAME);
    uint32_t depth = read_csr(CSR_DEPTH);
    const struct method_info *method = method_at(pc);
    uint32_t live_slots = larger(depth, method->fixed_slots);
    custom_instruction(CUSTOM_SPILL, frame + live_slots * WORD_BYTES);
    stack->top = (struct frame){method, pc, (frame - stack->address) / WORD_BYTES, live_slots};
    stack->depth = depth;
    return true;
}

void stack_load(struct java_stack *stack) {
    uint32_t address = stack->address;
    uint32_t frame = address + stack->top.base * WORD_BYTES;
    stack->saves = 0;
    write_csr(CSR_STACK_LIMIT, address + stack->limit * WORD_BYTES);
    write_csr(CSR_MEPC, stack->top.pc);
    write_csr(CSR_FRAME, frame);
    write_csr(CSR_DEPTH, stack->depth);
    custom_instruction(CUSTOM_FILL, frame + stack->top.live_slots * WORD_BYTES);
}

void stack_restore(void) {
    struct java_stack *stack = own_stack();
    if (--stack->saves == 0) stack_load(stack);
}

void step_to_caller(const struct java_stack *stack, struct frame *frame) {
    struct frame caller = caller_of(stack, frame);
    if (caller.pc != 0)
        caller.method = caller.pc == frame->pc ? frame->method : method_at(caller.pc);
    *frame = caller;
}

// Preemptible (G1). Meanwhile, stack_write() keeps both copies up to date.
static void copy_frames(struct java_stack *stack, uint32_t target) {
    uint32_t source = stack->address;
    uint32_t bytes = (stack->top.base + stack->top.live_slots) * WORD_BYTES;
    for (uint32_t offset = 0; offset < bytes; safepoint()) {
        uint32_t end = smaller(offset + COPY_STEP_SLOTS * WORD_BYTES, bytes);
        spin_lock(&scan_of(stack)->lock);
        stack->next_address = target;
        for (; offset < end; offset += GRANULE_BYTES)
            copy_granule(source + offset, target + offset);
        spin_unlock(&scan_of(stack)->lock);
    }
}

static bool move_to_larger(struct java_stack *stack, uint32_t capacity) {
    uint32_t target = allocate_slots(capacity);
    if (target == 0) return false;
    copy_frames(stack, target);

    uint32_t source = stack->address;
    spin_lock(&scan_of(stack)->lock);
    stack->address = target;
    stack->next_address = 0;
    spin_unlock(&scan_of(stack)->lock);
    free_slots(source, stack->capacity);
    acquire(); // The cache may hold lines of the target's last use, or of the copy before a heal.
    return true;
}

static bool extend_in_place(const struct java_stack *stack, uint32_t capacity) {
    uint32_t end = stack->address + (stack->capacity + RED_ZONE_SLOTS) * WORD_BYTES;
    return system_extend(end, (capacity - stack->capacity) * WORD_BYTES);
}

static bool grow(struct java_stack *stack, uint32_t slots) {
    uint32_t capacity = stack->capacity;
    for (; capacity < slots; capacity *= 2)
        if (capacity >= stack->most_slots) return false;
    bool has_spare = read_shared(*spares_of(capacity)) != 0;
    bool is_extended = !has_spare && extend_in_place(stack, capacity);
    if (!is_extended && !move_to_larger(stack, capacity)) return false;
    stack->limit = stack->capacity = capacity;
    return true;
}

bool stack_reserve(uint32_t slots) {
    struct java_stack *stack = own_stack();
    return slots <= stack->limit || grow(stack, slots);
}

void on_stack_limit(uint32_t return_address) {
    struct java_stack *stack = own_stack();
    uint32_t callee = read_csr(CSR_MEPC);
    write_csr(CSR_MEPC, return_address - WORD_BYTES);
    stack_save();
    if (!stack_reserve(stack->top.base + stack->depth + frame_slots_at(callee)))
        throw_stack_overflow();
    stack_restore();
}
