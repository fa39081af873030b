// Weak, soft and phantom references (G8). Both lists here are linked through Reference.discovered.
#include "gc/greys.h"

reference cleared_references;

static reference discovered_references; // by the markers
static struct spinlock cleared_lock;
static struct event references_cleared;
static bool keeps_cleared;

static uint32_t referent_slot(reference weak) { return known_field(weak, KNOWN_REFERENT); }
static uint32_t link_slot(reference weak) { return known_field(weak, KNOWN_DISCOVERED); }
static reference referent_of(reference weak) { return (reference){load_word(referent_slot(weak))}; }

static reference place_of(reference object) {
    return is_moving(object) ? current_place(object) : object;
}

static reference if_marked(reference object) {
    reference place = place_of(object);
    return is_marked(place) ? place : NULL_REFERENCE;
}

static bool is_closed(enum phase phase) { return phase >= PHASE_CLOSED; }

reference weak_load(reference weak) {
    reference referent = referent_of(weak);
    if (!has_barriers() || !is_in_heap(referent)) return referent;
    reference marked = if_marked(referent);
    if (!is_null(marked)) return marked;
    // The referent may be in no snapshot, so marking must not close before it has been traced.
    if (is_closed(compare_and_exchange((uint32_t)&collector_phase, PHASE_CLOSING, PHASE_TRACING)))
        return if_marked(referent);
    referent = forward(referent);
    shade(referent);
    return referent;
}

bool weak_refers_to(reference weak, reference object) {
    reference referent = referent_of(weak);
    if (has_barriers() && is_in_heap(referent))
        referent =
            is_closed(read_shared(collector_phase)) ? if_marked(referent) : place_of(referent);
    return referent.address == object.address;
}

void weak_clear(reference weak) { store_word(referent_slot(weak), 0); }

void discover_weak(reference weak) {
    if (!is_in_heap(referent_of(weak))) return;
    store_word(link_slot(weak), fetch_and_set((uint32_t)&discovered_references, weak.address));
}

static void add_to_cleared(reference weak) {
    spin_lock(&cleared_lock);
    store_word(link_slot(weak), cleared_references.address);
    cleared_references = weak;
    spin_unlock(&cleared_lock);
}

// Heals or clears the referent, unless the program has just cleared it. True if it is dead.
static bool update_referent(reference weak) {
    reference referent = referent_of(weak);
    if (is_null(referent)) return false;
    reference place = if_marked(referent);
    uint32_t old = compare_and_exchange(referent_slot(weak), referent.address, place.address);
    return is_null(place) && old == referent.address;
}

void clear_weak_references(void) {
    for (; !is_null(discovered_references); collector_safepoint()) {
        reference weak = discovered_references;
        discovered_references.address = fetch_and_set(link_slot(weak), 0);
        if (update_referent(weak) && read_shared(keeps_cleared)) add_to_cleared(weak);
    }
    if (!is_null(cleared_references)) announce_between_steps(&references_cleared);
}

void weak_keep_cleared(void) { write_shared(keeps_cleared, true); }

static reference take_cleared(void) {
    uint32_t head = address_of(&cleared_references);
    spin_lock(&cleared_lock);
    reference weak = load_reference(head);
    if (!is_null(weak)) store_reference(head, exchange_reference(link_slot(weak), NULL_REFERENCE));
    spin_unlock(&cleared_lock);
    return weak;
}

reference weak_take_cleared(void) {
    for (;;) {
        uint32_t count = event_count(&references_cleared);
        reference weak = take_cleared();
        if (!is_null(weak)) {
            acquire(); // The caller reads its queue with a plain load.
            return weak;
        }
        event_wait(&references_cleared, count, NULL);
    }
}
