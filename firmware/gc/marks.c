// The mark bitmap, in which every granule of a black object has its bit set.
#include "gc/heap.h"

#define CLEARING_STEP_BYTES 128U

// The bits from a granule to the end of its word.
static uint32_t bits_from(uint32_t address) { return -bitmap_bit(address); }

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

void clear_table(void *table, uint32_t span, struct range covered) {
    const uint32_t *words = table;
    uint32_t start = address_of(&words[covered.start / span]) & -GRANULE_BYTES;
    uint32_t end = address_of(&words[round_up(covered.end, span) / span]);
    for (; start < end; start += CLEARING_STEP_BYTES, collector_safepoint())
        zero_range((struct range){start, smaller(start + CLEARING_STEP_BYTES, end)});
}

void clear_marks(void) {
    struct range heap = {heap_start, HEAP_END};
    clear_table(tables()->marks, BITMAP_WORD_SPAN, heap);
    clear_table(tables()->marked_until, PAGE_BYTES, heap);
}
