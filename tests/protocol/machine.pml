/* What both models share: two cores with stale caches and store buffers, and handshakes.
 * A macro named WITHOUT_... breaks one rule. */
#define CORES 2
#define NONE 255

#define STATIC 0
#define FIELD 1
#define SLOTS 2

byte memory[SLOTS];

typedef Core {
    byte line[SLOTS] = NONE;  /* what the cache holds for each slot */
    byte buffered_slot = NONE;
    byte buffered_value;
    byte held;                /* the one reference in its thread's stack */
    byte phase;               /* as of its last handshake */
    bool is_asked
}
Core core[CORES];

#define me core[_pid]

byte phase;

/* A core's requests reach memory in program order (M2), so each read there starts with this. */
inline drain() {
    if
    :: me.buffered_slot != NONE ->
        memory[me.buffered_slot] = me.buffered_value;
        me.buffered_slot = NONE;
        me.buffered_value = 0
    :: else
    fi
}

inline load_uncached(slot, result) {
    d_step { drain(); result = memory[slot] }
}

inline load_cached(slot, result) {
    atomic {
        if
        :: me.line[slot] != NONE
        :: drain(); me.line[slot] = memory[slot]    /* a miss, or the line was evicted */
        fi;
        result = me.line[slot]
    }
}

inline store(slot, value) {
    d_step {
        drain();
        me.buffered_slot = slot;
        me.buffered_value = value;
        me.line[slot] = (me.line[slot] == NONE -> NONE : value)
    }
}

inline acquire() {
    drain();
#ifndef WITHOUT_G5_EMPTYING_CACHES
    me.line[0] = NONE;
    me.line[1] = NONE
#endif
}

inline handshake(new_phase) {
    d_step { phase = new_phase; core[0].is_asked = true; core[1].is_asked = true };
    !core[0].is_asked && !core[1].is_asked
}

/* The markers read through their caches, which this round empties. */
byte oldest_cached[SLOTS];

inline begin_tracing(tracing) {
    atomic { oldest_cached[0] = memory[0]; oldest_cached[1] = memory[1]; handshake(tracing) }
}
