// The grey objects: those that have been reached, but not yet scanned.
//
// Each core has a packet, a small stack on which its barriers, its root scans and its marking push
// without a lock. A packet that is handed in can be taken by any marker. If no empty one is left,
// grey objects overflow into a bitmap, which has room for them all.
//
// A packet is aligned to its size, so the address of its top says all about it:
//
//   | link | entry | entry | ...       |
//                          ^ top
#ifndef CORTADO_GREYS_H
#define CORTADO_GREYS_H

#include "gc/heap.h"

_Static_assert(offsetof(struct heap_tables, packets) % PACKET_BYTES == 0, "packets are aligned");

// An entry is an object, or with this bit a slot that leads into the moving range. It is not the
// lowest bit, by which the simulator's checker knows a forwarding address.
#define SLOT_TO_HEAL 2U

// A core that has no packet has NULL for a top, which counts as full.
static inline bool is_full(const uint32_t *top) { return (uint32_t)top % PACKET_BYTES == 0; }
static inline bool is_empty(const uint32_t *top) { return is_full(top - 1); }

// Each of these takes the top of the core's packet, and returns the top to go on with.
uint32_t *push_on_full_packet(uint32_t *top, uint32_t entry);
uint32_t *share_if_wanted(uint32_t *top);     // some of the entries
uint32_t *give_away_if_wanted(uint32_t *top); // all of them
uint32_t *take_packet(uint32_t *empty_top);   // NULL if there is none; then the core keeps its own

static inline uint32_t *push(uint32_t *top, uint32_t entry) {
    if (rarely(is_full(top))) return push_on_full_packet(top, entry);
    *top = entry;
    return top + 1;
}

static inline void make_grey(reference object) {
    this_core->grey_top = push(this_core->grey_top, object.address);
}

static inline void shade(reference object) {
    if (is_in_heap(object) && !is_marked(object)) make_grey(object);
}

// Leaves this core nothing grey.
void hand_in_greys(void);

bool has_packets_to_take(void);

// An idle core marks only between these two.
void begin_helping(void);
void end_helping(void);
bool is_any_core_helping(void);

// For the collector's thread.
void prepare_greys(void);
bool is_anything_grey(void);      // apart from what lies in the packets of cores that do not mark
uint32_t count_of_hand_ins(void); // changes whenever something grey leaves a core
void recover_overflow(void (*mark)(void)); // calls `mark` whenever it has made a few objects grey

#endif
