// What a safepoint does when an interrupt is pending.
#include "console.h"
#include "gc/collector.h"
#include "shutdown.h"
#include "threads/scheduler.h"
#include "traps.h"

void serve_interrupts(void) {
    uint32_t pending = read_csr(CSR_MIP);
    // Before looking for the signal's reasons, so that a later reason signals again.
    *device(IO_SIGNAL_CLEAR) = 1U << core_number();
    halt_if_shutting_down();
    if (pending & PENDING_CONSOLE) console_receive();
    if (pending & PENDING_ALARM || is_asked_to_reschedule())
        preempt_if_due();
    else
        adopt_collector_phase();
}

static void enter_preemptible(void) {
    current_thread->stack.top.pc = read_csr(CSR_MEPC);
    this_core->saved_buffer = (struct range){allocation_top, allocation_end};
}

static void leave_preemptible(void) {
    allocation_top = this_core->saved_buffer.start;
    allocation_end = this_core->saved_buffer.end;
    write_csr(CSR_MEPC, current_thread->stack.top.pc);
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
