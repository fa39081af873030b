// Handshakes: the collector starts a round, and each core answers it at its next safepoint.
#include "gc/greys.h"

// Between two pauses, so that an urgent thread does not suffer them as one.
#define REST_CYCLES 1000U

#define SAVING_CYCLES 600U     // into a pause, by when the stack must be ready to spill
#define MOST_POSTPONEMENTS 14U // in one round

struct collector_statistics collector_statistics;

// One line, which a core reads after an acquire. The round is written last.
static struct orders {
    struct range moving;
    uint32_t root_epoch;
    uint8_t phase, round;
} __attribute__((aligned(GRANULE_BYTES))) orders;

static uint32_t unanswered_cores;
static uint32_t postponing_cores; // a mask

void note_pause(uint32_t start_cycle) {
    this_core->rest_start = watched_clock(end_of_pause, start_cycle);
    uint32_t pause = this_core->rest_start - start_cycle;
    if (pause <= this_core->longest_pause) return;
    this_core->longest_pause = pause;
    fetch_and_maximize((uint32_t)&collector_statistics.max_pause_cycles, pause);
}

// The step that has just ended may have kept another thread waiting.
void end_step_for_interrupt(void) {
    note_pause(this_core->step_start);
    serve_interrupts();
}

static void ask_again(uint32_t cores) {
    for (uint32_t start = read_csr(CSR_CYCLE); read_csr(CSR_CYCLE) - start < REST_CYCLES;)
        collector_safepoint();
    for (; cores != 0; cores &= cores - 1) ask_core(lowest_bit_of(cores), REQUEST_HANDSHAKE);
}

static inline bool needs_barriers(enum phase phase) {
    return phase != PHASE_IDLE && phase != PHASE_BARRIERS_OFF;
}

NOT_URGENT void enter_phase(enum phase phase) {
    collector_safepoint();
    write_shared(collector_phase, phase);
    unanswered_cores = core_count();
    orders.moving = needs_barriers(phase) ? moving_range : (struct range){0};
    if (phase == PHASE_GATHERING_ROOTS) orders.root_epoch = cycles_started;
    orders.phase = phase;
    write_shared(orders.round, orders.round + 1);
    collector_safepoint();
    ask_all_cores(REQUEST_HANDSHAKE);
    for (; read_shared(unanswered_cores) != 0; collector_safepoint())
        if (read_shared(postponing_cores) != 0)
            ask_again(fetch_and_set((uint32_t)&postponing_cores, 0));
}

static inline const struct orders *latest_orders(void) { return cached(address_of(&orders)); }

static inline bool has_new_orders(void) {
    return read_shared(latest_orders()->round) != this_core->round;
}

static void take_orders(void) {
    struct core *core = this_core;
    const struct orders *taken = latest_orders();
    enum phase phase = taken->phase;
    core->has_barriers = needs_barriers(phase);
    write_csr(CSR_WRITE_BARRIER, core->has_barriers);
    write_csr(CSR_MOVING_START, taken->moving.start);
    write_csr(CSR_MOVING_END, taken->moving.end);
    core->moving = taken->moving;
    core->root_epoch = taken->root_epoch;
    core->round = taken->round;
    core->phase = phase;
    core->postponements = 0;
    if (phase == PHASE_GATHERING_ROOTS) begin_allocating_black();
    if (phase == PHASE_TRACING) mark_kept_chunk();
    if (phase == PHASE_IDLE) end_allocating_black();
}

static inline bool owes_roots(void) {
    return read_shared(current_thread->stack.scan.root_epoch) != this_core->root_epoch;
}

static inline void answer(void) {
    if (this_core->phase >= PHASE_TRACING) hand_in_greys();
    fetch_and_add((uint32_t)&unanswered_cores, -1U);
}

// The thread goes on for a while, and is then asked again.
static inline void postpone(void) {
    this_core->postponements++;
    fetch_and_or((uint32_t)&postponing_cores, 1U << core_number());
}

// An urgent thread that has only just been held up or released, or is about to be released.
static inline bool needs_rest(uint32_t now) {
    return now + PAUSE_CYCLES - this_core->rest_start < PAUSE_CYCLES + REST_CYCLES &&
           this_core->postponements < MOST_POSTPONEMENTS / 2 && is_urgent(current_thread);
}

// A full window is slow to spill if its lines are cold. They stay warm for the next try.
static inline void answer_with_stack(enum phase phase, uint32_t start) {
    bool may_give_up = this_core->postponements < MOST_POSTPONEMENTS;
    if (!stack_save_by(start + (may_give_up ? SAVING_CYCLES : NO_HURRY_CYCLES))) {
        postpone();
        return;
    }
    take_orders();
    if (phase == PHASE_SETTLING)
        rehearse_giving_roots();
    else if (owes_roots())
        give_roots();
    stack_restore();
    answer();
}

void answer_handshake(uint32_t start_cycle) {
    if (needs_rest(start_cycle)) {
        postpone();
        return;
    }
    acquire(); // It also rids the cache of freed memory (G5), and of slots since healed (G7).
    if (!has_new_orders()) return;
    enum phase phase = latest_orders()->phase;
    if (phase == PHASE_SETTLING || phase == PHASE_GATHERING_ROOTS) {
        answer_with_stack(phase, start_cycle);
    } else {
        take_orders();
        answer();
        if (phase == PHASE_BARRIERS_ON) prepare_giving_roots();
    }
    note_pause(start_cycle);
}

void adopt_collector_phase(void) {
    uint32_t start = this_core->step_start = read_csr(CSR_CYCLE);
    bool must_answer = has_new_orders();
    if (must_answer) take_orders();
    if (!must_answer && !has_barriers()) return;
    if (has_barriers() && owes_roots()) give_roots();
    acquire(); // The collector may have been scanning this thread until a moment ago.
    if (must_answer) answer();
    note_pause(start);
}
