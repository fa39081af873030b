// A thread that finds no memory goes through three stages: it waits for the cycle that is running,
// then for one begun after its failure, and then asks for last-resort cycles, with the heap to
// itself.
#include "gc/supply.h"

#include "gc/pacing.h"

#define FRUITLESS_CYCLES 2U // last-resort cycles in a row that may gain nothing

static uint32_t highest_priority; // of any thread that has taken memory
static bool has_outranked_threads;
static uint32_t waiting_threads;

// Of the thread in the third stage, or 0.
static uint32_t starving_priority, starving_request;

static uint32_t moving_reserve CACHED;

void supply_initialize(void) {
    moving_reserve = has_collector() && image()->defragment ? heap_bytes() / 16 : 0;
}

uint32_t moving_reserve_bytes(void) { return moving_reserve; }

// Mutators also leave half as much again, in runs of any size, for the moving in ordinary cycles.
static uint32_t common_reserve_bytes(void) { return moving_reserve_bytes() * 3 / 2; }

// What only the highest priority may take, so that the lower ones wait first.
static uint32_t priority_reserve_bytes(void) { return heap_bytes() / 8; }

// What higher threads leave for one that is starving, or they could take all that each cycle frees.
// The last chunk that they take can reach into it.
static uint32_t spare_bytes(void) { return heap_bytes() / 32 + 2 * LARGE_RUN_BYTES; }

uint32_t above_reserves(uint32_t bytes) {
    uint32_t reserves = common_reserve_bytes();
    if (has_outranked_threads) reserves += priority_reserve_bytes();
    return bytes - smaller(reserves, bytes);
}

static inline struct range take(uint32_t least, uint32_t most, uint32_t more_reserve) {
    struct reserves reserves = {common_reserve_bytes() + more_reserve,
                                moving_reserve_bytes() + smaller(more_reserve, spare_bytes())};
    struct range run = take_free_run(least, most, reserves);
    if (run.end != 0 && allocates_black()) mark_range(run);
    return run;
}

// What the current thread must leave for other priorities.
static inline uint32_t reserve_for_others(void) {
    uint32_t priority = current_thread->priority;
    uint32_t starving = read_shared(starving_priority);
    if (priority <= starving) return MEMORY_BYTES;
    bool is_outranked = fetch_and_maximize((uint32_t)&highest_priority, priority) > priority &&
                        image()->collector == COLLECTOR_REALTIME;
    if (!is_outranked) return starving != 0 ? spare_bytes() : 0;
    has_outranked_threads = true;
    return priority_reserve_bytes();
}

// The common reserve is one of runs.
static inline bool take_page(uint32_t more_reserve) {
    return (more_reserve == 0 || free_bytes() > common_reserve_bytes() + more_reserve) &&
           take_page_of_holes();
}

// Safepoint. When the runs are out, any hole will do, however long the search.
OUT_OF_LINE static struct range search_holes(uint32_t least, uint32_t more_reserve) {
    struct range hole = {0};
    while (hole.end == 0 && least < BITMAP_WORD_SPAN) {
        collector_safepoint();
        if (!has_page_of_holes() && !take_page(more_reserve)) break;
        hole = take_hole(hole, least);
    }
    return hole;
}

// Safepoint.
static inline struct range take_anywhere(uint32_t least, uint32_t most, uint32_t more_reserve) {
    struct range run = take(least, most, more_reserve);
    return rarely(run.end == 0) ? search_holes(least, more_reserve) : run;
}

static struct range wait_for_sweeps(uint32_t least, uint32_t most) {
    uint32_t last_cycle = read_shared(cycles_started) + 1;
    for (;;) {
        uint32_t count = count_of_progress();
        uint32_t finished = read_shared(cycles_finished);
        struct range run = take_anywhere(least, most, reserve_for_others());
        if (run.end != 0 || finished >= last_cycle) return run;
        if (finished == read_shared(cycles_started)) request_cycle();
        await_progress(count);
    }
}

// False if another thread is starving already.
static bool begin_starving(void) {
    return compare_and_exchange((uint32_t)&starving_priority, 0, current_thread->priority) == 0;
}

// Each cycle's gain is room for the next one's copies. So it goes on while there is a gain, even
// beyond what the request needs, or the next request would bring it back.
static struct range last_resort(uint32_t least, uint32_t most) {
    write_shared(highest_priority, 0);
    struct range run = take_anywhere(least, most, 0);
    uint32_t best = 0;
    for (uint32_t fruitless = 0; run.end == 0 && fruitless < FRUITLESS_CYCLES;) {
        collect_garbage();
        uint32_t reached = read_shared(last_large_run_bytes);
        fruitless = reached > best + LARGE_RUN_BYTES ? 0 : fruitless + 1;
        best = larger(best, reached);
        if (fruitless > 0 || reached > heap_bytes() / 4) run = take_anywhere(least, most, 0);
    }
    return run;
}

static struct range starve(uint32_t least, uint32_t most) {
    write_shared(starving_request, least);
    struct range run = last_resort(least, most);
    write_shared(starving_request, 0);
    write_shared(starving_priority, 0);
    return run;
}

OUT_OF_LINE static struct range wait_for_memory(uint32_t least, uint32_t most) {
    if (!has_collector() || least > heap_bytes()) return (struct range){0};
    fetch_and_add((uint32_t)&collector_statistics.allocation_stalls, 1);
    fetch_and_add((uint32_t)&waiting_threads, 1);
    struct range run;
    do run = wait_for_sweeps(least, most);
    while (run.end == 0 && !begin_starving());
    if (run.end == 0) run = starve(least, most);
    fetch_and_add((uint32_t)&waiting_threads, -1U);
    return run;
}

struct range obtain_memory(uint32_t least, uint32_t most) {
    struct range run = take_anywhere(least, most, reserve_for_others());
    if (rarely(run.end == 0)) {
        run = wait_for_memory(least, most);
        begin_step();
    }
    request_cycle_if_due(least);
    return run;
}

bool obtain_page_of_holes(void) {
    if (read_shared(hole_bytes) == 0 || !take_page(reserve_for_others())) return false;
    request_cycle_if_due(0);
    return true;
}

uint32_t starving_bytes(void) { return read_shared(starving_request); }

// Kept runs cannot join their neighbours. So none are kept if they have proved too short for a
// thread, unless an urgent one may need them.
uint32_t bytes_to_keep_while_sweeping(void) {
    bool are_too_short = read_shared(waiting_threads) != 0 && highest_priority <= NORMAL_PRIORITY;
    if (are_too_short || is_last_resort || stops_the_world()) return 0;
    return common_reserve_bytes() + priority_reserve_bytes() + heap_bytes() / 16;
}
