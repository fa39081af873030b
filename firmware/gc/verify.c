// The heap checks of --verify. They look for what a broken barrier or a missed root would cause.
#include "gc/greys.h"
#include "shutdown.h"

#define JUNK 0x2bad2bacU           // As a reference or a class, it lies outside memory.
#define MOST_JUNK_BYTES (1U << 18) // in one run, or a large and empty heap would take for ever
#define JUNK_STEP_BYTES 128U

static uint32_t walk_depth;

void check_object(reference object) {
    uint32_t class = load_word(object.address + OBJECT_CLASS);
    bool is_sound = object.address % GRANULE_BYTES == 0 && object.address < HEAP_END &&
                    class % WORD_BYTES == 0 && class >= BYTECODE_BASE && class < heap_start;
    if (!is_sound || object_bytes(object, cached(class)) > HEAP_END - object.address)
        panic("heap check: 0x%lx is reachable, but is no object", object.address);
}

static void check_slot(uint32_t slot) {
    collector_safepoint();
    reference object = {load_word(slot)};
    if (!is_in_heap(object)) return;
    if (current_place(object).address != object.address)
        panic("heap check: 0x%lx still leads to the old copy at 0x%lx", slot, object.address);
    check_object(object);
    if (!is_marked(object))
        panic("heap check: 0x%lx leads to 0x%lx, which is not marked", slot, object.address);
    if (bitmap_has(tables()->checked, object) || walk_depth == WALK_STACK_WORDS) return;
    *bitmap_word(tables()->checked, object.address) |= bitmap_bit(object.address);
    tables()->walk_stack[walk_depth++] = object.address;
}

static void check_slots(uint32_t first, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) check_slot(first + i * WORD_BYTES);
}

static void check_contents(reference object) {
    const struct class_info *class = cached(load_word(object.address + OBJECT_CLASS));
    const uint16_t *offsets = cached(class->references);
    for (uint32_t i = 0; i < class->reference_count; i++) check_slot(object.address + offsets[i]);
    if (class->kind == CLASS_REFERENCE_ARRAY)
        check_slots(object.address + ARRAY_ELEMENTS, length_of(object));
}

// A second walk, which shares nothing with the marker. It starts from the statics, and so misses
// what only a stack holds: the junk is there to catch that.
void check_marking(void) {
    clear_table(tables()->checked, BITMAP_WORD_SPAN, (struct range){heap_start, HEAP_END});
    const struct image_array *runs = cached(image()->roots.address);
    for (uint32_t i = 0; i < image()->roots.count; i++) check_slots(runs[i].address, runs[i].count);
    while (walk_depth > 0) check_contents((reference){tables()->walk_stack[--walk_depth]});
    if (is_anything_grey()) panic("heap check: an object turned grey after marking had closed");
}

// Zeroing it first saves the shared cache from fetching it.
static inline void spoil_granule(uint32_t granule) {
    volatile uint32_t *words = cached(granule);
    zero_granule(granule);
    words[0] = JUNK;
    words[1] = JUNK;
    words[2] = JUNK;
    words[3] = JUNK;
}

void fill_with_junk(struct range run) {
    uint32_t start = run.end - smaller(range_bytes(run), MOST_JUNK_BYTES);
    while (start < run.end) {
        uint32_t end = smaller(start + JUNK_STEP_BYTES, run.end);
        for (; start < end; start += GRANULE_BYTES) spoil_granule(start);
        collector_safepoint();
    }
}

void fill_holes_with_junk(uint32_t page, const uint32_t holes[PAGE_WORDS]) {
    for (uint32_t i = 0; i < PAGE_WORDS; i++, collector_safepoint()) {
        uint32_t granule = page + i * BITMAP_WORD_SPAN;
        for (uint32_t bits = holes[i]; bits != 0; bits >>= 1, granule += GRANULE_BYTES)
            if (bits & 1) spoil_granule(granule);
    }
}
