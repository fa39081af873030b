// The heap and its side tables: what the files of this folder share.
//
//   | image | system memory | heap | tables |
//                           ^      ^        ^ MEMORY_BYTES
//                  heap_start      HEAP_END
//
// The tables cover all of memory, so that an object's bit is found from its address alone.
#ifndef CORTADO_HEAP_H
#define CORTADO_HEAP_H

#include "gc/collector.h"
#include "gc/gc.h"
#include "threads/scheduler.h"

#define PAGE_BYTES ((uint32_t)MOVING_GRAIN)
#define PAGES (MEMORY_BYTES / PAGE_BYTES)

// A bitmap has a bit for each granule, so one of its words covers this much.
#define BITMAP_WORD_SPAN (32U * GRANULE_BYTES)
#define BITMAP_WORDS (MEMORY_BYTES / BITMAP_WORD_SPAN)
#define PAGE_WORDS (PAGE_BYTES / BITMAP_WORD_SPAN)

#define PACKETS 128U
#define PACKET_BYTES 1024U
#define WALK_STACK_WORDS 4096U

// What the last sweep found in a page. The rest of the page lies in large free runs.
struct page_census {
    uint16_t live_bytes, scattered_bytes;
};

// A page's place in the list of those with holes (holes.c).
struct page_offer {
    uint16_t next;
    uint8_t granules;
    bool has_words; // Its part of the bitmap may be in use, and holds no junk.
};

struct heap_tables {
    uint32_t marks[BITMAP_WORDS];    // every granule of a black object
    uint32_t holes[BITMAP_WORDS];    // every granule of a hole that no core has claimed
    uint32_t overflow[BITMAP_WORDS]; // the first granule of a grey one that is in no packet
    uint32_t pins[BITMAP_WORDS];     // the first granule of one in the moving range that stays
    uint32_t checked[BITMAP_WORDS];  // the first granule of one that --verify has seen
    uint32_t packets[PACKETS][PACKET_BYTES / WORD_BYTES];
    uint32_t overflow_words[BITMAP_WORDS / 32]; // a bit for each word of `overflow` that is in use
    uint32_t marked_until[PAGES]; // the end of a large marked range that enters the page
    struct page_census census[PAGES];
    struct page_offer offers[PAGES];
    uint32_t walk_stack[WALK_STACK_WORDS]; // for --verify
};

#define HEAP_END ((MEMORY_BYTES - sizeof(struct heap_tables)) & ~(PAGE_BYTES - 1))

static inline struct heap_tables *tables(void) { return uncached(HEAP_END); }

// The collector's thread may use this view for what no other thread writes meanwhile.
static inline struct heap_tables *cached_tables(void) { return cached(HEAP_END); }

extern uint32_t heap_start;

// Null, and objects in the image or in system memory, lie below the heap.
static inline bool is_in_heap(reference object) { return object.address >= heap_start; }
static inline uint32_t heap_bytes(void) { return HEAP_END - heap_start; }

static inline uint32_t *bitmap_word(uint32_t *bitmap, uint32_t address) {
    return &bitmap[address / BITMAP_WORD_SPAN];
}

static inline uint32_t bitmap_bit(uint32_t address) { return 1U << address / GRANULE_BYTES % 32; }

// Where the lowest of a word's bits lies, or else the end of the word's span.
static inline uint32_t first_granule(uint32_t span_start, uint32_t bits) {
    return span_start + (bits != 0 ? lowest_bit_of(bits) * GRANULE_BYTES : BITMAP_WORD_SPAN);
}

static inline uint32_t count_of_bits(uint32_t bits) {
    return bits == 0 ? 0 : bits == UINT32_MAX ? 32 : __builtin_popcount(bits);
}

static inline bool bitmap_has(uint32_t *bitmap, reference object) {
    return read_shared(*bitmap_word(bitmap, object.address)) & bitmap_bit(object.address);
}

static inline bool is_marked(reference object) { return bitmap_has(tables()->marks, object); }

// Returns the word as it was.
static inline uint32_t mark_bits(uint32_t address, uint32_t bits) {
    return fetch_and_or((uint32_t)bitmap_word(tables()->marks, address), bits);
}

static inline uint32_t length_of(reference array) {
    return load_word(array.address + ARRAY_LENGTH);
}

static inline uint32_t object_bytes(reference object, const struct class_info *class) {
    if (class->kind == CLASS_INSTANCE) return class->instance_bytes;
    return array_bytes(class, length_of(object));
}

// cycle.c
enum phase {
    PHASE_IDLE,
    PHASE_BARRIERS_ON,
    PHASE_SETTLING, // the empty round
    PHASE_GATHERING_ROOTS,
    PHASE_TRACING,
    PHASE_CLOSING, // the collector has found nothing grey, and is making sure
    PHASE_CLOSED,
    PHASE_BARRIERS_OFF, // new objects are still black
};

extern uint32_t collector_phase;  // an enum phase
extern struct range moving_range; // what this cycle evacuates; may be empty
extern uint32_t cycles_started, cycles_finished;
extern bool is_last_resort; // A thread is about to run out of memory, so soft references are weak.

// What this core does in the phase of its last handshake.
static inline bool has_barriers(void) { return this_core->has_barriers; }
static inline bool shades_new_values(void) { return this_core->phase < PHASE_TRACING; }
static inline bool allocates_black(void) { return this_core->phase >= PHASE_GATHERING_ROOTS; }

// handshake.c
void enter_phase(enum phase phase); // and wait until every core has

// The collector's thread calls collector_safepoint() between its steps. Code that runs once in a
// cycle is cold, and then takes over ten cycles an instruction, so the steps are short.
void end_step_for_interrupt(void);
static inline void begin_step(void) { this_core->step_start = read_csr(CSR_CYCLE); }
static inline void collector_safepoint(void) {
    if (rarely(interrupt_is_pending())) end_step_for_interrupt();
    begin_step();
}

// It has safepoints of its own.
static inline void announce_between_steps(struct event *event) {
    collector_safepoint();
    event_announce(event);
    begin_step();
}

// roots.c
void prepare_giving_roots(void);
void rehearse_giving_roots(void); // For these two, the current thread's stack is saved.
void give_roots(void);
void scan_all_threads(void);

// marks.c
void mark_range(struct range range);
void clear_marks(void);

// Zeroes the part of a table that describes a range. Each of its words describes `span` bytes.
void clear_table(void *table, uint32_t span, struct range covered);

// mark.c
void shade_static_roots(void);
void trace_grey_objects(void);

// move.c
static inline bool is_moving(reference object) {
    return object.address - this_core->moving.start < range_bytes(this_core->moving);
}

reference move_or_pin(reference object);
reference move_preemptibly(reference object); // for the collector's thread, and any size
bool is_too_large_to_move_at_once(reference object);
void pin(reference object);
void prepare_moving(void);

// The object's final place in this cycle (G7).
static inline reference forward(reference object) {
    return is_moving(object) ? move_or_pin(object) : object;
}

// weak.c
extern reference cleared_references;

static inline bool is_weak_now(const struct class_info *class) {
    if (class->strength == STRENGTH_STRONG) return false;
    return class->strength != STRENGTH_SOFT || is_last_resort;
}

void discover_weak(reference weak);
void clear_weak_references(void);

// sweep.c
struct sweep_result {
    uint32_t free_bytes;
    uint32_t usable_bytes; // in runs, and in the holes on offer
    uint32_t large_run_bytes, longest_run;
};

struct sweep_result sweep_heap(void);

// defragment.c
struct range choose_moving_range(const struct sweep_result *found);

// verify.c
void check_object(reference object);
void check_marking(void);
void fill_with_junk(struct range run);
void fill_holes_with_junk(uint32_t page, const uint32_t holes[PAGE_WORDS]);

// allocate.c
struct permanent_object {
    struct permanent_object *next;
    uint8_t object[] __attribute__((aligned(GRANULE_BYTES)));
};

extern struct permanent_object *permanent_objects;
void begin_allocating_black(void);
void mark_kept_chunk(void);
void end_allocating_black(void);

#endif
