// The roots in threads (G2).
//
// In a handshake a thread scans only its innermost frame. It then hijacks that frame's link word,
// the watermark, so that the return goes to on_watermark(), which scans the caller's frame and
// moves the watermark down. The collector scans the lower frames meanwhile.
#include "gc/greys.h"
#include "traps.h"

// No one copies a large object while holding a stack's lock. A thread pins it instead, but the
// collector backs off, moves it, and tries again.
struct scan {
    bool may_back_off;
    bool only_heals; // It makes nothing grey.
    reference obstacle;
};

static inline reference note_root(const struct scan *scan, reference object) {
    if (!scan->only_heals) make_grey(object);
    return object;
}

OUT_OF_LINE static reference visit_moving(struct scan *scan, reference object) {
    if (scan->may_back_off && is_too_large_to_move_at_once(object)) return scan->obstacle = object;
    return note_root(scan, move_or_pin(object));
}

// It leaves it to the marker to find out what is black already, which keeps the pause short. So
// does having one copy of this code, since most of a pause is misses in the instruction cache.
OUT_OF_LINE static reference visit(struct scan *scan, reference object) {
    if (rarely(is_moving(object))) return visit_moving(scan, object);
    return note_root(scan, object);
}

static inline void visit_root(struct scan *scan, reference *root) {
    reference object = *root;
    if (!is_in_heap(object)) return;
    reference place = visit(scan, object);
    if (place.address != object.address) *root = place;
}

static inline void visit_slot(struct scan *scan, const struct java_stack *stack, uint32_t slot) {
    reference object = {stack_read(stack, slot)};
    if (!is_in_heap(object)) return;
    reference place = visit(scan, object);
    if (rarely(place.address != object.address)) stack_write(stack, slot, place.address);
}

static void scan_frame(struct scan *scan, const struct java_stack *stack,
                       const struct frame *frame) {
    const uint32_t *map = reference_map_of(frame);
    uint32_t end = frame->base + frame->live_slots;
    for (uint32_t first = frame->base; first < end; first += 32) {
        for (uint32_t bits = *map++, slot = first; bits != 0 && slot < end; bits >>= 1, slot++)
            if (bits & 1) visit_slot(scan, stack, slot);
    }
}

// Makes its caller the next to be scanned. False if there is none.
static inline bool pass_frame(struct java_stack *stack, const struct frame *frame) {
    struct frame caller = caller_of(stack, frame);
    struct stack_scan *progress = scan_of(stack);
    progress->pc = caller.pc;
    progress->base = caller.base;
    progress->live_slots = caller.live_slots;
    return caller.pc != 0;
}

// Returns the address that the link word had.
static inline uint32_t redirect_link(const struct java_stack *stack, uint32_t slot,
                                     uint32_t address) {
    uint32_t link = stack_read(stack, slot);
    stack_write(stack, slot, (link & ~LINK_ADDRESS_MASK) | address);
    return link & LINK_ADDRESS_MASK;
}

static inline void set_watermark(struct java_stack *stack) {
    uint32_t slot = link_slot_of(&stack->top);
    stack->watermark_return = redirect_link(stack, slot, (uint32_t)return_at_watermark);
    stack->watermark = 1 + slot;
    stack->watermark_base = stack->top.base;
}

static void keep_claim(struct range claim) {
    mark_range(claim);
    if (is_moving((reference){claim.start})) pin((reference){claim.start});
}

// What C holds: nothing, if the thread stopped in bytecode.
OUT_OF_LINE static void scan_c_frames(struct scan *scan, struct c_roots *roots) {
    visit_root(scan, &roots->awaited);
    for (struct handle *handle = roots->handles; handle != NULL; handle = handle->outer) {
        handle = uncached((uint32_t)handle);
        visit_root(scan, &handle->object);
    }
    if (roots->claim != NULL) keep_claim(*(const struct range *)uncached((uint32_t)roots->claim));
}

// The stack is saved and locked.
static void begin_scan(struct scan *scan, struct java_stack *stack, struct c_roots *roots) {
    if (rarely(stack->watermark != 0)) { // left over from the last cycle
        redirect_link(stack, stack->watermark - 1, stack->watermark_return);
        stack->watermark = 0;
    }
    visit_root(scan, &roots->object);
    if (rarely(!is_null(roots->awaited) || roots->handles != NULL || roots->claim != NULL))
        scan_c_frames(scan, roots);
    bool has_frames = stack->top.method != NULL;
    if (has_frames) scan_frame(scan, stack, &stack->top);
    if (!is_null(scan->obstacle)) return;
    if (has_frames && pass_frame(stack, &stack->top)) set_watermark(stack);
    write_shared(scan_of(stack)->root_epoch, this_core->root_epoch);
}

// Most of the pause for giving the roots would be cache misses, so the two rounds before take them.
// The first finds the frame's map.
void prepare_giving_roots(void) {
    if (own_stack()->saves != 0) return;
    uint32_t pc = read_csr(CSR_MEPC);
    (void)read_shared(*reference_map_of(&(struct frame){.method = method_at(pc), .pc = pc}));
}

// The second spills the stack, and pins what the frame holds.
void rehearse_giving_roots(void) {
    struct java_stack *stack = own_stack();
    if (stack->top.method != NULL)
        scan_frame(&(struct scan){.only_heals = true}, stack, &stack->top);
}

// Once tracing has begun, the collector may have got to a waiting thread first.
void give_roots(void) {
    struct java_stack *stack = own_stack();
    spin_lock(&scan_of(stack)->lock);
    if (!shades_new_values()) acquire();
    if (scan_of(stack)->root_epoch != this_core->root_epoch)
        begin_scan(&(struct scan){0}, stack, own_roots());
    spin_unlock(&scan_of(stack)->lock);
}

// The frame is scanned again if objects move: the collector may have healed it only after a return
// had filled the window with it.
void lower_watermark(void) {
    uint32_t start = read_csr(CSR_CYCLE);
    struct java_stack *stack = own_stack();
    struct stack_scan *progress = scan_of(stack);
    struct frame frame = stack->top;
    frame.live_slots = stack->watermark_base - frame.base;
    stack->watermark = 0;

    spin_lock(&progress->lock);
    bool has_more = progress->pc != 0;
    bool is_next = has_more && progress->base == frame.base;
    bool may_be_stale = range_bytes(this_core->moving) != 0;
    if (may_be_stale) acquire();
    if (is_next || may_be_stale) scan_frame(&(struct scan){.only_heals = !is_next}, stack, &frame);
    if (is_next) has_more = pass_frame(stack, &frame);
    if (has_more) set_watermark(stack);
    spin_unlock(&progress->lock);
    note_pause(start);
}

uint32_t on_watermark(void) {
    struct java_stack *stack = own_stack();
    uint32_t return_address = stack->watermark_return;
    if (read_shared(scan_of(stack)->pc) == 0 && range_bytes(this_core->moving) == 0) {
        stack->watermark = 0;
        return return_address;
    }
    write_csr(CSR_MEPC, return_address - WORD_BYTES);
    stack_save();
    lower_watermark();
    stack_restore();
    return return_address;
}

static void scan_next_frame(struct scan *scan, struct java_stack *stack) {
    const struct stack_scan *progress = scan_of(stack);
    uint32_t pc = progress->pc;
    struct frame frame = {method_at(pc), pc, progress->base, progress->live_slots};
    scan_frame(scan, stack, &frame);
    if (is_null(scan->obstacle)) pass_frame(stack, &frame);
}

// False once the thread is done. One that still owes its roots cannot be running.
static bool scan_thread_further(struct thread *thread) {
    struct java_stack *stack = &thread->stack;
    struct scan scan = {.may_back_off = true};
    spin_lock(&stack->scan.lock);
    bool has_begun = stack->scan.root_epoch == this_core->root_epoch;
    bool is_done = has_begun && stack->scan.pc == 0;
    if (!has_begun)
        begin_scan(&scan, stack, &thread->roots);
    else if (!is_done)
        scan_next_frame(&scan, stack);
    spin_unlock(&stack->scan.lock);
    if (!is_null(scan.obstacle)) move_preemptibly(scan.obstacle);
    return !is_done;
}

void scan_all_threads(void) {
    for (uint32_t number = 1; number <= thread_count(); number++) {
        do collector_safepoint();
        while (scan_thread_further(thread_with_number(number)));
    }
}
