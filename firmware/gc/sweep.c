// The sweep turns the gaps in the mark bitmap into free runs, and touches no live object. Nobody
// marks while it runs, so it reads the bitmap through the cache.
#include "gc/free_runs.h"
#include "gc/heap.h"
#include "gc/pacing.h"

#define ANNOUNCEMENTS 16U       // at most, to the threads that wait for memory
#define SKIPPING_STEP_BYTES 64U // of the bitmap

// Finishes the large ranges that mark_range() left, and starts the census.
static void prepare_pages(void) {
    uint32_t marked_until = 0;
    for (uint32_t page = heap_start; page < HEAP_END; page += PAGE_BYTES, collector_safepoint()) {
        marked_until = larger(marked_until, cached_tables()->marked_until[page / PAGE_BYTES]);
        if (marked_until > page)
            mark_range((struct range){page, smaller(marked_until, page + PAGE_BYTES)});
        tables()->census[page / PAGE_BYTES] = (struct page_census){.live_bytes = PAGE_BYTES};
    }
    acquire();
}

// The first granule from `address` on whose mark differs from the bits of `skipped`.
static uint32_t skip(uint32_t address, uint32_t skipped) {
    const uint32_t *word = bitmap_word(cached_tables()->marks, address);
    const uint32_t *end = bitmap_word(cached_tables()->marks, HEAP_END);
    if (word == end) return HEAP_END;
    uint32_t bits = (*word ^ skipped) & -bitmap_bit(address);
    for (; bits == 0; bits = *word ^ skipped) {
        if (++word == end) return HEAP_END;
        if ((uint32_t)word % SKIPPING_STEP_BYTES == 0) collector_safepoint();
    }
    uint32_t index = word - cached_tables()->marks;
    return index * BITMAP_WORD_SPAN + lowest_bit_of(bits) * GRANULE_BYTES;
}

static void count_in_census(struct range run) {
    bool is_hole = range_bytes(run) < LARGE_RUN_BYTES;
    for (; run.start < run.end; collector_safepoint()) {
        struct page_census *census = &cached_tables()->census[run.start / PAGE_BYTES];
        uint32_t bytes = smaller(range_bytes(run), PAGE_BYTES - run.start % PAGE_BYTES);
        census->live_bytes -= bytes;
        if (is_hole) census->hole_bytes += bytes;
        run.start += bytes;
    }
}

struct sweep_result sweep_heap(void) {
    struct sweep_result found = {0};
    uint32_t unannounced_bytes = 0;
    prepare_pages();
    for (struct range run = {.end = heap_start}; run.end < HEAP_END;) {
        run.start = skip(run.end, UINT32_MAX);
        run.end = skip(run.start, 0);
        uint32_t bytes = range_bytes(run);
        count_in_census(run);
        if (image()->verify) fill_with_junk(run);
        if (bytes < LARGE_RUN_BYTES)
            found.hole_bytes += bytes;
        else
            found.large_run_bytes += bytes;
        found.longest_run = larger(found.longest_run, bytes);
        if (bytes < SMALLEST_RUN_BYTES) continue;

        add_free_run(run);
        unannounced_bytes += bytes;
        if (unannounced_bytes < heap_bytes() / ANNOUNCEMENTS) continue;
        announce_free_memory();
        unannounced_bytes = 0;
    }
    return found;
}
