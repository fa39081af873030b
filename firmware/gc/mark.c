// Tri-colour marking (G3). A black object has its granules marked. A grey one is on the collector's
// mark stack, or in the grey bitmap, which barriers use because it cannot overflow.
#include "gc/heap.h"

#define ELEMENTS_PER_STEP 64U

// A word of the summary, grey_words, stands for a group of 32 words of the grey bitmap.
#define GROUP_SPAN (32 * BITMAP_WORD_SPAN)
#define GROUPS ((HEAP_END + GROUP_SPAN - 1) / GROUP_SPAN)

// On the mark stack, the rest of an array is its end, and above it its next slot with this bit.
#define REST_OF_ARRAY 1U
#define REST_OF_ARRAY_WORDS 2

// The bits from a granule to the end of its word.
static uint32_t bits_from(uint32_t address) { return -bitmap_bit(address); }

// Marks what lies in the first word, and returns that word's old value.
static inline uint32_t mark_first_word(struct range range) {
    uint32_t bits = bits_from(range.start);
    if (range.end / BITMAP_WORD_SPAN == range.start / BITMAP_WORD_SPAN)
        bits &= ~bits_from(range.end);
    return fetch_and_or((uint32_t)bitmap_word(tables()->marks, range.start), bits);
}

static uint32_t next_word_start(uint32_t address) { return (address | (BITMAP_WORD_SPAN - 1)) + 1; }

// No object starts inside a range of more than a page, so the sweep can be left to finish it (G1).
void mark_range(struct range range) {
    if (range_bytes(range) > PAGE_BYTES) {
        uint32_t next_page = range.start / PAGE_BYTES + 1;
        fetch_and_maximize((uint32_t)&tables()->marked_until[next_page], range.end);
        range.end = next_page * PAGE_BYTES;
    }
    for (; range.start < range.end; range.start = next_word_start(range.start)) {
        if (range.start % BITMAP_WORD_SPAN == 0 && range_bytes(range) >= BITMAP_WORD_SPAN)
            *bitmap_word(tables()->marks, range.start) = UINT32_MAX;
        else
            mark_first_word(range);
    }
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

// This and the next two take the top of the mark stack, and return the new one.
static inline uint32_t *follow(uint32_t *top, uint32_t slot) {
    reference object = {load_word(slot)};
    if (!is_in_heap(object)) return top;
    if (is_moving(object)) object = heal(slot, object);
    if (top < &cached_tables()->mark_stack[MARK_STACK_WORDS - REST_OF_ARRAY_WORDS])
        *top++ = object.address;
    else
        shade(object);
    return top;
}

static uint32_t *follow_slots(uint32_t *top, struct range slots) {
    uint32_t end = smaller(slots.end, slots.start + ELEMENTS_PER_STEP * WORD_BYTES);
    if (end < slots.end) {
        *top++ = slots.end;
        *top++ = end | REST_OF_ARRAY;
    }
    for (uint32_t slot = slots.start; slot < end; slot += WORD_BYTES, collector_safepoint())
        top = follow(top, slot);
    return top;
}

static inline uint32_t *follow_fields(uint32_t *top, reference object,
                                      const struct class_info *class) {
    const uint16_t *offsets = cached(class->references);
    uint32_t weak_offset = is_weak_now(class) ? known(KNOWN_REFERENT) : 0;
    for (uint32_t i = 0, count = class->reference_count; i < count; i++, collector_safepoint())
        if (offsets[i] != weak_offset) top = follow(top, object.address + offsets[i]);
    if (weak_offset != 0) discover_weak(object);
    return top;
}

// False if it was black already.
static inline bool blacken(reference object, uint32_t bytes) {
    struct range range = {object.address, object.address + bytes};
    if (mark_first_word(range) & bitmap_bit(range.start)) return false;
    range.start = next_word_start(range.start);
    if (range.start < range.end) mark_range(range);
    return true;
}

static inline uint32_t *scan_object(uint32_t *top, reference object) {
    const struct class_info *class = cached(load_word(object.address + OBJECT_CLASS));
    if (class->kind == CLASS_INSTANCE)
        return blacken(object, class->instance_bytes) ? follow_fields(top, object, class) : top;
    uint32_t length = length_of(object);
    if (!blacken(object, array_bytes(class, length))) return top;
    if (class->kind != CLASS_REFERENCE_ARRAY) return top;
    uint32_t elements = object.address + ARRAY_ELEMENTS;
    return follow_slots(top, (struct range){elements, elements + length * WORD_BYTES});
}

static uint32_t *empty_stack(void) { return cached_tables()->mark_stack; }

static void drain(uint32_t *top) {
    bool verifies = image()->verify;
    for (; top != empty_stack(); collector_safepoint()) {
        uint32_t entry = *--top;
        if (entry & REST_OF_ARRAY) {
            top--;
            top = follow_slots(top, (struct range){entry - REST_OF_ARRAY, *top});
        } else {
            if (verifies) check_object((reference){entry});
            top = scan_object(top, (reference){entry});
        }
    }
}

static void trace_slots(uint32_t first, uint32_t count) {
    drain(follow_slots(empty_stack(), (struct range){first, first + count * WORD_BYTES}));
}

static void trace_fields(uint32_t address) {
    const struct class_info *class = cached(load_word(address + OBJECT_CLASS));
    drain(follow_fields(empty_stack(), (reference){address}, class));
}

void trace_static_roots(void) {
    trace_slots(image()->static_roots.address, image()->static_roots.count);
    trace_slots(address_of(&cleared_references), 1);
    uint32_t class_bytes = known_class(KNOWN_CLASS)->instance_bytes;
    for (uint32_t i = 0; i < image()->class_objects.count; i++)
        trace_fields(image()->class_objects.address + i * class_bytes);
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
