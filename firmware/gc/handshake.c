// Handshakes: the collector starts a round, and each core answers it at its next safepoint.
#include "gc/heap.h"

struct collector_statistics collector_statistics;

static uint32_t current_round;
static uint32_t unanswered_cores;

void note_pause(uint32_t start_cycle) {
    fetch_and_maximize((uint32_t)&collector_statistics.max_pause_cycles,
                       read_csr(CSR_CYCLE) - start_cycle);
}

void collector_gives_way(void) { serve_interrupts(); }

void handshake(void) {
    unanswered_cores = core_count();
    write_shared(current_round, current_round + 1);
    signal_cores(all_cores());
    while (read_shared(unanswered_cores) != 0) collector_safepoint();
}

static void take_orders(struct core *core) {
    enum phase phase = read_shared(collector_phase);
    bool has_barriers = phase != PHASE_IDLE;
    struct range moving = has_barriers ? moving_range : (struct range){0};
    core->has_barriers = has_barriers;
    core->shades_new_values = phase < PHASE_TRACING;
    core->moving = moving;
    write_csr(CSR_WRITE_BARRIER, has_barriers);
    write_csr(CSR_MOVING_START, moving.start);
    write_csr(CSR_MOVING_END, moving.end);

    core->allocates_black = phase >= PHASE_GATHERING_ROOTS;
    if (phase == PHASE_GATHERING_ROOTS) {
        core->root_epoch = cycles_started;
        retire_allocation_buffer(); // It is white, and the next one will be black (G4).
    }
}

void adopt_collector_phase(void) {
    struct core *core = this_core;
    struct thread *thread = current_thread;
    uint32_t start = read_csr(CSR_CYCLE);
    uint32_t round = read_shared(current_round);
    bool must_answer = round != core->round;
    if (must_answer) take_orders(core);
    bool owes_roots = read_shared(thread->stack.root_epoch) != core->root_epoch;
    if (owes_roots) {
        stack_save();
        give_roots(thread);
    }
    // Lines that are stale by now: freed memory (G5), and roots that the collector has healed.
    if (must_answer || core->has_barriers) acquire();
    if (must_answer) {
        core->round = round;
        fetch_and_add((uint32_t)&unanswered_cores, -1U);
    }
    if (owes_roots) stack_restore();
    if (must_answer || owes_roots) note_pause(start);
}
