// The holes: gaps between live objects that are too short to be listed as free runs.
//
// A bitmap has a bit for each of their granules. A core takes a page from a list, and goes through
// the page's words, each of which it claims with one atomic. So a hole costs no lock, and nobody
// touches it until it is zeroed.
#ifndef CORTADO_HOLES_H
#define CORTADO_HOLES_H

#include "gc/heap.h"

#define HOLES_SEARCHED 8U // for one object (G1)

static inline bool has_page_of_holes(void) { return this_core->holes_end != 0; }

// False if none is on offer.
bool take_page_of_holes(void);

// Those of one word become the core's own.
static inline void claim_holes(uint32_t span_start) {
    uint32_t bits = fetch_and_set((uint32_t)bitmap_word(tables()->holes, span_start), 0);
    if (allocates_black()) mark_bits(span_start, bits);
    this_core->holes = bits;
    this_core->holes_end = span_start + BITMAP_WORD_SPAN;
}

// False at the end of the page.
static inline bool has_next_hole(void) {
    while (rarely(this_core->holes == 0)) {
        if (this_core->holes_end % PAGE_BYTES == 0) {
            this_core->holes_end = 0;
            return false;
        }
        claim_holes(this_core->holes_end);
    }
    return true;
}

// Adding the lowest bit carries through the first hole, to the granule after it.
static inline struct range next_hole(void) {
    uint32_t bits = this_core->holes;
    uint32_t carried = bits + (bits & -bits);
    this_core->holes = bits & carried;
    uint32_t span_start = this_core->holes_end - BITMAP_WORD_SPAN;
    return (struct range){first_granule(span_start, bits), first_granule(span_start, carried)};
}

// One of the next few in the core's page that has `least` bytes, or an empty range. It is black if
// the core allocates so. It takes in `spare`, which the core has already, if that adjoins it.
static inline struct range take_hole(struct range spare, uint32_t least) {
    for (uint32_t searched = 0; searched < HOLES_SEARCHED && has_next_hole(); searched++) {
        struct range hole = next_hole();
        if (hole.start == spare.end)
            hole.start = spare.start;
        else
            this_core->wasted_bytes += range_bytes(spare);
        if (range_bytes(hole) >= least) return hole;
        spare = hole;
    }
    return (struct range){0};
}

// On offer: in the pages that no core has taken.
extern uint32_t hole_bytes;

// The rest is for the collector's thread.
void prepare_holes(void);
void withhold_holes_in(struct range range);

// Those on offer can then be taken while the sweep runs, which will not see them as garbage.
void mark_holes(void);

// The sweep's two steps for a page, with a bit for each granule: it unmarks the holes that are
// still there, and offers the new ones. Returns the bytes of those that are worth taking.
void reclaim_holes(uint32_t page, uint32_t marks[PAGE_WORDS]);
uint32_t offer_holes(uint32_t page, const uint32_t holes[PAGE_WORDS]);

// The bytes that cores have passed over as too short, since the last call.
uint32_t collect_wasted_bytes(void);

#endif
