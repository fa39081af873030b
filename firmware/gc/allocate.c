// Allocation. The hardware bumps s10 through a zeroed buffer, and traps at its end. The buffer is
// then moved to the next hole in the core's page, or extended from its chunk. Only a new page or a
// new chunk needs the shared lists.
#include "gc/free_runs.h"
#include "gc/holes.h"
#include "gc/pacing.h"
#include "gc/supply.h"
#include "shutdown.h"
#include "stack/calls.h"
#include "system_memory.h"
#include "traps.h"

#define CHUNK_BYTES 4096U
#define REFILL_BYTES 512U // A larger object gets a claim of its own.
#define ZEROING_STEP_BYTES 128U

// By default, this much is left for stacks and threads; and never less than the second.
#define DEFAULT_SYSTEM_BYTES (8U << 20)
#define LEAST_SYSTEM_BYTES (512U << 10)
#define LEAST_HEAP_BYTES (4 * PAGE_BYTES)

uint32_t heap_start CACHED;
struct permanent_object *permanent_objects;

uint32_t heap_initialize(void) {
    uint32_t available = HEAP_END - round_up(image()->free_start, PAGE_BYTES);
    uint32_t bytes = image()->heap_bytes;
    if (bytes == 0) bytes = available - smaller(DEFAULT_SYSTEM_BYTES, available / 2);
    if (bytes > available - LEAST_SYSTEM_BYTES)
        exit_with_oversized_heap(available - LEAST_SYSTEM_BYTES);
    heap_start = (HEAP_END - larger(bytes, LEAST_HEAP_BYTES)) & ~(PAGE_BYTES - 1);
    add_free_run((struct range){heap_start, HEAP_END});
    supply_initialize();
    pacing_initialize();
    return heap_start;
}

uint32_t heap_total_bytes(void) { return heap_bytes(); }
uint32_t heap_free_bytes(void) { return free_bytes(); }

static void retire_allocation_buffer(void) {
    allocation_top = allocation_end = 0;
    this_core->chunk = (struct range){0};
}

// Gives what is left of the buffer back to the chunk that it came from.
static void rewind_chunk(void) {
    if (allocation_end == this_core->chunk.start) this_core->chunk.start = allocation_top;
}

// No marker reads an object that was born black, so a store into one needs no barrier (G3).
static void set_fresh(struct range fresh) {
    this_core->fresh = fresh;
    write_csr(CSR_FRESH_START, fresh.start);
    write_csr(CSR_FRESH_END, fresh.end);
}

// Chunks are cut from the end of a run, so the next one often lies just below.
static void add_fresh(struct range chunk) {
    struct range fresh = this_core->fresh;
    set_fresh((struct range){chunk.start, chunk.end == fresh.start ? fresh.end : chunk.end});
}

// The rest of the chunk is white (G4). An urgent thread keeps it, to be spared a refill just now.
void begin_allocating_black(void) {
    this_core->holes = 0;
    struct range rest = {allocation_top, this_core->chunk.end};
    bool may_move = rest.start < this_core->moving.end && rest.end > this_core->moving.start;
    if (allocation_end != this_core->chunk.start || may_move || !is_urgent(current_thread)) {
        retire_allocation_buffer();
        return;
    }
    this_core->kept = rest;
    set_fresh(rest);
}

// A round later, which keeps the pause for the roots short. Meanwhile its objects look white, and
// at worst are scanned for nothing.
void mark_kept_chunk(void) {
    if (this_core->kept.end != 0) mark_range(this_core->kept);
    this_core->kept.end = 0;
}

// The rest of the core's page may not be marked, so the sweep would free what was put there.
void end_allocating_black(void) {
    set_fresh((struct range){0});
    this_core->holes = this_core->holes_end = 0;
}

// Long bursts of zeroing suit the SDRAM, but the cores take turns at them, and a thread that waits
// for its turn cannot be preempted. A load ends a burst.
static inline void zero_step(struct range step, bool ends_burst) {
    if (range_bytes(step) == ZEROING_STEP_BYTES) {
#pragma GCC unroll 8
        for (uint32_t offset = 0; offset < ZEROING_STEP_BYTES; offset += GRANULE_BYTES)
            zero_granule(step.start + offset);
    } else {
        zero_range(step);
    }
    if (ends_burst) (void)load_word(step.start);
}

// Safepoint. The claim is a root, so a cycle that begins meanwhile keeps it.
OUT_OF_LINE static bool refill_for_large(uint32_t bytes) {
    struct range claim = obtain_memory(bytes, bytes);
    if (claim.end == 0) return false;
    own_roots()->claim = &claim;
    bool ends_bursts = has_urgent_sleepers || is_urgent(current_thread);
    for (uint32_t start = claim.start; start < claim.end; start += ZEROING_STEP_BYTES) {
        safepoint();
        zero_step((struct range){start, smaller(start + ZEROING_STEP_BYTES, claim.end)},
                  ends_bursts);
    }
    own_roots()->claim = NULL;
    rewind_chunk();
    allocation_top = claim.start;
    allocation_end = claim.end;
    return true;
}

// Zeroes at least one step, and enough for the object. Unless it is in a hurry, it goes on.
static inline void extend_buffer(struct range chunk, uint32_t bytes, bool is_in_a_hurry) {
    uint32_t needed_end = allocation_top + bytes;
    // Up to a multiple, so that the lines which it evicts lie in one row of the SDRAM.
    uint32_t wanted_end = round_up(chunk.start + 1, REFILL_BYTES);
    wanted_end = smaller(is_in_a_hurry ? 0 : wanted_end, chunk.end);
    bool ends_bursts = is_in_a_hurry || has_urgent_sleepers;
    uint32_t end = chunk.start;
    do {
        uint32_t start = end;
        end = smaller(start + ZEROING_STEP_BYTES, chunk.end);
        zero_step((struct range){start, end}, ends_bursts);
    } while (end < needed_end || (end < wanted_end && !interrupt_is_pending()));
    allocation_end = this_core->chunk.start = end;
}

// Safepoint. It has taken long enough without a whole refill.
OUT_OF_LINE static bool refill_from_new_chunk(uint32_t bytes) {
    begin_step(); // It starts anew after a wait for memory.
    retire_allocation_buffer();
    struct range chunk = obtain_memory(bytes, CHUNK_BYTES);
    if (chunk.end == 0) return false;
    if (allocates_black()) add_fresh(chunk);
    allocation_top = chunk.start;
    this_core->chunk.end = chunk.end;
    extend_buffer(chunk, bytes, true);
    if (has_collector()) note_pause(this_core->step_start);
    return true;
}

OUT_OF_LINE static bool refill_from_hole(uint32_t bytes) {
    struct range hole = take_hole((struct range){allocation_top, allocation_end}, bytes);
    if (hole.end == 0) return false;
    if (allocates_black()) set_fresh(hole);
    allocation_top = hole.start;
    allocation_end = hole.end;
    for (; rarely(range_bytes(hole) > ZEROING_STEP_BYTES); hole.start += ZEROING_STEP_BYTES)
        zero_step((struct range){hole.start, hole.start + ZEROING_STEP_BYTES}, true);
    zero_range(hole);
    return true;
}

OUT_OF_LINE static bool refill_from_new_page(uint32_t bytes) {
    uint32_t start = read_csr(CSR_CYCLE);
    if (has_page_of_holes() || !obtain_page_of_holes()) return false;
    bool is_refilled = refill_from_hole(bytes);
    note_pause(start);
    return is_refilled;
}

// An urgent thread gives up its chunk's last steps for a new one that it need not queue for.
static inline bool is_good_time_to_leave(struct range chunk) {
    return range_bytes(chunk) <= 2 * ZEROING_STEP_BYTES && !has_page_of_holes() &&
           !are_free_runs_busy();
}

// Safepoint. Holes come first, which saves the runs for what needs them.
static inline bool refill_for_small(uint32_t bytes) {
    if (has_page_of_holes() && (refill_from_hole(bytes) || refill_from_new_page(bytes)))
        return true;
    struct range chunk = this_core->chunk;
    uint32_t top = allocation_end == chunk.start ? allocation_top : chunk.start;
    bool is_in_a_hurry = is_urgent(current_thread);
    if (rarely(chunk.end - top < bytes || (is_in_a_hurry && is_good_time_to_leave(chunk))))
        return refill_from_new_page(bytes) || refill_from_new_chunk(bytes);
    allocation_top = top;
    extend_buffer(chunk, bytes, is_in_a_hurry);
    return true;
}

// Safepoint. Makes room for an object in the buffer, which is zeroed before it is used (G5).
static bool refill(uint32_t bytes) {
    return bytes <= REFILL_BYTES ? refill_for_small(bytes) : refill_for_large(bytes);
}

void on_allocate(void) {
    if (!refill(trap_value())) throw_known(KNOWN_THROW_OUT_OF_MEMORY);
    if (rarely(interrupt_is_pending())) keep_clear_of_pauses(read_csr(CSR_CYCLE));
}

static reference allocate(const struct class_info *class, uint32_t bytes) {
    if (allocation_end - allocation_top < bytes && !refill(bytes)) return NULL_REFERENCE;
    reference object = {allocation_top};
    allocation_top += bytes;
    store_word(object.address + OBJECT_CLASS, address_of(class));
    return object;
}

reference allocate_instance(const struct class_info *class) {
    return allocate(class, class->instance_bytes);
}

reference allocate_array(const struct class_info *class, uint32_t length) {
    if (length > MAX_ARRAY_LENGTH) return NULL_REFERENCE;
    reference array = allocate(class, array_bytes(class, length));
    if (!is_null(array)) store_word(array.address + ARRAY_LENGTH, length);
    return array;
}

reference allocate_permanent(const struct class_info *class) {
    uint32_t address =
        system_allocate_zeroed(sizeof(struct permanent_object) + class->instance_bytes);
    if (address == 0) return NULL_REFERENCE;
    struct permanent_object *permanent = uncached(address);
    reference object = {address_of(permanent->object)};
    store_word(object.address + OBJECT_CLASS, address_of(class));
    uint32_t head = (uint32_t)&permanent_objects;
    uint32_t first;
    do {
        first = load_word(head);
        permanent->next = (struct permanent_object *)first;
    } while (compare_and_exchange(head, first, (uint32_t)permanent) != first);
    return object;
}
