/* One cycle of marking (G3, G4, G5, G8), beside two threads that do anything in any order.
 * Or core 1 is idle, and helps to mark. The heap has a static, a weak reference and two objects, of which the first has a field.
 * No thread may ever hold an object that has been freed. */
#include "machine.pml"

#define OUTER 1 /* has the FIELD */
#define LEAF 2

#define IDLE 0
#define BARRIERS_ON 1
#define GATHERING_ROOTS 2
#define TRACING 3
#define CLOSING 4
#define CLOSED 5

#define WHITE 0
#define BLACK 1
#define FREED 2
#define UNBORN 3

byte colour[3] = { BLACK, WHITE, UNBORN }; /* null counts as black */
byte weak;

/* Sets of grey objects, in which OUTER and LEAF are the bits: a packet for each core, one for the
 * collector, and all that have been handed in. */
byte packet[CORES + 1], handed_in;
bool has_handed_in = true, is_helping;
#define greys packet[_pid]

/* Whatever a core shades before tracing begins, it hands in before any closing round. */
inline shade(object) {
    if
    :: colour[object] != WHITE
    :: colour[object] == WHITE && phase < TRACING -> handed_in = handed_in | object
    :: colour[object] == WHITE && phase >= TRACING -> greys = greys | object
    fi
}

inline hand_in() {
    has_handed_in = has_handed_in || greys != 0;
    handed_in = handed_in | greys;
    greys = 0
}

/* A marker's cache may be as old as the round that follows the roots. */
inline shade_slot(slot) {
    atomic { if :: shade(memory[slot]) :: shade(oldest_cached[slot]) fi; oldest_cached[slot] = 0 }
}

inline mark_one() {
    if
    :: d_step { greys & OUTER && colour[OUTER] == WHITE -> greys = greys - OUTER; colour[OUTER] = BLACK };
       shade_slot(FIELD)
    :: d_step { greys & OUTER && colour[OUTER] != WHITE -> greys = greys - OUTER }
    :: d_step { greys & LEAF -> greys = greys - LEAF; colour[LEAF] = BLACK }
    fi
}

bool has_idle_core;
#define is_idle (has_idle_core && _pid == 1)
#define take_packet handed_in != 0 -> greys = handed_in; handed_in = 0

/* What an idle core does until it runs out of work, or is interrupted. */
inline help() {
    d_step { is_idle && me.phase >= TRACING && take_packet; is_helping = true };
    do
    :: mark_one()
    :: d_step { hand_in(); is_helping = false }; break
    od
}

inline read_old_value(slot, value) {
#ifdef WITHOUT_M2_LOADS_BEFORE_STORES
    /* The read may get its value after the store: two racing writers can each read the other's. */
    if
    :: load_uncached(slot, seen)
    :: memory[slot] = value; atomic { memory[slot] != value -> seen = memory[slot] }
    fi
#else
    if
    :: load_uncached(slot, seen)
    :: me.phase >= TRACING -> load_cached(slot, seen)
    fi
#endif
}

/* The store stays in the buffer for any time, so the shading need not be a step of its own. */
inline barrier_and_store(slot, value, is_allowed) {
    if
    :: d_step { is_allowed && me.phase == IDLE -> store(slot, value) }
    :: atomic { is_allowed && me.phase != IDLE -> read_old_value(slot, value) };
       d_step {
#ifndef WITHOUT_G3_SHADING_OLD_VALUES
           shade(seen);
#endif
#ifndef WITHOUT_G3_SHADING_NEW_VALUES
           if :: phase < TRACING -> shade(value) :: else fi;
#endif
           store(slot, value);
           /* A thread that is alone takes the old value out, as it would need two slots to do. */
           me.held = (has_idle_core && slot == FIELD -> seen : me.held);
           seen = 0
       }
    fi
}

inline weak_load() {
    d_step { !is_idle && weak != 0 -> drain(); me.held = 0; seen = weak };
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
    colour[object] = WHITE
#else
    colour[object] = (me.phase >= GATHERING_ROOTS -> BLACK : WHITE)
#endif
}

bool has_started, has_swept, has_field, is_weak_scene, is_birth_scene;

/* Core 0 makes OUTER in one scene, and alone publishes it and uses its field.
 * The linker gives the first store into it no barrier, however many handshakes come between.
 * If it is born black, the hardware drops the later ones too. */
bool is_unpublished, is_fresh;
#define is_maker (_pid == 0)

/* The cores race to store any value only in the scene with no field. */
#define may_store (!is_idle && !is_weak_scene && \
                   (!has_field || is_maker == (me.held == OUTER || !is_birth_scene)))
#define holds_field (me.held == OUTER && has_field && (is_maker || !is_birth_scene))

active [CORES] proctype thread() {
    byte seen;
    bool is_closed;
    has_started;
next:
    do
    :: d_step { me.buffered_slot != NONE -> drain() }
    :: d_step { me.held != 0 -> me.held = 0 }
    :: atomic { !is_idle && !is_weak_scene -> load_cached(STATIC, me.held) }
    :: atomic { holds_field -> load_cached(FIELD, me.held) }
    :: barrier_and_store(STATIC, me.held, may_store)
    :: barrier_and_store(FIELD, 0, holds_field)
    :: weak_load()
    :: d_step { !is_idle && colour[LEAF] == UNBORN && !has_swept -> allocate(LEAF); me.held = LEAF }
    :: d_step {
        is_maker && colour[OUTER] == UNBORN && !has_swept ->
        allocate(OUTER); is_unpublished = true; is_fresh = colour[OUTER] == BLACK
       }
    :: d_step { is_maker && is_unpublished -> store(FIELD, me.held); me.held = OUTER; is_unpublished = false }
    :: d_step { is_maker && is_fresh && me.held == OUTER -> store(FIELD, 0) }
    :: help()
    :: d_step {
        me.is_asked ->
        acquire();
        me.phase = phase;
        if
        :: phase == GATHERING_ROOTS -> shade(me.held); shade((is_maker && is_unpublished -> OUTER : 0))
        :: phase >= TRACING -> hand_in()
        :: else
        fi;
        me.is_asked = false
       }
    od
}

inline trace_greys() {
    do
    :: mark_one()
    :: d_step { greys == 0 && take_packet }
#ifdef WITHOUT_G4_WAITING_FOR_HELPERS
    :: d_step { greys == 0 && handed_in == 0 -> has_handed_in = false }; break
#else
    :: d_step { greys == 0 && handed_in == 0 && !is_helping -> has_handed_in = false }; break
#endif
    od
}

active proctype collector() {
    atomic {
        if /* the scenes, of which the smaller come first */
        :: memory[STATIC] = OUTER; has_field = true; has_idle_core = true
        :: weak = OUTER; has_field = true; is_weak_scene = true; has_idle_core = true
        :: weak = OUTER; has_field = true; is_weak_scene = true
        :: memory[STATIC] = OUTER
        :: memory[STATIC] = LEAF; colour[OUTER] = UNBORN; has_field = true; is_birth_scene = true
        :: memory[STATIC] = OUTER; has_field = true
        fi;
        if :: has_field -> colour[LEAF] = WHITE :: else fi;
        if :: has_field && !is_birth_scene -> memory[FIELD] = LEAF :: else fi;
        has_started = true
    };
    handshake(BARRIERS_ON);
#ifndef WITHOUT_G4_EMPTY_ROUND
    handshake(BARRIERS_ON);
#endif
    handshake(GATHERING_ROOTS);
    begin_tracing(TRACING);
    shade_slot(STATIC);
    do
    :: trace_greys();
#ifdef WITHOUT_G4_CLOSING_ROUND
       phase = CLOSING;
#else
       handshake(CLOSING);
#endif
       if
       :: has_handed_in
       :: else -> if :: atomic { phase == CLOSING -> phase = CLOSED }; break :: else fi
       fi
    od;
    atomic { weak = (colour[weak] == BLACK -> weak : 0); oldest_cached[FIELD] = 0 };
    /* What is allocated from here on comes from memory that the sweep leaves alone. */
    has_swept = true;
    handshake(IDLE);
    d_step {
        colour[OUTER] = (colour[OUTER] == BLACK -> BLACK : FREED);
        colour[LEAF] = (colour[LEAF] == BLACK -> BLACK : FREED)
    }
}

active proctype invariant() {
    atomic { colour[core[0].held] == FREED || colour[core[1].held] == FREED || is_unpublished && colour[OUTER] == FREED -> assert(false) }
}
