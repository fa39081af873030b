/* One cycle of marking (G3, G4, G5, G8), beside two threads that do anything in any order.
 * The heap has a static, a weak reference and two objects, of which the first has a field.
 * No thread may ever hold an object that has been freed. */
#define STATIC 0
#define FIELD 1 /* of OUTER */
#define SLOTS 2
#include "machine.pml"

#define OUTER 1
#define LEAF 2

#define IDLE 0
#define BARRIERS_ON 1
#define GATHERING_ROOTS 2
#define TRACING 3
#define CLOSING 4
#define CLOSED 5

#define WHITE 0
#define GREY 1
#define BLACK 2
#define FREED 3
#define UNBORN 4

byte colour[3] = { BLACK, WHITE, UNBORN }; /* null counts as black */
byte weak;

inline shade(object) {
    d_step { colour[object] = (colour[object] == WHITE -> GREY : colour[object]) }
}

inline read_old_value(slot, value) {
#ifdef WITHOUT_M2_LOADS_BEFORE_STORES
    /* The read may get its value after the store: two racing writers can each read the other's. */
    if
    :: load_uncached(slot, seen)
    :: memory[slot] = value; atomic { memory[slot] != value -> seen = memory[slot] }
    fi
#else
    load_uncached(slot, seen)
#endif
}

/* The store stays in the buffer for any time, so the shading need not be a step of its own. */
inline barrier_and_store(slot, value) {
    if
    :: d_step { me.phase == IDLE -> store(slot, value) }
    :: me.phase != IDLE -> read_old_value(slot, value);
       d_step {
#ifndef WITHOUT_G3_SHADING_OLD_VALUES
           shade(seen);
#endif
#ifndef WITHOUT_G3_SHADING_NEW_VALUES
           if :: phase < TRACING -> shade(value) :: else fi;
#endif
           store(slot, value);
           seen = 0
       }
    fi
}

inline weak_load() {
    d_step { weak != 0 -> drain(); me.held = 0; seen = weak };
    atomic {
        if
        :: me.phase == IDLE || colour[seen] == BLACK -> me.held = seen; seen = 0; goto next
        :: else
        fi
    };
    d_step {
#ifndef WITHOUT_G8_REOPENING
        phase = (phase == CLOSING -> TRACING : phase);
#endif
        is_closed = phase == CLOSED || phase == IDLE
    };
    d_step {
#ifndef WITHOUT_G8_SHADING
        if :: !is_closed -> shade(seen) :: else fi;
#endif
        me.held = (is_closed && colour[seen] != BLACK -> 0 : seen);
        seen = 0;
        is_closed = false
    }
}

inline allocate(object) {
#ifdef WITHOUT_G4_BLACK_ALLOCATION
    colour[object] = WHITE;
#else
    colour[object] = (me.phase >= GATHERING_ROOTS -> BLACK : WHITE);
#endif
    me.held = object
}

bool has_started, has_swept, has_field, is_weak_scene;

active [CORES] proctype thread() {
    byte seen;
    bool is_closed;
    has_started;
next:
    do
    :: d_step { me.buffered_slot != NONE -> drain() }
    :: d_step { me.held != 0 -> me.held = 0 }
    :: atomic { !is_weak_scene -> load_cached(STATIC, me.held) }
    :: atomic { me.held == OUTER && has_field -> load_cached(FIELD, me.held) }
    :: !is_weak_scene -> barrier_and_store(STATIC, me.held)
    :: me.held == OUTER && has_field -> barrier_and_store(FIELD, 0)
    :: weak_load()
    :: d_step { colour[LEAF] == UNBORN && !has_swept -> allocate(LEAF) }
    /* The linker gives the first store into a new object no barrier. */
    :: d_step { colour[OUTER] == UNBORN && !has_swept -> store(FIELD, me.held); allocate(OUTER) }
    :: d_step {
        me.is_asked ->
        acquire();
        me.phase = phase;
        if :: phase == GATHERING_ROOTS -> shade(me.held) :: else fi;
        me.is_asked = false
       }
    od
}

#define has_grey (colour[OUTER] == GREY || colour[LEAF] == GREY)

inline trace_grey() {
    do
    :: colour[OUTER] == GREY -> colour[OUTER] = BLACK; shade(memory[FIELD])
    :: colour[LEAF] == GREY -> colour[LEAF] = BLACK
    :: !has_grey -> break
    od
}

active proctype collector() {
    atomic {
        if
        :: memory[STATIC] = OUTER
        :: memory[STATIC] = OUTER; has_field = true
        :: weak = OUTER; has_field = true; is_weak_scene = true
        :: memory[STATIC] = LEAF; colour[OUTER] = UNBORN; has_field = true
        fi;
        if :: has_field -> colour[LEAF] = WHITE :: else fi;
        if :: has_field && colour[OUTER] != UNBORN -> memory[FIELD] = LEAF :: else fi;
        has_started = true
    };
    handshake(BARRIERS_ON);
#ifndef WITHOUT_G4_EMPTY_ROUND
    handshake(BARRIERS_ON);
#endif
    handshake(GATHERING_ROOTS);
    phase = TRACING;
    shade(memory[STATIC]);
    do
    :: trace_grey();
#ifdef WITHOUT_G4_CLOSING_ROUND
       phase = CLOSING;
#else
       handshake(CLOSING);
#endif
       if
       :: has_grey
       :: else -> if :: atomic { phase == CLOSING -> phase = CLOSED }; break :: else fi
       fi
    od;
    weak = (colour[weak] == BLACK -> weak : 0);
    /* What is allocated from here on comes from memory that the sweep leaves alone. */
    has_swept = true;
    handshake(IDLE);
    d_step {
        colour[OUTER] = (colour[OUTER] == BLACK -> BLACK : FREED);
        colour[LEAF] = (colour[LEAF] == BLACK -> BLACK : FREED)
    }
}

active proctype invariant() {
    atomic { colour[core[0].held] == FREED || colour[core[1].held] == FREED -> assert(false) }
}
