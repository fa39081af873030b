// The firmware's own lock (M6). Cores get it in the order in which they asked, and its holder never
// reaches a safepoint, so the wait is bounded.
#ifndef CORTADO_SPINLOCK_H
#define CORTADO_SPINLOCK_H

#include "machine.h"

// It must lie at the UNCACHED alias, as must all that it guards. It is one word, so that taking it
// and releasing it are one request each:
//
//   | next ticket (16) | carry (1) | ticket being served (15) |
struct spinlock {
    uint32_t word;
};

#define TICKET_SHIFT 16
#define TICKET_MASK 0x7fffU

static inline void spin_lock(struct spinlock *lock) {
    uint32_t word = fetch_and_add((uint32_t)&lock->word, 1U << TICKET_SHIFT);
    uint32_t ticket = word >> TICKET_SHIFT;
    while (rarely((word ^ ticket) & TICKET_MASK)) word = read_shared(lock->word);
}

static inline bool is_locked(const struct spinlock *lock) {
    uint32_t word = read_shared(lock->word);
    return (word ^ word >> TICKET_SHIFT) & TICKET_MASK;
}

static inline void spin_unlock(struct spinlock *lock) {
    if (rarely((fetch_and_add((uint32_t)&lock->word, 1) & TICKET_MASK) == TICKET_MASK))
        fetch_and_add((uint32_t)&lock->word, -(TICKET_MASK + 1));
}

#endif
