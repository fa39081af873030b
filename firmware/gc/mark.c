// Tri-colour marking (G3). A black object has its granules marked. A grey one is on the collector's
// mark stack, or in the grey bitmap, which barriers use because it cannot overflow.
#include "gc/heap.h"

#define SLOTS_PER_STEP 16U

// A word of the summary, grey_words, stands for a group of 32 words of the grey bitmap.
#define GROUP_SPAN (32 * BITMAP_WORD_SPAN)
#define GROUPS ((HEAP_END + GROUP_SPAN - 1) / GROUP_SPAN)

// On the mark stack, the rest of an array is its end, and above it its next slot with this bit.
#define REST_OF_ARRAY 1U
#define REST_OF_ARRAY_WORDS 2

// The bits from a granule to the end of its word.
static uint32_t bits_from(uint32_t address) { return -bitmap_bit(address); }

static uint32_t mark_bits(uint32_t address, uint32_t bits) {
    return fetch_and_or((uint32_t)bitmap_word(tables()->marks, address), bits);
}

// No object starts inside a range of more than a page, so the sweep can be left to finish it (G1).
void mark_range(struct range range) {
    if (range_bytes(range) > PAGE_BYTES) {
        uint32_t next_page = range.start / PAGE_BYTES + 1;
        fetch_and_maximize((uint32_t)&tables()->marked_until[next_page], range.end);
        range.end = next_page * PAGE_BYTES;
    }
    uint32_t *word = bitmap_word(tables()->marks, range.start);
    const uint32_t *last_word = bitmap_word(tables()->marks, range.end);
    uint32_t bits = bits_from(range.start);
    if (word != last_word) {
        mark_bits(range.start, bits);
        bits = UINT32_MAX;
        while (++word != last_word) write_shared(*word, bits);
    }
    bits &= ~bits_from(range.end);
    if (bits != 0) mark_bits(range.end, bits);
}

void make_grey(reference object) {
    uint32_t word = object.address / BITMAP_WORD_SPAN;
    if (fetch_and_or((uint32_t)&tables()->greys[word], bitmap_bit(object.address)) == 0)
        fetch_and_or((uint32_t)&tables()->grey_words[word / 32], 1U << word % 32);
}

void clear_table(uint32_t *table, uint32_t span, struct range covered) {
    uint32_t start = address_of(&table[covered.start / span]) & ~(GRANULE_BYTES - 1);
    uint32_t end = address_of(&table[round_up(covered.end, span) / span]);
    for (; start < end; start += GRANULE_BYTES, collector_safepoint()) zero_granule(start);
}

void clear_marks(void) {
    struct range heap = {heap_start, HEAP_END};
    clear_table(tables()->marks, BITMAP_WORD_SPAN, heap);
    clear_table(tables()->marked_until, PAGE_BYTES, heap);
    if (cycles_started > 1) return; // Marking leaves nothing grey.
    clear_table(tables()->greys, BITMAP_WORD_SPAN, heap);
    clear_table(tables()->grey_words, GROUP_SPAN, heap);
}

static reference heal(uint32_t slot, reference object) {
    reference place = move_preemptibly(object);
    if (place.address != object.address) compare_and_exchange(slot, object.address, place.address);
    return place;
}

// What the innermost loop needs. The functions that take one are inlined, to keep it in registers.
struct marker {
    uint32_t *top; // of the mark stack
    uint32_t heap_start, moving_start, moving_bytes;
};

#define ALWAYS_INLINE __attribute__((always_inline)) inline

static uint32_t *empty_stack(void) { return cached_tables()->mark_stack; }

static ALWAYS_INLINE struct marker marker_at(uint32_t *top) {
    return (struct marker){top, heap_start, this_core->moving.start,
                           range_bytes(this_core->moving)};
}

// A slot is given by its UNCACHED address, here and below (M6).
static ALWAYS_INLINE void follow(struct marker *marker, uint32_t slot) {
    reference object = {*(const volatile uint32_t *)slot};
    if (object.address < marker->heap_start) return;
    if (rarely(object.address - marker->moving_start < marker->moving_bytes))
        object = heal(slot, object);
    if (rarely(marker->top >= empty_stack() + MARK_STACK_WORDS - REST_OF_ARRAY_WORDS))
        shade(object);
    else
        *marker->top++ = object.address;
}

// This and the next take the top of the mark stack, and return the new one.
static uint32_t *follow_slots(uint32_t *top, uint32_t first, uint32_t end) {
    uint32_t step_end = smaller(end, first + SLOTS_PER_STEP * WORD_BYTES);
    if (step_end < end) {
        *top++ = end;
        *top++ = step_end | REST_OF_ARRAY;
    }
    struct marker marker = marker_at(top);
    for (uint32_t slot = first; slot < step_end; slot += WORD_BYTES) follow(&marker, slot);
    return marker.top;
}

// For the rarer kinds of instance: those outside the heap, References, and very large ones.
static uint32_t *follow_fields(uint32_t *top, reference object, const struct class_info *class) {
    struct marker marker = marker_at(top);
    const uint16_t *offsets = cached(class->references);
    uint32_t weak_offset = is_weak_now(class) ? known(KNOWN_REFERENT) : 0;
    for (uint32_t i = 0, count = class->reference_count; i < count; i++, collector_safepoint())
        if (offsets[i] != weak_offset) follow(&marker, object.address + UNCACHED + offsets[i]);
    if (weak_offset != 0) discover_weak(object);
    return marker.top;
}

// False if it was black already. Mostly, one atomic both tests and marks.
static ALWAYS_INLINE bool blacken(reference object, uint32_t bytes) {
    uint32_t first_bit = bitmap_bit(object.address);
    if (rarely(object.address % BITMAP_WORD_SPAN + bytes >= BITMAP_WORD_SPAN)) {
        if (is_marked(object)) return false;
        mark_range((struct range){object.address, object.address + bytes});
        return true;
    }
    uint32_t bits = (first_bit << bytes / GRANULE_BYTES) - first_bit;
    return !(mark_bits(object.address, bits) & first_bit);
}

static ALWAYS_INLINE void scan_instance(struct marker *marker, reference object,
                                        const struct class_info *class) {
    if (!blacken(object, class->instance_bytes)) return;
    uint32_t count = class->reference_count;
    if (rarely(class->strength != STRENGTH_STRONG || count > SLOTS_PER_STEP)) {
        marker->top = follow_fields(marker->top, object, class);
        return;
    }
    const uint16_t *offset = cached(class->references);
    for (const uint16_t *end = offset + count; offset != end; offset++)
        follow(marker, object.address + UNCACHED + *offset);
}

static ALWAYS_INLINE void scan_array(struct marker *marker, reference array,
                                     const struct class_info *class) {
    uint32_t length = length_of(array);
    if (!blacken(array, array_bytes(class, length)) || class->kind != CLASS_REFERENCE_ARRAY) return;
    uint32_t first = array.address + UNCACHED + ARRAY_ELEMENTS;
    marker->top = follow_slots(marker->top, first, first + length * WORD_BYTES);
}

static void drain(uint32_t *top) {
    struct marker marker = marker_at(top);
    for (bool verifies = image()->verify; marker.top != empty_stack(); collector_safepoint()) {
        reference object = {*--marker.top};
        if (rarely(object.address & REST_OF_ARRAY)) {
            uint32_t end = *--marker.top;
            marker.top = follow_slots(marker.top, object.address - REST_OF_ARRAY, end);
            continue;
        }
        if (rarely(verifies)) check_object(object);
        const struct class_info *class = cached(load_word(object.address + OBJECT_CLASS));
        if (class->kind == CLASS_INSTANCE)
            scan_instance(&marker, object, class);
        else
            scan_array(&marker, object, class);
    }
}

static void trace_slots(uint32_t first, uint32_t count) {
    first += UNCACHED;
    drain(follow_slots(empty_stack(), first, first + count * WORD_BYTES));
}

static void trace_fields(uint32_t address) {
    const struct class_info *class = cached(load_word(address + OBJECT_CLASS));
    uint32_t *top = follow_fields(empty_stack(), (reference){address}, class);
    if (top != empty_stack()) drain(top);
}

void trace_static_roots(void) {
    const struct image_array *runs = cached(image()->roots.address);
    for (uint32_t i = 0; i < image()->roots.count; i++) trace_slots(runs[i].address, runs[i].count);
    trace_slots(address_of(&cleared_references), 1);
    const struct permanent_object *permanent = read_shared(permanent_objects);
    for (; permanent != NULL; permanent = permanent->next)
        trace_fields(address_of(permanent->object));
}

static void trace_grey_word(uint32_t word) {
    uint32_t *top = empty_stack();
    for (uint32_t bits = fetch_and_set((uint32_t)&tables()->greys[word], 0); bits; bits &= bits - 1)
        *top++ = word * BITMAP_WORD_SPAN + __builtin_ctz(bits) * GRANULE_BYTES;
    drain(top);
}

// The first word of the summary, from `group` on, that is not 0; or GROUPS.
static uint32_t next_grey_group(uint32_t group) {
    for (; group < GROUPS && read_shared(tables()->grey_words[group]) == 0; group++)
        collector_safepoint();
    return group;
}

bool has_grey_objects(void) { return next_grey_group(heap_start / GROUP_SPAN) < GROUPS; }

void trace_grey_objects(void) {
    uint32_t group = heap_start / GROUP_SPAN;
    for (; (group = next_grey_group(group)) < GROUPS; group++) {
        uint32_t words = fetch_and_set((uint32_t)&tables()->grey_words[group], 0);
        for (; words != 0; words &= words - 1) trace_grey_word(group * 32 + __builtin_ctz(words));
    }
}
