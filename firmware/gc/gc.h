// The heap and the collector, as the rest of the firmware uses them. A `slot` is the address of a
// word that holds a reference: a field, an element or a static.
#ifndef CORTADO_GC_H
#define CORTADO_GC_H

#include "object.h"

// Safepoints. The object is zeroed, or null if the heap is exhausted or the array too long.
reference allocate_instance(const struct class_info *class);
reference allocate_array(const struct class_info *class, uint32_t length);

// An instance outside the heap, which never moves or dies. Null if memory is short.
reference allocate_permanent(const struct class_info *class);

// Accesses with the barriers (G3, G7). They read uncached, and none is a safepoint or an acquire.
// The last two return the old value.
reference load_reference(uint32_t slot);
void store_reference(uint32_t slot, reference value);
reference exchange_reference(uint32_t slot, reference value);
reference compare_and_exchange_reference(uint32_t slot, reference expected, reference value);

// Copies from one slot to another, and goes on `stride` bytes further, until an interrupt is
// pending. Returns how many it copied: at least one.
uint32_t copy_references(uint32_t from, uint32_t to, uint32_t count, int32_t stride);

// If so, references may be copied as plain words, until the next safepoint.
bool barriers_are_off(void);

// The only ways to use Reference.referent after its constructor (G8).
reference weak_load(reference weak);
bool weak_refers_to(reference weak, reference object);
void weak_clear(reference weak);

// From this call on, the collector keeps the References that it clears for weak_take_cleared().
void weak_keep_cleared(void);

// Safepoint. Waits for the next of them.
reference weak_take_cleared(void);

// Safepoint. Waits for a whole cycle that begins after the call.
void collect_garbage(void);

uint32_t heap_total_bytes(void);
uint32_t heap_free_bytes(void);

#endif
