#include "gc/holes.h"

#define LEAST_PAGE_GRANULES 8U // Fewer are not worth the taking of a page.

#define NOT_LISTED 0U
#define END_OF_LIST 1U // No heap lies in this page.

// It guards these, and each page's `next` and `granules`.
static struct spinlock lock;
static uint32_t first_page = END_OF_LIST;
uint32_t hole_bytes;

static uint32_t wasted_bytes;

static struct page_offer *offer_of(uint32_t page) { return &tables()->offers[page / PAGE_BYTES]; }

bool take_page_of_holes(void) {
    spin_lock(&lock);
    uint32_t number = first_page;
    if (number != END_OF_LIST) {
        struct page_offer *offer = &tables()->offers[number];
        first_page = offer->next;
        hole_bytes -= offer->granules * GRANULE_BYTES;
        offer->next = NOT_LISTED;
        offer->granules = 0;
    }
    spin_unlock(&lock);
    if (number == END_OF_LIST) return false;
    fetch_and_add((uint32_t)&wasted_bytes, this_core->wasted_bytes);
    this_core->wasted_bytes = 0;
    claim_holes(number * PAGE_BYTES);
    return true;
}

uint32_t collect_wasted_bytes(void) { return fetch_and_set((uint32_t)&wasted_bytes, 0); }

void prepare_holes(void) {
    if (cycles_started > 1) return;
    clear_table(tables()->offers, PAGE_BYTES, (struct range){heap_start, HEAP_END});
}

// A page whose holes are gone stays in the list, until a core takes it for nothing.
static void change_offer(uint32_t page, uint32_t granules) {
    struct page_offer *offer = offer_of(page);
    offer->has_words = granules != 0;
    spin_lock(&lock);
    hole_bytes += (granules - offer->granules) * GRANULE_BYTES;
    offer->granules = granules;
    if (granules != 0 && offer->next == NOT_LISTED) {
        offer->next = first_page;
        first_page = page / PAGE_BYTES;
    }
    spin_unlock(&lock);
}

void withhold_holes_in(struct range range) {
    clear_table(tables()->holes, BITMAP_WORD_SPAN, range);
    for (uint32_t page = range.start; page < range.end; page += PAGE_BYTES, collector_safepoint())
        change_offer(page, 0);
}

// A stale line shows holes that have been taken since, and are black already.
void mark_holes(void) {
    if (read_shared(hole_bytes) == 0) return;
    for (uint32_t page = heap_start; page < HEAP_END; page += PAGE_BYTES, collector_safepoint()) {
        if (cached_tables()->offers[page / PAGE_BYTES].granules == 0) continue;
        for (uint32_t address = page; address < page + PAGE_BYTES; address += BITMAP_WORD_SPAN)
            mark_bits(address, *bitmap_word(cached_tables()->holes, address));
    }
}

void reclaim_holes(uint32_t page, uint32_t marks[PAGE_WORDS]) {
    if (!offer_of(page)->has_words) return;
    uint32_t *words = bitmap_word(tables()->holes, page);
    for (uint32_t i = 0; i < PAGE_WORDS; i++) marks[i] &= ~fetch_and_set((uint32_t)&words[i], 0);
    collector_safepoint();
    change_offer(page, 0);
    collector_safepoint();
}

// A hole of one granule is not worth a trap. One at either end of the word may be part of more.
static uint32_t without_crumbs(uint32_t bits) {
    return bits & (bits << 1 | bits >> 1 | 1U | 1U << 31);
}

uint32_t offer_holes(uint32_t page, const uint32_t holes[PAGE_WORDS]) {
    uint32_t granules = 0;
    for (uint32_t i = 0; i < PAGE_WORDS; i++) granules += count_of_bits(without_crumbs(holes[i]));
    if (granules < LEAST_PAGE_GRANULES) return 0;
    collector_safepoint();
    uint32_t *words = bitmap_word(tables()->holes, page);
    for (uint32_t i = 0; i < PAGE_WORDS; i++) write_shared(words[i], without_crumbs(holes[i]));
    change_offer(page, granules);
    return granules * GRANULE_BYTES;
}
