#include "identity.h"

#define SEED_SHIFT (8 * (OBJECT_HASH - OBJECT_LOCK))

// Counts through every 16-bit value but 0. Cores that race may hand out one seed twice.
static uint32_t next_seed(void) {
    static uint32_t latest;
    uint32_t seed = read_shared(latest) % UINT16_MAX + 1;
    write_shared(latest, seed);
    return seed;
}

// The seed shares a word with the lock, which other cores may be changing.
uint32_t hash_seed(reference object) {
    uint32_t address = object.address + OBJECT_LOCK;
    for (;;) {
        uint32_t word = load_word(address);
        if (word >> SEED_SHIFT) return word >> SEED_SHIFT;
        compare_and_exchange(address, word, word | next_seed() << SEED_SHIFT);
    }
}
