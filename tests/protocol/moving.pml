/* One cycle that moves objects (G5, G6, G7), beside two threads that do anything in any order.
 * Two objects lie in the moving range, and one static leads to either. A thread may write to the
 * object that it holds at any time, so it must never hold one that has been, or can be, copied. */
#define STATIC 0
#define SLOTS 1
#include "machine.pml"

#define COPY 2 /* 1 and 2 are the originals, 3 and 4 their copies */
#define is_original(object) (object == 1 || object == 2)
#define identity(object) (object > COPY -> object - COPY : object)

#define IDLE 0
#define BARRIERS_ON 1
#define GATHERING_ROOTS 2
#define TRACING 3

#define UNSETTLED 0
#define PINNED 1
#define FORWARDED 2

byte fate[5];

#ifdef WITHOUT_G6_WAITING_FOR_ROOTS
#define may_copy true
#else
#define may_copy (phase >= TRACING)
#endif

/* Replaces a reference by the object's final place. A thread may pin instead of copying. */
inline forward(object) {
    atomic {
        if
        :: is_original(object) && fate[object] == UNSETTLED ->
            if
            :: fate[object] = PINNED
            :: may_copy -> fate[object] = FORWARDED
            fi
        :: else
        fi;
        object = (fate[object] == FORWARDED -> object + COPY : object)
    }
}

/* Leaves the object's place in `seen`. */
inline heal() {
    atomic { place = seen; forward(place) };
    d_step { memory[STATIC] = (memory[STATIC] == seen -> place : memory[STATIC]); seen = place; place = 0 }
}

#define is_moving(object) (me.phase != IDLE && is_original(object))

/* The trap's handler heals the slot, and the retry then loads it again with no barrier. */
inline load() {
    atomic {
        load_cached(STATIC, me.held);
        has_trapped = is_moving(me.held);
        me.held = (has_trapped -> 0 : me.held);
        if :: !has_trapped -> goto next :: else -> has_trapped = false fi
    };
    load_uncached(STATIC, seen);
    heal();
    atomic {
#ifndef WITHOUT_G6_DROPPING_THE_LINE
        me.line[STATIC] = NONE;
#endif
        load_cached(STATIC, me.held);
        seen = 0
    }
}

inline barrier_and_store() {
    atomic {
        true;
#ifndef WITHOUT_G6_PINNING_STORED_VALUES
        if :: me.phase != IDLE && phase < TRACING -> forward(me.held) :: else fi;
#endif
        store(STATIC, me.held)
    }
}

/* With the held reference as the expected value. It must not fail for a mere change of address. */
inline compare_and_set() {
    atomic {
        load_uncached(STATIC, seen);
#ifndef WITHOUT_G7_LOADING_BEFORE_ATOMICS
        if :: is_moving(seen) -> forward(seen) :: else fi;
#endif
        assert((seen == me.held) == (identity(seen) == identity(me.held)));
        seen = 0
    }
}

bool has_started;

active [CORES] proctype thread() {
    byte seen, place;
    bool has_trapped;
    has_started;
next:
    do
    :: d_step { me.buffered_slot != NONE -> drain() }
    :: d_step { me.held != 0 -> me.held = 0 }
    :: load()
    :: atomic { me.phase >= GATHERING_ROOTS -> me.held = 1; forward(me.held) } /* by another path */
    :: barrier_and_store()
    :: compare_and_set()
    :: atomic {
        me.is_asked ->
        acquire();
        me.phase = phase;
        if :: phase == GATHERING_ROOTS -> forward(me.held) :: else fi;
        me.is_asked = false
       }
    od
}

active proctype collector() {
    byte seen, place;
    d_step { memory[STATIC] = 1; core[1].held = 2; has_started = true };
    handshake(BARRIERS_ON);
    handshake(BARRIERS_ON);
    handshake(GATHERING_ROOTS);
    phase = TRACING;
#ifndef WITHOUT_G7_HEALING_EVERY_SLOT
    seen = memory[STATIC];
    heal();
#endif
    handshake(TRACING);
    handshake(IDLE)
}

active proctype invariant() {
    atomic { fate[core[0].held] == FORWARDED || fate[core[1].held] == FORWARDED -> assert(false) }
}
