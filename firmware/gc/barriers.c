// The barriers (G3, G6, G7). The hardware traps to the two handlers, and C calls the rest. None
// holds a safepoint, so a handshake finds every barrier either finished or not begun.
#include "gc/heap.h"
#include "traps.h"

bool barriers_are_off(void) { return !this_core->has_barriers; }

// Heals the slot. If that fails, a newer value is there, which its writer has forwarded.
reference load_reference(uint32_t slot) {
    reference object = {load_word(slot)};
    if (!is_moving(object)) return object;
    reference place = move_or_pin(object);
    if (place.address != object.address) compare_and_exchange(slot, object.address, place.address);
    return place;
}

OUT_OF_LINE static void write_barrier(reference old, reference value) {
    shade(forward(old));
    // Until every root is scanned, the writer may drop the value before its stack is looked at.
    if (this_core->shades_new_values) shade(forward(value));
}

// Most stores fill in a new object, or replace what is black already. They need no C frame.
static inline bool needs_shading(reference old) {
    if (this_core->shades_new_values) return true;
    return is_in_heap(old) && !is_marked(old); // An old copy is never marked.
}

void on_write_barrier(void) {
    reference old = {load_word(trap_value())};
    write_csr(CSR_PASS, PASS_BARRIER | PASS_CHECK);
    if (needs_shading(old)) write_barrier(old, (reference){second_trap_value()});
}

void on_load_barrier(void) {
    uint32_t start = read_csr(CSR_CYCLE);
    uint32_t slot = trap_value();
    load_reference(slot);
    fetch_and_or(slot, 0); // The retry must not find an older value in the cache.
    write_csr(CSR_PASS, PASS_BARRIER);
    note_pause(start);
}

void store_reference(uint32_t slot, reference value) {
    if (this_core->has_barriers) write_barrier((reference){load_word(slot)}, value);
    store_word(slot, value.address);
}

// `old` has just come through the load barrier.
static bool try_replace(uint32_t slot, reference old, reference value) {
    if (this_core->has_barriers) write_barrier(old, value);
    return compare_and_exchange(slot, old.address, value.address) == old.address;
}

reference exchange_reference(uint32_t slot, reference value) {
    for (;;) {
        reference old = load_reference(slot);
        if (try_replace(slot, old, value)) return old;
    }
}

reference compare_and_exchange_reference(uint32_t slot, reference expected, reference value) {
    for (;;) {
        reference old = load_reference(slot);
        if (old.address != expected.address || try_replace(slot, old, value)) return old;
    }
}
