// The firmware's own lock (M6). Cores get it in the order in which they asked, and its holder never
// reaches a safepoint, so the wait is bounded.
#ifndef CORTADO_SPINLOCK_H
#define CORTADO_SPINLOCK_H

#include "machine.h"

// It must lie at the UNCACHED alias, as must all that it guards.
struct spinlock {
    uint32_t next_ticket, now_serving;
};

static inline void spin_lock(struct spinlock *lock) {
    uint32_t ticket = fetch_and_add((uint32_t)&lock->next_ticket, 1);
    while (read_shared(lock->now_serving) != ticket) continue;
}

static inline void spin_unlock(struct spinlock *lock) {
    write_shared(lock->now_serving, lock->now_serving + 1);
}

#endif
