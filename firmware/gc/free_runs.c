#include "gc/free_runs.h"

#include "gc/heap.h"

#define LISTS 26         // List n holds the runs of 2^n to below 2^(n+1) bytes.
#define RUNS_SEARCHED 4U // in the list where only some are large enough

// It lies in the run's own first granule.
struct run {
    struct run *next;
    uint32_t bytes;
};

struct pool {
    uint32_t filled_lists; // bit n: lists[n] is in use, and not empty
    uint32_t bytes, large_run_bytes;
    struct run *lists[LISTS];
};

static struct spinlock lock;
static struct pool pools[2];
static struct pool *current = &pools[0];
static struct pool *draining = &pools[1]; // empty, unless the collector is going through the runs
static uint32_t taken_bytes;

static uint32_t list_for(uint32_t bytes) { return 31 - __builtin_clz(bytes); }

static void add(struct pool *pool, struct range range) {
    uint32_t bytes = range_bytes(range);
    if (bytes < SMALLEST_RUN_BYTES) return;
    uint32_t list = list_for(bytes);
    uint32_t filled = pool->filled_lists;
    struct run *run = uncached(range.start);
    *run = (struct run){filled >> list & 1 ? pool->lists[list] : NULL, bytes};
    pool->lists[list] = run;
    pool->filled_lists = filled | 1U << list;
    pool->bytes += bytes;
    if (bytes >= LARGE_RUN_BYTES) pool->large_run_bytes += bytes;
}

// Takes at most `most` bytes off the run that `link` leads to, and puts the rest back.
static struct range cut(struct pool *pool, uint32_t list, struct run **link, uint32_t most) {
    struct run *run = *link;
    uint32_t bytes = run->bytes;
    *link = run->next;
    if (pool->lists[list] == NULL) pool->filled_lists &= ~(1U << list);
    pool->bytes -= bytes;
    if (bytes >= LARGE_RUN_BYTES) pool->large_run_bytes -= bytes;
    struct range taken = {address_of(run), address_of(run) + smaller(bytes, most)};
    add(pool, (struct range){taken.end, taken.start + bytes});
    return taken;
}

static struct range take_from(struct pool *pool, uint32_t allowed_lists, uint32_t least,
                              uint32_t most) {
    uint32_t filled = pool->filled_lists & allowed_lists;
    uint32_t list = list_for(least);
    if (filled >> list & 1) {
        struct run **link = &pool->lists[list];
        for (uint32_t i = 0; i < RUNS_SEARCHED && *link != NULL; i++, link = &(*link)->next)
            if ((*link)->bytes >= least) return cut(pool, list, link, most);
    }
    filled &= ~1U << list;
    if (filled == 0) return (struct range){0};
    list = __builtin_ctz(filled);
    return cut(pool, list, &pool->lists[list], most);
}

uint32_t free_bytes(void) { return read_shared(pools[0].bytes) + read_shared(pools[1].bytes); }
uint32_t bytes_ever_taken(void) { return read_shared(taken_bytes); }

void add_free_run(struct range run) {
    spin_lock(&lock);
    add(current, run);
    spin_unlock(&lock);
}

struct range take_free_run(uint32_t least, uint32_t most, struct reserves reserves) {
    struct range taken = {0};
    spin_lock(&lock);
    if (free_bytes() >= reserves.bytes + least) {
        uint32_t large_run_bytes = pools[0].large_run_bytes + pools[1].large_run_bytes;
        bool may_take_large = large_run_bytes >= reserves.large_run_bytes + least;
        uint32_t allowed_lists = may_take_large ? UINT32_MAX : LARGE_RUN_BYTES - 1;
        taken = take_from(current, allowed_lists, least, most);
        if (taken.end == 0) taken = take_from(draining, allowed_lists, least, most);
        taken_bytes += range_bytes(taken);
    }
    spin_unlock(&lock);
    return taken;
}

static void begin_draining(void) {
    spin_lock(&lock);
    struct pool *empty = draining;
    draining = current;
    current = empty;
    spin_unlock(&lock);
}

// Moves up to `most` bytes of the largest run back to the current pool, less what lies in
// `withheld`. Returns them, or an empty range if no run is left.
static struct range carry_over(uint32_t most, struct range withheld) {
    struct range run = {0};
    spin_lock(&lock);
    if (draining->filled_lists != 0) {
        uint32_t list = list_for(draining->filled_lists);
        run = cut(draining, list, &draining->lists[list], most);
        if (run.start < withheld.start)
            add(current, (struct range){run.start, smaller(run.end, withheld.start)});
        if (run.end > withheld.end)
            add(current, (struct range){larger(run.start, withheld.end), run.end});
    }
    spin_unlock(&lock);
    collector_safepoint();
    return run;
}

void withhold_free_runs_in(struct range range) {
    begin_draining();
    while (carry_over(UINT32_MAX, range).end != 0) continue;
}

void forget_free_runs_except(uint32_t kept_bytes) {
    begin_draining();
    while (kept_bytes >= SMALLEST_RUN_BYTES) {
        struct range run = carry_over(kept_bytes, (struct range){0});
        if (run.end == 0) break;
        kept_bytes -= range_bytes(run);
        // In full, since barriers will meet objects in it that cores have allocated white.
        for (; run.start < run.end; run.start += PAGE_BYTES, collector_safepoint())
            mark_range((struct range){run.start, smaller(run.start + PAGE_BYTES, run.end)});
    }
    spin_lock(&lock);
    draining->filled_lists = draining->bytes = draining->large_run_bytes = 0;
    spin_unlock(&lock);
}
