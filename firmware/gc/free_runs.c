#include "gc/free_runs.h"

#include "gc/heap.h"

#define LISTS 19         // List n starts at 2^n times the smallest run, and ends below twice that.
#define RUNS_SEARCHED 4U // in the list where only some are large enough
#define SMALL_LISTS (LARGE_RUN_BYTES / SMALLEST_RUN_BYTES - 1) // a mask

// It lies in the run's own first granule.
struct run {
    struct run *next;
    uint32_t bytes;
};

struct pool {
    uint32_t filled_lists; // bit n: lists[n] is in use, and not empty
    struct run *lists[LISTS];
};

struct totals {
    uint32_t bytes, large_run_bytes;
};

// The second pool is empty, unless the collector is going through the runs.
static struct spinlock lock;
static struct pool pools[2];
static uint32_t current;
static struct totals all, draining; // of both pools, and of the one that is not current

// Loops, since a cold call of libgcc costs more in cache misses than they do in turns.
static inline uint32_t list_for(uint32_t bytes) {
    uint32_t list = 0;
    for (bytes /= 2 * SMALLEST_RUN_BYTES; bytes != 0; bytes /= 2) list++;
    return list;
}

static inline uint32_t large_part(uint32_t bytes) { return bytes >= LARGE_RUN_BYTES ? bytes : 0; }

static inline void count_change(struct totals *totals, uint32_t old_bytes, uint32_t new_bytes) {
    totals->bytes += new_bytes - old_bytes;
    if ((old_bytes | new_bytes) >= LARGE_RUN_BYTES)
        totals->large_run_bytes += large_part(new_bytes) - large_part(old_bytes);
}

static void link_run(struct pool *pool, struct run *run, uint32_t bytes) {
    uint32_t list = list_for(bytes);
    uint32_t filled = pool->filled_lists;
    *run = (struct run){filled >> list & 1 ? pool->lists[list] : NULL, bytes};
    pool->lists[list] = run;
    pool->filled_lists = filled | 1U << list;
}

static void add(struct range range) {
    if (range_bytes(range) < SMALLEST_RUN_BYTES) return;
    link_run(&pools[current], uncached(range.start), range_bytes(range));
    count_change(&all, 0, range_bytes(range));
}

// Takes from the end of the first run in the list that has `least` bytes. Mostly, the rest of the
// run can then stay where it is.
static inline struct range cut(struct pool *pool, bool is_draining, uint32_t list, uint32_t least,
                               uint32_t most) {
    struct run **link = &pool->lists[list];
    struct run *run = *link;
    uint32_t bytes = run->bytes;
    for (uint32_t searched = 1; rarely(bytes < least); searched++, bytes = run->bytes) {
        link = &run->next;
        run = *link;
        if (run == NULL || searched == RUNS_SEARCHED) return (struct range){0};
    }
    uint32_t rest = bytes - smaller(bytes, most);
    uint32_t usable_rest = rest >= SMALLEST_RUN_BYTES ? rest : 0;
    if (rest >= SMALLEST_RUN_BYTES << list) {
        run->bytes = rest;
    } else {
        struct run *next = *link = run->next;
        if (next == NULL && link == &pool->lists[list]) pool->filled_lists &= ~(1U << list);
        if (usable_rest != 0) link_run(pool, run, rest);
    }
    count_change(&all, bytes, usable_rest);
    if (is_draining) count_change(&draining, bytes, usable_rest);
    return (struct range){address_of(run) + rest, address_of(run) + bytes};
}

static inline struct range take_from_pools(uint32_t allowed_lists, uint32_t least, uint32_t most) {
    for (uint32_t turn = 0, first_pool = current; turn < 2; turn++) {
        struct pool *pool = &pools[first_pool ^ turn];
        for (uint32_t lists = pool->filled_lists & allowed_lists; lists != 0; lists &= lists - 1) {
            struct range taken = cut(pool, turn, lowest_bit_of(lists), least, most);
            if (taken.end != 0) return taken;
        }
    }
    return (struct range){0};
}

bool are_free_runs_busy(void) { return is_locked(&lock); }

uint32_t free_run_bytes(void) { return read_shared(all.bytes); }

void add_free_run(struct range run) {
    (void)load_word(run.start); // The miss is taken outside the lock.
    spin_lock(&lock);
    add(run);
    spin_unlock(&lock);
}

struct range take_free_run(uint32_t least, uint32_t most, struct reserves reserves) {
    struct range taken = {0};
    uint32_t lists = UINT32_MAX << list_for(least);
    spin_lock(&lock);
    if (all.bytes >= reserves.bytes + least) {
        if (all.large_run_bytes < reserves.large_run_bytes + least) lists &= SMALL_LISTS;
        taken = take_from_pools(lists, least, most);
    }
    spin_unlock(&lock);
    return taken;
}

static void begin_draining(void) {
    spin_lock(&lock);
    current ^= 1;
    draining = all;
    spin_unlock(&lock);
    collector_safepoint();
}

// Moves one of the largest runs back to the current pool, less what lies in `withheld`. Returns it,
// or an empty range if no run is left.
static struct range carry_over(struct range withheld) {
    struct range run = {0};
    spin_lock(&lock);
    struct pool *pool = &pools[current ^ 1];
    if (pool->filled_lists != 0) {
        run = cut(pool, true, list_for(pool->filled_lists * SMALLEST_RUN_BYTES), 0, UINT32_MAX);
        if (run.start < withheld.start)
            add((struct range){run.start, smaller(run.end, withheld.start)});
        if (run.end > withheld.end) add((struct range){larger(run.start, withheld.end), run.end});
    }
    spin_unlock(&lock);
    collector_safepoint();
    return run;
}

void withhold_free_runs_in(struct range range) {
    begin_draining();
    while (carry_over(range).end != 0) continue;
}

void forget_free_runs_except(uint32_t kept_bytes) {
    begin_draining();
    for (uint32_t kept = 0; kept < kept_bytes; collector_safepoint()) {
        struct range run = carry_over((struct range){0});
        if (run.end == 0) break;
        mark_range(run);
        kept += range_bytes(run);
    }
    spin_lock(&lock);
    pools[current ^ 1].filled_lists = 0;
    all.bytes -= draining.bytes;
    all.large_run_bytes -= draining.large_run_bytes;
    spin_unlock(&lock);
}
