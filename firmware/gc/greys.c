#include "gc/greys.h"

#define MOST_DEALT_ENTRIES 24U // when a packet is split

// A word of the summary, overflow_words, stands for a group of 32 words of the overflow bitmap.
#define GROUP_SPAN (32 * BITMAP_WORD_SPAN)

// It guards all that follows, and the overflow tables. A list is the top of its first packet, whose
// link is the top of the next.
static struct spinlock lock;
static uint32_t *filled_packets, *empty_packets;
static uint32_t hand_ins;
static uint32_t helping_cores; // a mask, changed by atomics instead
static bool has_overflowed;

static uint32_t *link_of(const uint32_t *top) {
    return uncached((uint32_t)(top - 1) & -PACKET_BYTES);
}

static uint32_t entry_count(const uint32_t *top) {
    return (uint32_t)(top - 1) % PACKET_BYTES / WORD_BYTES;
}

static void add_to(uint32_t **list, uint32_t *top) {
    *link_of(top) = (uint32_t)*list;
    *list = top;
}

static uint32_t *remove_from(uint32_t **list) {
    uint32_t *top = *list;
    if (top != NULL) *list = (uint32_t *)*link_of(top);
    return top;
}

// Marking leaves nothing grey, so once is enough.
void prepare_greys(void) {
    if (cycles_started > 1) return;
    clear_table(tables()->overflow_words, GROUP_SPAN, (struct range){heap_start, HEAP_END});
    for (uint32_t packet = 0; packet < PACKETS; packet++, collector_safepoint())
        add_to(&empty_packets, &cached_tables()->packets[packet][1]);
}

static void add_filled(uint32_t *top) {
    add_to(&filled_packets, top);
    hand_ins++;
}

void hand_in_greys(void) {
    uint32_t *top = this_core->grey_top;
    if (top == NULL || is_empty(top)) return;
    spin_lock(&lock);
    add_filled(top);
    this_core->grey_top = remove_from(&empty_packets);
    spin_unlock(&lock);
}

static void wake_a_helper(void) {
    uint32_t sleeping = idle_cores() & ~read_shared(helping_cores);
    if (sleeping != 0) *device(IO_SIGNAL_SET) = sleeping & -sleeping;
}

// Deals the newest entries out between a new packet and this one, which it hands in. Older entries
// tend to lead to more, so each gets a fair share. Fails if there is no empty packet.
static uint32_t *split(uint32_t *top, uint32_t most_dealt) {
    spin_lock(&lock);
    uint32_t *new_top = remove_from(&empty_packets);
    spin_unlock(&lock);
    if (new_top == NULL) return top;
    if (top == NULL) return new_top;
    uint32_t *old_top = top - (smaller(entry_count(top), most_dealt) & ~1U);
    for (const uint32_t *entry = old_top; entry != top; entry += 2) {
        *old_top++ = entry[0];
        *new_top++ = entry[1];
    }
    spin_lock(&lock);
    add_filled(old_top);
    spin_unlock(&lock);
    return new_top;
}

uint32_t *share_if_wanted(uint32_t *top) {
    if (is_last_resort) return top;
    if (!has_packets_to_take()) {
        if (entry_count(top) < 2) return top;
        top = split(top, MOST_DEALT_ENTRIES);
    }
    wake_a_helper();
    return top;
}

uint32_t *give_away_if_wanted(uint32_t *top) {
    if (is_last_resort || has_packets_to_take()) return top;
    top = split(top, 0);
    wake_a_helper();
    return top;
}

// A word of the bitmap holds junk unless the summary has its bit.
static void overflow(reference object) {
    uint32_t word = object.address / BITMAP_WORD_SPAN;
    uint32_t *summary = &tables()->overflow_words[word / 32];
    spin_lock(&lock);
    uint32_t bits = *summary >> word % 32 & 1 ? tables()->overflow[word] : 0;
    tables()->overflow[word] = bits | bitmap_bit(object.address);
    *summary |= 1U << word % 32;
    has_overflowed = true;
    hand_ins++;
    spin_unlock(&lock);
}

uint32_t *push_on_full_packet(uint32_t *top, uint32_t entry) {
    top = split(top, MOST_DEALT_ENTRIES);
    if (!is_full(top)) {
        *top = entry;
        return top + 1;
    }
    reference object =
        entry & SLOT_TO_HEAL ? load_reference(entry - SLOT_TO_HEAL) : (reference){entry};
    if (is_in_heap(object)) overflow(object);
    return top;
}

uint32_t *take_packet(uint32_t *empty_top) {
    spin_lock(&lock);
    uint32_t *top = remove_from(&filled_packets);
    if (top != NULL && empty_top != NULL) add_to(&empty_packets, empty_top);
    spin_unlock(&lock);
    if (top != NULL) acquire(); // The cache may hold the packet as it was in an earlier use.
    return top;
}

bool has_packets_to_take(void) { return read_shared(filled_packets) != NULL; }

void begin_helping(void) { fetch_and_add((uint32_t)&helping_cores, 1U << core_number()); }
void end_helping(void) { fetch_and_add((uint32_t)&helping_cores, -(1U << core_number())); }

bool is_any_core_helping(void) { return read_shared(helping_cores) != 0; }

// In this order, since a helper has begun before it takes a packet.
bool is_anything_grey(void) {
    return has_packets_to_take() || is_any_core_helping() || read_shared(has_overflowed);
}

uint32_t count_of_hand_ins(void) { return read_shared(hand_ins); }

static void recover_word(uint32_t word) {
    spin_lock(&lock);
    tables()->overflow_words[word / 32] &= ~(1U << word % 32);
    uint32_t bits = tables()->overflow[word];
    spin_unlock(&lock);
    for (; bits != 0; bits &= bits - 1, collector_safepoint())
        make_grey((reference){first_granule(word * BITMAP_WORD_SPAN, bits)});
}

void recover_overflow(void (*mark)(void)) {
    if (!read_shared(has_overflowed)) return;
    write_shared(has_overflowed, false);
    for (uint32_t group = heap_start / GROUP_SPAN; group * GROUP_SPAN < HEAP_END; group++) {
        uint32_t words = read_shared(tables()->overflow_words[group]);
        for (uint32_t rest = words; rest != 0; rest &= rest - 1)
            recover_word(group * 32 + lowest_bit_of(rest));
        if (words != 0) mark();
        collector_safepoint();
    }
}
