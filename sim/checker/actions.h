// The eight actions of the Java memory model, and what must hold for each. A cache is a thread's
// working memory, so here they come in four groups:
//
//   read, load, use         a fill brings a value into the cache, and a hit hands it to the thread
//   assign, store, write    a store changes the cache and goes through to main memory
//   lock                    a monitor is entered
//   unlock                  a monitor is left
#ifndef CORTADO_SIM_ACTIONS_H
#define CORTADO_SIM_ACTIONS_H

#include "access.h"
#include "host/options.h"
#include "synchronizers.h"

void actions_start(const struct options *options);

void use_action(const struct access *access, uint64_t value);

// Call this before main memory changes.
void write_action(const struct access *access);

// Each takes or gives up `count` holds. Unlocking what another thread holds does nothing.
void lock_action(struct thread *thread, uint32_t pc, struct synchronizer *monitor, unsigned count);
void unlock_action(struct thread *thread, struct synchronizer *monitor, unsigned count);

#endif
