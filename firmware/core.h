// What each core keeps to itself. A thread can change cores at any safepoint.
#ifndef CORTADO_CORE_H
#define CORTADO_CORE_H

// The assembly in start.S needs these.
#define C_STACK_BYTES 2048
#define IDLE_THREAD_SHIFT 12
#define SWITCH_FRAME_BYTES 48

#ifndef __ASSEMBLER__

#include "machine.h"

// For a variable that may be read through the cache: one that is private, or fixed after boot.
#define CACHED __attribute__((section(".cached"), aligned(GRANULE_BYTES)))

// For a table that would crowd the other variables out of the memory that stays on the chip.
#define LARGE __attribute__((section(".bss.large"), aligned(GRANULE_BYTES)))

// For a function that no urgent thread waits for, in a file whose other code stays on the chip.
#define NOT_URGENT __attribute__((section(".text")))

// The addresses from `start` to below `end`.
struct range {
    uint32_t start, end;
};

static inline uint32_t range_bytes(struct range range) { return range.end - range.start; }

// Zeroes every granule that starts in the range, whose own start is granule-aligned.
static inline void zero_range(struct range range) {
    for (uint32_t address = range.start; address < range.end; address += GRANULE_BYTES)
        zero_granule(address);
}

struct core {
    // The collector's orders, as this core last took them over in a handshake.
    struct range moving;
    uint32_t root_epoch; // the cycle whose roots a thread must give before it runs here
    uint8_t round, phase;
    bool has_barriers;
    uint8_t postponements; // of its answer in this round

    uint32_t *grey_top;  // of its packet (gc/greys.h)
    uint32_t step_start; // the cycle of the last safepoint in the collector's work
    uint32_t rest_start; // the end of the last pause, or the release of an urgent thread
    uint32_t longest_pause;

    struct range kept;         // the part of a white chunk from which it allocates black
    struct range fresh;        // memory that it has allocated black, and that needs no barrier
    struct range chunk;        // free memory, not yet zeroed, from which the buffer is refilled
    struct range saved_buffer; // while preemptible C runs, which may use s10 and s11 as it likes

    uint32_t holes, holes_end; // what is left of the word that it has claimed (gc/holes.h), or 0
    uint32_t wasted_bytes;
} __attribute__((aligned(GRANULE_BYTES)));

register struct core *this_core __asm__("gp");

// The zeroed buffer from which the hardware allocates.
register uint32_t allocation_top __asm__("s10");
register uint32_t allocation_end __asm__("s11");

static inline uint32_t all_cores(void) { return (1U << core_count()) - 1; }

// What one core can ask of another, which does it at its next safepoint.
enum request { REQUEST_HANDSHAKE, REQUEST_RESCHEDULE, REQUEST_RUN, REQUEST_HALT, REQUESTS };

// A byte each, so that a store makes one request, and one atomic takes them all.
union requests {
    bool asks[REQUESTS];
    uint32_t all;
};

extern union requests core_requests[MAX_CORES];

static inline void ask_core(uint32_t core, enum request request) {
    write_shared(core_requests[core].asks[request], true);
    *device(IO_SIGNAL_SET) = 1U << core;
}

static inline void ask_all_cores(enum request request) {
    for (uint32_t core = 0, count = core_count(); core < count; core++) ask_core(core, request);
}

static inline void wait_for_interrupt(void) { __asm__ volatile("wfi" : : : "memory"); }

#endif
#endif
