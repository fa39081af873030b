// The barriers (G3, G6, G7). The hardware traps to the two handlers, and C calls the rest. None
// holds a safepoint, so a handshake finds every barrier either finished or not begun.
#include "gc/greys.h"
#include "traps.h"

bool barriers_are_off(void) { return !has_barriers(); }

// Heals the slot. If that fails, a newer value is there, which its writer has forwarded.
inline reference load_reference(uint32_t slot) {
    reference object = {load_word(slot)};
    if (!is_moving(object)) return object;
    reference place = move_or_pin(object);
    if (place.address != object.address) compare_and_exchange(slot, object.address, place.address);
    return place;
}

OUT_OF_LINE static void write_barrier(reference old, reference value) {
    uint32_t start = read_csr(CSR_CYCLE);
    shade(forward(old));
    // Until every root is scanned, the writer may drop the value before its stack is looked at.
    if (shades_new_values()) shade(forward(value));
    note_pause(start);
}

// The usual cases of the same, which need no C frame. False if it is another. It reads through the
// cache, for the reason that a marker may (mark.c).
static inline bool try_quick_barrier(uint32_t slot) {
    if (rarely(shades_new_values())) return false;
    reference old = {*(const uint32_t *)cached(slot)};
    if (!is_in_heap(old) || is_marked(old)) return true; // An old copy is never marked.
    if (rarely(is_moving(old) || is_full(this_core->grey_top))) return false;
    make_grey(old);
    return true;
}

void on_write_barrier(void) {
    uint32_t slot = trap_value();
    write_csr(CSR_PASS, PASS_BARRIER | PASS_CHECK);
    if (!try_quick_barrier(slot))
        write_barrier((reference){load_word(slot)}, (reference){second_trap_value()});
}

void on_load_barrier(void) {
    uint32_t start = read_csr(CSR_CYCLE);
    uint32_t slot = trap_value();
    load_reference(slot);
    fetch_and_or(slot, 0); // The retry must not find an older value in the cache.
    write_csr(CSR_PASS, PASS_BARRIER);
    note_pause(start);
}

NOT_URGENT inline void store_reference(uint32_t slot, reference value) {
    if (has_barriers() && !try_quick_barrier(slot))
        write_barrier((reference){load_word(slot)}, value);
    store_word(slot, value.address);
}

NOT_URGENT uint32_t copy_references(uint32_t from, uint32_t to, uint32_t count, int32_t stride) {
    uint32_t copied = 0;
    do {
        store_reference(to, load_reference(from));
        from += stride;
        to += stride;
    } while (++copied < count && !interrupt_is_pending());
    return copied;
}

// `old` has just come through the load barrier.
static bool try_replace(uint32_t slot, reference old, reference value) {
    if (has_barriers()) write_barrier(old, value);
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
