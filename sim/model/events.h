// What the model tells a listener about memory, such as sim/checker.
#ifndef CORTADO_SIM_EVENTS_H
#define CORTADO_SIM_EVENTS_H

#include "bus.h"

enum event_kind {
    EVENT_REQUEST,     // the ordering point served `request`, with the reply in `value`
    EVENT_CACHED_LOAD, // the cache gave `value` for the bytes that `request` names
    EVENT_LOCKED,      // a monitorenter has the lock at `request.address`
    EVENT_INITCHECK,   // it passed, for the record at `request.address`
    EVENT_CALL,        // a bytecode calls the C function at `request.address`
    EVENT_RESUME,      // C jumps to a bytecode
};

// Who makes an access. The hardware's own, for classes and stacks, count as the runtime's.
enum accessor { BY_RUNTIME, BY_PLAIN_BYTECODE, BY_VOLATILE_BYTECODE };

enum { EVENT_ARGUMENTS = 5 };

struct memory_event {
    enum event_kind kind;
    enum accessor accessor;
    unsigned core, thread;
    uint32_t pc;
    uint32_t object; // that a bytecode accesses; 0 for a static
    struct bus_request request;
    uint64_t value;
    uint32_t arguments[EVENT_ARGUMENTS]; // the first ones of a call
};

// NULL if nobody listens.
extern void (*memory_listener)(const struct memory_event *event);

// In the order of --cache. The last two are for comparison.
enum cache_kind { CACHE_INVALIDATE, CACHE_SNOOP, CACHE_NONE };
extern enum cache_kind cache_kind;

// A fault to show that the checker can fail: these acquires leave the cache as it is.
enum skipped_acquire { SKIP_NONE, SKIP_VOLATILE, SKIP_MONITOR };
extern enum skipped_acquire skipped_acquire;

#endif
