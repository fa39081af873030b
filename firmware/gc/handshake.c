// Handshakes: the collector starts a round, and each core answers it at its next safepoint.
#include "gc/greys.h"

// Between two pauses, so that an urgent thread does not suffer them as one.
#define REST_CYCLES 1000U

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
    this_core->last_pause_end = watched_clock(end_of_pause, start_cycle);
    uint32_t pause = this_core->last_pause_end - start_cycle;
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

void enter_phase(enum phase phase) {
    write_shared(collector_phase, phase);
    unanswered_cores = core_count();
    orders.moving = phase == PHASE_IDLE ? (struct range){0} : moving_range;
    if (phase == PHASE_GATHERING_ROOTS) orders.root_epoch = cycles_started;
    orders.phase = phase;
    write_shared(orders.round, orders.round + 1);
    ask_all_cores(REQUEST_HANDSHAKE);
    for (; read_shared(unanswered_cores) != 0; collector_safepoint())
        if (read_shared(postponing_cores) != 0)
            ask_again(fetch_and_set((uint32_t)&postponing_cores, 0));
}

static void take_orders(struct core *core, const struct orders *taken) {
    enum phase phase = taken->phase;
    write_csr(CSR_WRITE_BARRIER, phase != PHASE_IDLE);
    write_csr(CSR_MOVING_START, taken->moving.start);
    write_csr(CSR_MOVING_END, taken->moving.end);
    core->moving = taken->moving;
    core->root_epoch = taken->root_epoch;
    core->round = taken->round;
    core->phase = phase;
    core->has_postponed = false;
    if (phase == PHASE_GATHERING_ROOTS) begin_allocating_black();
    if (phase == PHASE_TRACING) mark_kept_chunk();
    if (phase == PHASE_IDLE) end_allocating_black();
}

// False if no round is waiting for this core.
static inline bool take_new_orders(void) {
    const struct orders *latest = cached(address_of(&orders));
    if (read_shared(latest->round) == this_core->round) return false;
    take_orders(this_core, latest);
    return true;
}

static inline bool owes_roots(void) {
    return read_shared(current_thread->stack.scan.root_epoch) != this_core->root_epoch;
}

static inline void answer(void) {
    if (this_core->phase >= PHASE_TRACING) hand_in_greys();
    fetch_and_add((uint32_t)&unanswered_cores, -1U);
}

// An urgent thread that has only just been held up may go on for a while, once in each round.
static inline bool postpone(uint32_t now) {
    if (now - this_core->last_pause_end >= REST_CYCLES || this_core->has_postponed) return false;
    if (!is_urgent(current_thread)) return false;
    this_core->has_postponed = true;
    fetch_and_or((uint32_t)&postponing_cores, 1U << core_number());
    return true;
}

void answer_handshake(uint32_t start_cycle) {
    if (postpone(start_cycle)) return;
    acquire(); // It also rids the cache of freed memory (G5), and of slots since healed (G7).
    if (!take_new_orders()) return;
    if (has_barriers() && !allocates_black()) rehearse_giving_roots();
    if (allocates_black() && owes_roots()) give_roots();
    answer();
    note_pause(start_cycle);
}

void adopt_collector_phase(void) {
    uint32_t start = this_core->step_start = read_csr(CSR_CYCLE);
    bool must_answer = take_new_orders();
    if (!must_answer && !has_barriers()) return;
    if (owes_roots()) give_roots();
    acquire(); // The collector may have been scanning this thread until a moment ago.
    if (must_answer) answer();
    note_pause(start);
}
