// Moving objects while the program runs (G6).
//
// Each live object in the moving range is settled once, by whoever reaches it first: either it is
// pinned, or it is copied and its class word becomes the copy's address with FORWARDED set. No
// running thread holds an unsettled object, so none can write to it while it is being copied.
#include "gc/free_runs.h"
#include "gc/holes.h"
#include "gc/supply.h"

#define FORWARDED 1U
#define SMALL_OBJECT_BYTES 128U
#define COPY_BUFFER_BYTES 1024U

static struct spinlock lock;
static struct range copy_buffer; // It is white: tracing finds each copy through its original.
static struct reserves reserves;

NOT_URGENT void prepare_moving(void) {
    reserves.large_run_bytes = is_last_resort ? 0 : moving_reserve_bytes();
    copy_buffer = (struct range){0};
    if (range_bytes(moving_range) == 0) return;
    clear_table(tables()->pins, BITMAP_WORD_SPAN, moving_range);
    withhold_free_runs_in(moving_range);
    withhold_holes_in(moving_range);
}

static uint32_t class_word(reference object) { return load_word(object.address + OBJECT_CLASS); }
static bool is_pinned(reference object) { return bitmap_has(tables()->pins, object); }

reference current_place(reference object) {
    if (!is_in_heap(object)) return object;
    uint32_t word = class_word(object);
    return word & FORWARDED ? (reference){word - FORWARDED} : object;
}

// Null if there is no room.
static reference reserve_copy(uint32_t bytes) {
    if (bytes > SMALL_OBJECT_BYTES) return (reference){take_free_run(bytes, bytes, reserves).start};
    spin_lock(&lock);
    struct range buffer = copy_buffer;
    if (range_bytes(buffer) < bytes) buffer = take_free_run(bytes, COPY_BUFFER_BYTES, reserves);
    if (buffer.end != 0) copy_buffer = (struct range){buffer.start + bytes, buffer.end};
    spin_unlock(&lock);
    return (reference){buffer.start};
}

// Offers a copy, or with a null one asks for a pin. Returns what won.
static reference settle(reference object, reference copy) {
    spin_lock(&lock);
    reference place = current_place(object);
    if (place.address == object.address && !is_pinned(object)) {
        if (is_null(copy)) {
            *bitmap_word(tables()->pins, object.address) |= bitmap_bit(object.address);
        } else {
            store_word(object.address + OBJECT_CLASS, copy.address + FORWARDED);
            collector_statistics.moved_objects++;
            place = copy;
        }
    }
    spin_unlock(&lock);
    return place;
}

void pin(reference object) {
    spin_lock(&lock);
    *bitmap_word(tables()->pins, object.address) |= bitmap_bit(object.address);
    spin_unlock(&lock);
}

// The size of an object that has yet to be settled, or 0.
static uint32_t unsettled_bytes(reference object) {
    uint32_t word = class_word(object);
    return word & FORWARDED || is_pinned(object) ? 0 : object_bytes(object, cached(word));
}

bool is_too_large_to_move_at_once(reference object) {
    return unsettled_bytes(object) > SMALL_OBJECT_BYTES;
}

static reference move(reference object, uint32_t most_bytes) {
    uint32_t bytes = unsettled_bytes(object);
    if (bytes == 0) return current_place(object);
    reference copy = bytes <= most_bytes ? reserve_copy(bytes) : NULL_REFERENCE;
    for (uint32_t offset = 0; !is_null(copy) && offset < bytes; offset += GRANULE_BYTES) {
        copy_granule(object.address + offset, copy.address + offset);
        if (bytes > SMALL_OBJECT_BYTES) collector_safepoint();
    }
    return settle(object, copy);
}

// Until every running thread has given its roots, one of them may hold the object.
reference move_or_pin(reference object) {
    return move(object, read_shared(collector_phase) >= PHASE_TRACING ? SMALL_OBJECT_BYTES : 0);
}

reference move_preemptibly(reference object) { return move(object, UINT32_MAX); }
