// The roots in threads (G2).
//
// In a handshake a thread scans only its innermost frame and that frame's caller. It then hijacks
// the innermost link word, the watermark, so that the return goes to on_watermark(), which scans
// one frame further and moves the watermark down. The collector scans the rest meanwhile.
//
// The scan stays a frame ahead of the watermark, because a return fills the window with the
// caller's frame before any C runs.
#include "gc/heap.h"
#include "traps.h"

// No one copies a large object while holding a stack's lock. A thread pins it instead, but the
// collector backs off, moves it, and tries again.
struct scan {
    bool may_back_off;
    reference obstacle;
};

static reference visit(struct scan *scan, reference object) {
    if (is_moving(object)) {
        if (scan->may_back_off && is_too_large_to_move_at_once(object))
            return scan->obstacle = object;
        object = move_or_pin(object);
    }
    shade(object);
    return object;
}

static void visit_root(struct scan *scan, reference *root) {
    reference object = *root;
    reference place = visit(scan, object);
    if (place.address != object.address) *root = place;
}

static void scan_frame(struct scan *scan, const struct java_stack *stack,
                       const struct frame *frame) {
    const uint32_t *map = reference_map_of(frame);
    for (uint32_t slot = 0; slot < frame->live_slots; slot++) {
        if (!map_has(map, slot)) continue;
        reference object = {stack_read(stack, frame->base + slot)};
        reference place = visit(scan, object);
        if (place.address != object.address) stack_write(stack, frame->base + slot, place.address);
    }
}

static void scan_next_frame(struct scan *scan, struct java_stack *stack) {
    struct frame frame = stack->unscanned;
    scan_frame(scan, stack, &frame);
    if (!is_null(scan->obstacle)) return;
    step_to_caller(stack, &frame);
    stack->unscanned = frame;
}

// Returns the address that the link word had.
static uint32_t redirect_link(const struct java_stack *stack, uint32_t slot, uint32_t address) {
    uint32_t link = stack_read(stack, slot);
    stack_write(stack, slot, (link & ~LINK_ADDRESS_MASK) | address);
    return link & LINK_ADDRESS_MASK;
}

// The innermost frame has been scanned. Makes its return safe.
static void set_watermark(struct scan *scan, struct java_stack *stack) {
    const struct frame *next = &stack->unscanned;
    if (next->method != NULL && next->base + next->live_slots == stack->top.base)
        scan_next_frame(scan, stack);
    if (next->method == NULL || !is_null(scan->obstacle)) return;
    uint32_t slot = link_slot_of(&stack->top);
    stack->watermark = 1 + slot;
    stack->watermark_return = redirect_link(stack, slot, (uint32_t)return_at_watermark);
}

static void scan_c_roots(struct scan *scan, struct thread *thread) {
    visit_root(scan, &thread->object);
    visit_root(scan, &thread->awaited);
    for (struct handle *handle = thread->handles; handle != NULL; handle = handle->outer) {
        handle = uncached(address_of(handle));
        visit_root(scan, &handle->object);
    }
    struct range claim = thread->claim;
    if (claim.end == 0) return;
    mark_range(claim);
    if (is_moving((reference){claim.start})) pin((reference){claim.start});
}

// The stack is saved and locked.
static void begin_scan(struct scan *scan, struct thread *thread) {
    struct java_stack *stack = &thread->stack;
    if (stack->watermark != 0) { // left over from the last cycle
        redirect_link(stack, stack->watermark - 1, stack->watermark_return);
        stack->watermark = 0;
    }
    scan_c_roots(scan, thread);
    stack->unscanned = stack->top;
    if (stack->top.method != NULL) {
        scan_next_frame(scan, stack);
        set_watermark(scan, stack);
    }
    if (is_null(scan->obstacle)) write_shared(stack->root_epoch, this_core->root_epoch);
}

void give_roots(struct thread *thread) {
    spin_lock(&thread->stack.lock);
    if (thread->stack.root_epoch != this_core->root_epoch) begin_scan(&(struct scan){0}, thread);
    spin_unlock(&thread->stack.lock);
}

void lower_watermark(struct java_stack *stack) {
    uint32_t start = read_csr(CSR_CYCLE);
    spin_lock(&stack->lock);
    stack->watermark = 0;
    set_watermark(&(struct scan){0}, stack);
    spin_unlock(&stack->lock);
    acquire(); // The collector may have healed the frames below.
    note_pause(start);
}

uint32_t on_watermark(void) {
    struct java_stack *stack = &current_thread->stack;
    uint32_t return_address = stack->watermark_return;
    write_csr(CSR_MEPC, return_address - WORD_BYTES);
    stack_save();
    lower_watermark(stack);
    stack_restore();
    return return_address;
}

// False once the thread is done. One that still owes its roots cannot be running.
static bool scan_thread_further(struct thread *thread) {
    struct java_stack *stack = &thread->stack;
    struct scan scan = {.may_back_off = true};
    spin_lock(&stack->lock);
    bool has_begun = stack->root_epoch == this_core->root_epoch;
    bool is_done = has_begun && stack->unscanned.method == NULL;
    if (!has_begun)
        begin_scan(&scan, thread);
    else if (!is_done)
        scan_next_frame(&scan, stack);
    spin_unlock(&stack->lock);
    if (!is_null(scan.obstacle)) move_preemptibly(scan.obstacle);
    return !is_done;
}

void scan_all_threads(void) {
    for (uint32_t number = 1; number <= thread_count(); number++) {
        do collector_safepoint();
        while (scan_thread_further(thread_with_number(number)));
    }
}
