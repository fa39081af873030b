// The sweep turns the gaps in the mark bitmap into free runs and holes, and touches no live object.
// Nobody marks while it runs, so it reads the bitmap through the cache.
//
// A gap that is long enough for a run cannot lie inside one word of the bitmap. So the sweep looks
// only at the two ends of each word, and its work does not grow with the number of holes.
#include "gc/free_runs.h"
#include "gc/holes.h"
#include "gc/pacing.h"

#define ANNOUNCEMENTS 16U // at most, to the threads that wait for memory
#define PAGES_PER_STEP 16U

struct sweep {
    uint32_t gap_start; // All from here to the next word is free.
    uint32_t announced_bytes;
    struct sweep_result found;
};

static struct page_census *census_of(uint32_t address) {
    return &cached_tables()->census[address / PAGE_BYTES];
}

// The census has counted its two ends as scattered.
static void count_large_run(struct sweep_result *found, struct range run) {
    uint32_t head = -run.start % PAGE_BYTES;
    uint32_t tail = run.end % PAGE_BYTES;
    census_of(run.start)->scattered_bytes -= head;
    census_of(run.end - 1)->scattered_bytes -= tail;
    found->large_run_bytes += range_bytes(run);
    found->longest_run = larger(found->longest_run, range_bytes(run));
}

// True if it was long enough for a run.
static bool end_gap(struct sweep *sweep, uint32_t end) {
    struct range gap = {sweep->gap_start, end};
    if (range_bytes(gap) < BITMAP_WORD_SPAN) return false;
    if (range_bytes(gap) >= LARGE_RUN_BYTES) count_large_run(&sweep->found, gap);
    if (image()->verify) fill_with_junk(gap);
    add_free_run(gap);
    sweep->found.usable_bytes += range_bytes(gap);
    collector_safepoint();
    return true;
}

static uint32_t bits_below_lowest(uint32_t bits) { return ~bits & (bits - 1); }

static uint32_t bits_above_highest(uint32_t bits) {
    for (uint32_t shift = 1; shift < 32; shift *= 2) bits |= bits >> shift;
    return ~bits;
}

// Frees the runs that end in the page, and leaves the other gaps in `holes`, but for an open one.
static void sweep_words(struct sweep *sweep, uint32_t page, const uint32_t *marks,
                        uint32_t *holes) {
    uint32_t open_bits = 0; // the previous word's part of the gap
    for (uint32_t i = 0; i < PAGE_WORDS; i++, collector_safepoint()) {
        holes[i] = 0;
        if (marks[i] == 0) continue;
        uint32_t address = page + i * BITMAP_WORD_SPAN;
        if (end_gap(sweep, first_granule(address, marks[i]))) {
            holes[i] = ~marks[i] & ~bits_below_lowest(marks[i]);
        } else {
            holes[i] = ~marks[i];
            if (i > 0) holes[i - 1] |= open_bits;
        }
        open_bits = bits_above_highest(marks[i]);
        holes[i] &= ~open_bits;
        sweep->gap_start = first_granule(address, open_bits);
    }
}

static void sweep_page(struct sweep *sweep, uint32_t page) {
    uint32_t marks[PAGE_WORDS];
    const uint32_t *words = bitmap_word(cached_tables()->marks, page);
    for (uint32_t i = 0; i < PAGE_WORDS; i++) marks[i] = words[i];
    reclaim_holes(page, marks);
    uint32_t live = 0;
    for (uint32_t i = 0; i < PAGE_WORDS; i++) live += count_of_bits(marks[i]) * GRANULE_BYTES;
    *census_of(page) = (struct page_census){live, live == 0 ? 0 : PAGE_BYTES - live};
    sweep->found.free_bytes += PAGE_BYTES - live;
    if (live == 0) return;
    if (live == PAGE_BYTES) {
        end_gap(sweep, page);
        sweep->gap_start = page + PAGE_BYTES;
        return;
    }
    uint32_t holes[PAGE_WORDS];
    collector_safepoint();
    sweep_words(sweep, page, marks, holes);
    if (image()->verify) fill_holes_with_junk(page, holes);
    sweep->found.usable_bytes += offer_holes(page, holes);
}

// Passes over a large range that mark_range() left unfinished. Returns the page in which it ends.
static uint32_t pass_marked_range(struct sweep *sweep, struct range marked) {
    uint32_t last_page = marked.end & -PAGE_BYTES;
    end_gap(sweep, marked.start);
    sweep->gap_start = last_page;
    for (uint32_t page = marked.start; page < last_page; page += PAGE_BYTES) {
        *census_of(page) = (struct page_census){.live_bytes = PAGE_BYTES};
        if (page / PAGE_BYTES % PAGES_PER_STEP == 0) collector_safepoint();
    }
    mark_range((struct range){last_page, marked.end});
    return last_page;
}

static void announce_now_and_then(struct sweep *sweep) {
    if (sweep->found.usable_bytes - sweep->announced_bytes < heap_bytes() / ANNOUNCEMENTS) return;
    sweep->announced_bytes = sweep->found.usable_bytes;
    announce_free_memory();
}

struct sweep_result sweep_heap(void) {
    struct sweep sweep = {.gap_start = heap_start};
    acquire();
    for (uint32_t page = heap_start; page < HEAP_END; collector_safepoint()) {
        uint32_t marked_until = cached_tables()->marked_until[page / PAGE_BYTES];
        if (marked_until >= page + PAGE_BYTES) {
            page = pass_marked_range(&sweep, (struct range){page, marked_until});
            continue;
        }
        if (marked_until != 0) mark_range((struct range){page, marked_until});
        sweep_page(&sweep, page);
        announce_now_and_then(&sweep);
        page += PAGE_BYTES;
    }
    end_gap(&sweep, HEAP_END);
    return sweep.found;
}
