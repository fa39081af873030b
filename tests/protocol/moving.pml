/* One cycle that moves objects (G5, G6, G7), beside two threads that do anything in any order.
 * Two objects lie in the moving range, and one static leads to either. A thread may write to the
 * object that it holds at any time, so it must never hold one that has been, or can be, copied. */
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
inline heal(slot) {
    atomic { place = seen; forward(place) };
    d_step { memory[slot] = (memory[slot] == seen -> place : memory[slot]); seen = place; place = 0 }
}

#define is_moving(object) (me.phase != IDLE && is_original(object))

/* The trap's handler heals the slot, and the retry then loads it again with no barrier. */
inline load(slot, is_allowed) {
    atomic {
        is_allowed;
        load_cached(slot, me.held);
        has_trapped = is_moving(me.held);
        me.held = (has_trapped -> 0 : me.held);
        if :: !has_trapped -> goto next :: else -> has_trapped = false fi
    };
    load_uncached(slot, seen);
    heal(slot);
    atomic {
#ifndef WITHOUT_G6_DROPPING_THE_LINE
        me.line[slot] = NONE;
#endif
        load_cached(slot, me.held);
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

/* The FIELD's object, which core 1 makes. The linker gives the first store into it no barrier,
 * however many handshakes come between. If it is born black, no marker reads it. */
#define ABSENT 0 /* in the scene with all the other actions */
#define UNBORN 1
#define UNPUBLISHED 2
#define PUBLISHED 3
byte holder;
bool is_black;

active [CORES] proctype thread() {
    byte seen, place;
    bool has_trapped;
    has_started;
next:
    do
    :: d_step { me.buffered_slot != NONE -> drain() }
    :: d_step { me.held != 0 -> me.held = 0 }
    :: load(STATIC, _pid == 1 || holder == ABSENT)
    :: atomic { holder == ABSENT && me.phase >= GATHERING_ROOTS -> me.held = 1; forward(me.held) } /* by another path */
    :: atomic { holder == ABSENT -> barrier_and_store() }
    :: atomic { holder == ABSENT -> compare_and_set() }
    :: d_step { _pid == 1 && holder == UNBORN -> holder = UNPUBLISHED; is_black = me.phase >= GATHERING_ROOTS }
    :: d_step { _pid == 1 && holder == UNPUBLISHED -> store(FIELD, me.held); drain(); holder = PUBLISHED }
    :: load(FIELD, _pid == 0 && holder == PUBLISHED)
    :: atomic {
        me.is_asked ->
        acquire();
        me.phase = phase;
        if :: phase == GATHERING_ROOTS -> forward(me.held) :: else fi;
        me.is_asked = false
       }
    od
}

inline mark(slot) {
    if
    :: is_original(oldest_cached[slot]) -> seen = memory[slot]; heal(slot)
    :: atomic { is_original(memory[slot]) -> seen = memory[slot] }; heal(slot)
    :: !is_original(oldest_cached[slot]) || !is_original(memory[slot])
    fi;
    d_step { seen = 0; oldest_cached[slot] = 0 }
}

active proctype collector() {
    byte seen, place;
    atomic {
        if :: holder = ABSENT :: holder = UNBORN fi;
        memory[STATIC] = 1; core[1].held = 2; has_started = true
    };
    handshake(BARRIERS_ON);
    handshake(BARRIERS_ON);
    handshake(GATHERING_ROOTS);
    begin_tracing(TRACING);
#ifndef WITHOUT_G7_HEALING_EVERY_SLOT
    mark(STATIC);
#endif
    if :: holder != ABSENT && !is_black -> mark(FIELD) :: else fi;
    handshake(TRACING);
    handshake(IDLE)
}

active proctype invariant() {
    atomic { fate[core[0].held] == FORWARDED || fate[core[1].held] == FORWARDED -> assert(false) }
}
