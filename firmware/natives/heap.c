// What a program sees of the collector: java.lang.ref, and Runtime's figures.
#include "natives.h"

void native_Runtime_gc(void) { collect_garbage(); }
uint64_t native_Runtime_freeMemory(void) { return heap_free_bytes(); }
uint64_t native_Runtime_totalMemory(void) { return heap_total_bytes(); }

reference native_Reference_get(reference weak) { return weak_load(weak); }
void native_Reference_clear(reference weak) { weak_clear(weak); }

bool native_Reference_refersTo(reference weak, reference object) {
    return weak_refers_to(weak, object);
}

// Being an argument of a call that the optimiser cannot see into keeps the object alive.
void native_Reference_reachabilityFence(void) {}

void native_ReferenceHandler_keepCleared(void) { weak_keep_cleared(); }
reference native_ReferenceHandler_takeCleared(void) { return weak_take_cleared(); }
