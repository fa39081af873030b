// Tri-colour marking (G3), by the collector's thread and by every idle core.
//
// A marker reads the heap through its cache, a line at a time. The cache was emptied after every
// root had been given, so a value that is stale has been overwritten since the snapshot, and its
// successor needs no tracing.
#include "gc/greys.h"

#define SLOTS_PER_STEP 32U
#define SHARING_CYCLES 2048U // between offers of work to other markers

// A word that an array's header has to spare: how many elements are still to be scanned, from the
// first. It is 0 unless the array is long, black, and among the greys again for that reason.
#define ARRAY_UNSCANNED (ARRAY_LENGTH + WORD_BYTES)
_Static_assert(ARRAY_UNSCANNED < ARRAY_ELEMENTS, "the header has no word to spare");

// What the innermost loop needs. The functions that take one are inlined, to keep it in registers.
struct marker {
    uint32_t *top; // of the core's packet
    uint32_t heap_start, moving_start, moving_bytes;
};

#define ALWAYS_INLINE __attribute__((always_inline)) inline

static ALWAYS_INLINE struct marker marker_at(uint32_t *top) {
    return (struct marker){top, heap_start, this_core->moving.start,
                           range_bytes(this_core->moving)};
}

static ALWAYS_INLINE uint32_t word_at(uint32_t address) {
    return *(const uint32_t *)cached(address);
}

// Moving takes a while, so it is left for a step of its own.
static ALWAYS_INLINE void follow(struct marker *marker, uint32_t slot) {
    uint32_t entry = word_at(slot);
    if (entry < marker->heap_start) return;
    if (rarely(entry - marker->moving_start < marker->moving_bytes)) entry = slot + SLOT_TO_HEAL;
    marker->top = push(marker->top, entry);
}

// This and the next two take the top of the packet, and return the new one.
OUT_OF_LINE static uint32_t *follow_slots(uint32_t *top, uint32_t first, uint32_t count) {
    struct marker marker = marker_at(top);
    for (uint32_t slot = first + count * WORD_BYTES; slot != first;)
        follow(&marker, slot -= WORD_BYTES);
    return marker.top;
}

// Takes one step, and leaves the next to another marker if this one looks like work. Markers that
// race here may repeat a step, but skip none.
OUT_OF_LINE static uint32_t *follow_long_array(uint32_t *top, reference array, bool was_white) {
    uint32_t count = was_white ? array_length(array) : load_word(array.address + ARRAY_UNSCANNED);
    if (count == 0) return top;
    uint32_t rest = (count - 1) & -SLOTS_PER_STEP;
    store_word(array.address + ARRAY_UNSCANNED, rest);
    uint32_t first = array.address + ARRAY_ELEMENTS + rest * WORD_BYTES;
    if (rest == 0) return follow_slots(top, first, count);
    top = push(top, array.address);
    if (word_at(first) >= heap_start) top = give_away_if_wanted(top);
    return follow_slots(top, first, count - rest);
}

// For the rarer kinds of instance: References, and those outside the heap.
OUT_OF_LINE static uint32_t *follow_fields(uint32_t *top, reference object) {
    const struct class_info *class = class_of(object);
    const uint16_t *offsets = cached(class->references);
    uint32_t weak_offset = is_weak_now(class) ? known(KNOWN_REFERENT) : 0;
    for (uint32_t i = 0; i < class->reference_count; i++)
        if (offsets[i] != weak_offset) top = follow_slots(top, object.address + offsets[i], 1);
    if (weak_offset != 0) discover_weak(object);
    return top;
}

// True for the one marker that finds it white. Mostly, one atomic both tests and marks.
static ALWAYS_INLINE bool blacken(reference object, uint32_t bytes) {
    uint32_t first_bit = bitmap_bit(object.address);
    if (rarely(object.address % BITMAP_WORD_SPAN + bytes >= BITMAP_WORD_SPAN)) {
        if (mark_bits(object.address, -first_bit) & first_bit) return false;
        mark_range((struct range){object.address, object.address + bytes});
        return true;
    }
    uint32_t bits = (first_bit << bytes / GRANULE_BYTES) - first_bit;
    return !(mark_bits(object.address, bits) & first_bit);
}

static ALWAYS_INLINE void scan_instance(struct marker *marker, reference object,
                                        const struct class_info *class) {
    const uint16_t *offset = cached(class->references);
    const uint16_t *end = offset + class->reference_count;
    if (!blacken(object, class->instance_bytes)) return;
    for (; offset != end; offset++) follow(marker, object.address + *offset);
}

static ALWAYS_INLINE void scan_array(struct marker *marker, reference array,
                                     const struct class_info *class) {
    uint32_t length = array_length(array);
    bool was_white = blacken(array, array_bytes(class, length));
    if (class->kind != CLASS_REFERENCE_ARRAY) return;
    if (length > SLOTS_PER_STEP)
        marker->top = follow_long_array(marker->top, array, was_white);
    else if (was_white)
        marker->top = follow_slots(marker->top, array.address + ARRAY_ELEMENTS, length);
}

static ALWAYS_INLINE void scan(struct marker *marker, reference object) {
    const struct class_info *class = class_of(object);
    if (class->kind == CLASS_INSTANCE && class->strength == STRENGTH_STRONG)
        scan_instance(marker, object, class);
    else if (class->kind != CLASS_INSTANCE)
        scan_array(marker, object, class);
    else if (blacken(object, class->instance_bytes))
        marker->top = follow_fields(marker->top, object);
}

// Only the collector's thread can be preempted in mid-copy, so a helper pins a large object.
OUT_OF_LINE static void heal(uint32_t slot) {
    reference object = {load_word(slot)};
    if (is_moving(object) && !is_idle_thread(current_thread)) move_preemptibly(object);
    shade(load_reference(slot));
}

// Works on the core's packet until that is empty, a slot must be healed, or an interrupt is
// pending. It is inlined twice: most cycles are plain, with nothing to move or to verify.
static ALWAYS_INLINE void mark_from_packet(bool is_plain) {
    struct marker marker = marker_at(this_core->grey_top);
    if (is_plain) marker.moving_bytes = 0;
    uint32_t now = read_csr(CSR_CYCLE);
    for (uint32_t shared_at = now; !is_empty(marker.top);) {
        reference object = {marker.top[-1]};
        if (!is_plain && object.address & SLOT_TO_HEAL) break;
        marker.top--;
        now = read_csr(CSR_CYCLE);
        if (!is_plain && image()->verify) check_object(object);
        scan(&marker, object);
        bool must_stop = interrupt_is_pending();
        if (rarely(now - shared_at > SHARING_CYCLES) && !must_stop) {
            marker.top = share_if_wanted(marker.top);
            shared_at = now;
        }
        if (rarely(must_stop)) break;
    }
    this_core->grey_top = marker.top;
    this_core->step_start = now;
}

// False if there was nothing to do.
static bool mark_a_little(void) {
    uint32_t *top = this_core->grey_top;
    if (top == NULL || is_empty(top)) top = take_packet(top);
    if (top == NULL) return false;
    this_core->grey_top = top;
    if (top[-1] & SLOT_TO_HEAL) {
        begin_step();
        this_core->grey_top--;
        heal(top[-1] - SLOT_TO_HEAL);
    } else if (range_bytes(this_core->moving) == 0 && !image()->verify) {
        mark_from_packet(true);
    } else {
        mark_from_packet(false);
    }
    return true;
}

static void mark_all_packets(void) {
    while (mark_a_little()) {
        if (interrupt_is_pending()) hand_in_greys(); // It may go on on another core.
        collector_safepoint();
    }
}

// A last-resort cycle must move the large objects too.
void help_marking(void) {
    if (this_core->phase < PHASE_TRACING || !has_packets_to_take() || is_last_resort) return;
    begin_step();
    begin_helping();
    hand_in_greys(); // No marking may begin unseen by a closing round.
    while (!interrupt_is_pending() && mark_a_little()) continue;
    hand_in_greys();
    end_helping();
    if (interrupt_is_pending()) note_pause(this_core->step_start);
}

void trace_grey_objects(void) {
    do {
        mark_all_packets();
        collector_safepoint();
        recover_overflow(mark_all_packets);
        collector_safepoint();
        while (!has_packets_to_take() && is_any_core_helping()) collector_safepoint();
    } while (is_anything_grey());
}

static void shade_slots(uint32_t first, uint32_t count) {
    for (uint32_t done = 0; done < count; done += SLOTS_PER_STEP, collector_safepoint())
        this_core->grey_top = follow_slots(this_core->grey_top, first + done * WORD_BYTES,
                                           smaller(count - done, SLOTS_PER_STEP));
}

void shade_static_roots(void) {
    const struct image_array *runs = cached(image()->roots.address);
    for (uint32_t i = 0; i < image()->roots.count; i++) shade_slots(runs[i].address, runs[i].count);
    shade_slots(address_of(&cleared_references), 1);
    const struct permanent_object *permanent = read_shared(permanent_objects);
    for (; permanent != NULL; permanent = permanent->next, collector_safepoint())
        this_core->grey_top =
            follow_fields(this_core->grey_top, (reference){address_of(permanent->object)});
}
