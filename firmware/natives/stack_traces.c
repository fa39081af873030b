// Where an exception came from. Making one notes only each frame's pc; the image's tables are
// searched when somebody asks.
#include "natives.h"
#include "threads/scheduler.h"

// HotSpot shows 1024 lines. A hidden frame may lie between any two, and constructors on top.
#define MOST_FRAMES 2080U
#define FRAMES_PER_STEP 3U // between safepoints (G1)
#define FEW_FRAMES (16 * FRAMES_PER_STEP)
#define KNOWN_SITES 128U

// Each call site that has been met, above its method's link slot. An entry is one word and true
// for ever, so a core may read a stale one.
static uint32_t link_slots[KNOWN_SITES] LARGE;

static uint32_t link_slot_at(uint32_t pc) {
    uint32_t *entry = cached(address_of(&link_slots[pc / WORD_BYTES % KNOWN_SITES]));
    uint32_t known_site = read_shared(*entry);
    if (rarely(known_site >> 8 != pc)) {
        known_site = pc << 8 | method_at(pc)->link_slot;
        write_shared(*entry, known_site);
    }
    return known_site & UINT8_MAX;
}

// Notes the pcs of a few frames from this one outwards, and returns how many.
static uint32_t walk_a_step(struct frame *frame, uint32_t *pcs) {
    const struct java_stack *stack = own_stack();
    struct frame current = *frame;
    uint32_t count = 0;
    while (current.pc != 0 && count < FRAMES_PER_STEP) {
        pcs[count++] = current.pc;
        struct method_info method = {.link_slot = link_slot_at(current.pc)};
        current.method = &method;
        current = caller_of(stack, &current);
    }
    *frame = current;
    return count;
}

// Safepoint. Counts the frames, and keeps the first ones' pcs. `few` has room for a further step.
static uint32_t count_frames(uint32_t *few) {
    uint32_t count = 0;
    for (struct frame frame = own_stack()->top; frame.pc != 0 && count < MOST_FRAMES; safepoint())
        count += walk_a_step(&frame, few + smaller(count, FEW_FRAMES));
    return count;
}

// Safepoint.
static void walk_again(const struct handle *array, uint32_t count) {
    struct frame frame = own_stack()->top;
    for (uint32_t done = 0; done < count; safepoint())
        done += walk_a_step(&frame, cached(element_address(array->object, done * WORD_BYTES)));
}

// A short stack takes only one walk.
reference native_StackTraces_capture(void) {
    uint32_t few[FEW_FRAMES + FRAMES_PER_STEP];
    stack_save();
    uint32_t count = count_frames(few);
    HANDLE(array, allocate_array(known_class(KNOWN_INT_ARRAY), count));
    if (!is_null(array.object)) {
        safepoint();
        if (count > FEW_FRAMES) walk_again(&array, count);
        for (uint32_t i = 0; count <= FEW_FRAMES && i < count; i++)
            store_word(element_address(array.object, i * WORD_BYTES), few[i]);
    }
    stack_restore();
    return array.object;
}

const struct position *native_StackTraces_nextPosition(uint32_t pc,
                                                       const struct position *previous) {
    struct frame frame = {.method = method_at(pc), .pc = pc};
    return previous == NULL ? first_position(&frame) : next_position(&frame, previous);
}

uint32_t native_StackTraces_line(const struct position *position) { return position->line; }

reference native_StackTraces_owner(const struct position *position) {
    const struct method_name *method = cached(position->method);
    return object_of(method->class_info);
}

uint32_t native_StackTraces_methodName(const struct position *position) {
    const struct method_name *method = cached(position->method);
    return method->name;
}

static const struct null_site *null_site_at(uint32_t pc) {
    static const struct null_site NONE;
    const struct null_site *sites = cached(image()->null_sites.address);
    for (uint32_t low = 0, high = image()->null_sites.count; low < high;) {
        uint32_t middle = (low + high) / 2;
        const struct null_site *site = &sites[middle];
        if (pc < site->method_code + site->start * WORD_BYTES)
            high = middle;
        else if (pc >= site->method_code + site->end * WORD_BYTES)
            low = middle + 1;
        else
            return site;
    }
    return &NONE;
}

uint32_t native_StackTraces_nullAction(uint32_t pc) { return null_site_at(pc)->action; }
uint32_t native_StackTraces_nullCause(uint32_t pc) { return null_site_at(pc)->cause; }
