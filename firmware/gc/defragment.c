// Chooses the pages that the next cycle will evacuate, from the sweep's census.
//
// Evacuating a page costs its live bytes, for which room is needed elsewhere, and the large runs in
// it, which cannot serve as that room. It gains the rest, which lies scattered between objects.
#include "gc/free_runs.h"
#include "gc/heap.h"
#include "gc/pacing.h"
#include "gc/supply.h"

struct window {
    uint32_t first_page, end_page;
    uint32_t live_bytes, scattered_bytes;
};

static uint32_t window_bytes(const struct window *window) {
    return (window->end_page - window->first_page) * PAGE_BYTES;
}

static uint32_t cost(const struct window *window) {
    return window_bytes(window) - window->scattered_bytes;
}

static struct range range_of(const struct window *window) {
    return (struct range){window->first_page * PAGE_BYTES, window->end_page * PAGE_BYTES};
}

// What has just stayed behind in the moving range is pinned or too large, and would stay again.
static bool resisted_moving(uint32_t page) {
    return cached_tables()->census[page].live_bytes > 0 &&
           page * PAGE_BYTES >= moving_range.start && page * PAGE_BYTES < moving_range.end;
}

// False at the end of the heap.
static bool extend(struct window *window) {
    collector_safepoint();
    if (window->end_page == HEAP_END / PAGE_BYTES) return false;
    uint32_t page = window->end_page++;
    const struct page_census *census = &cached_tables()->census[page];
    window->live_bytes += census->live_bytes;
    window->scattered_bytes += census->scattered_bytes;
    if (resisted_moving(page)) *window = (struct window){page + 1, page + 1, 0, 0};
    return true;
}

static void shrink(struct window *window) {
    const struct page_census *census = &cached_tables()->census[window->first_page++];
    window->live_bytes -= census->live_bytes;
    window->scattered_bytes -= census->scattered_bytes;
    collector_safepoint();
}

static struct window empty_window(void) {
    return (struct window){heap_start / PAGE_BYTES, heap_start / PAGE_BYTES, 0, 0};
}

static struct window most_scattered(uint32_t budget, uint32_t most_bytes) {
    struct window best = {0};
    for (struct window window = empty_window(); extend(&window);) {
        while (cost(&window) > budget || window_bytes(&window) > most_bytes) shrink(&window);
        if (window.scattered_bytes > best.scattered_bytes) best = window;
    }
    return best;
}

// An object that reaches in from the page before would stay, so the first page must have a gap.
static struct window least_live(uint32_t bytes, uint32_t budget) {
    struct window best = {.live_bytes = UINT32_MAX};
    for (struct window window = empty_window(); extend(&window);) {
        if (window_bytes(&window) < bytes) continue;
        bool has_gap = cached_tables()->census[window.first_page].live_bytes < PAGE_BYTES;
        if (has_gap && cost(&window) <= budget && window.live_bytes < best.live_bytes)
            best = window;
        shrink(&window);
    }
    return best;
}

// Threads wait, so all of the large runs can take copies, or else many of the small ones. If there
// is no window to be had for a long run, packing what is scattered makes the budget larger for the
// next try.
static struct window last_resort_window(const struct sweep_result *found, uint32_t wanted_bytes) {
    uint32_t large = found->large_run_bytes;
    uint32_t budget = larger(large - large / 8, free_run_bytes() / 2);
    struct window window = {0};
    if (wanted_bytes > found->longest_run) window = least_live(wanted_bytes + PAGE_BYTES, budget);
    return window_bytes(&window) != 0 ? window : most_scattered(budget, heap_bytes());
}

// It must be worth the traps, and narrow, since nothing can be allocated in it for a cycle. Under
// --verify, every cycle moves something.
static struct window ordinary_window(const struct sweep_result *found) {
    uint32_t reserve = moving_reserve_bytes();
    if (image()->verify) return most_scattered(reserve / 2 + PAGE_BYTES, 2 * reserve);
    bool is_needed = is_much_free_memory_unused(found);
    if (!is_needed || found->free_bytes - found->large_run_bytes < 2 * reserve)
        return (struct window){0};
    struct window window = most_scattered(reserve / 2, 2 * reserve);
    return window.scattered_bytes >= cost(&window) ? window : (struct window){0};
}

struct range choose_moving_range(const struct sweep_result *found) {
    uint32_t wanted = starving_bytes();
    struct window window = wanted != 0 ? last_resort_window(found, wanted) : ordinary_window(found);
    return range_of(&window);
}
