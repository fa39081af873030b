// What a safepoint does when an interrupt is pending.
#include "console.h"
#include "gc/collector.h"
#include "natives/pins.h"
#include "shutdown.h"
#include "threads/scheduler.h"
#include "traps.h"

union requests core_requests[MAX_CORES];

void serve_interrupts(void) {
    uint32_t start = read_csr(CSR_CYCLE);
    uint32_t pending = read_csr(CSR_MIP);
    // Before taking the requests, so that a later one signals again.
    *device(IO_SIGNAL_CLEAR) = 1U << core_number();
    union requests taken = {.all = fetch_and_set((uint32_t)&core_requests[core_number()], 0)};
    if (taken.asks[REQUEST_HALT]) halt_for_shutdown();
    if (taken.asks[REQUEST_HANDSHAKE]) answer_handshake(start);
    if (pending & PENDING_CONSOLE) console_receive();
    if (pending & PENDING_PINS) serve_pin_edges();
    if (pending & PENDING_ALARM || taken.asks[REQUEST_RESCHEDULE])
        preempt_if_due();
    else if (taken.asks[REQUEST_RUN])
        run_assigned_thread();
}

static void enter_preemptible(void) {
    own_stack()->top.pc = read_csr(CSR_MEPC);
    this_core->saved_buffer = (struct range){allocation_top, allocation_end};
}

static void leave_preemptible(void) {
    allocation_top = this_core->saved_buffer.start;
    allocation_end = this_core->saved_buffer.end;
    write_csr(CSR_MEPC, own_stack()->top.pc);
}

void begin_preemptible(void) {
    enter_preemptible();
    write_csr(CSR_MSTATUS, MSTATUS_INTERRUPTS);
}

void end_preemptible(void) {
    write_csr(CSR_MSTATUS, 0);
    leave_preemptible();
}

void on_preemption(void) {
    uint32_t c_pc = read_csr(CSR_MEPC);
    leave_preemptible();
    serve_interrupts();
    enter_preemptible();
    write_csr(CSR_MEPC, c_pc);
}
