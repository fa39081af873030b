// The control and status registers, mret and wfi.
#include "core.h"
#include "riscv_encoding.h"
#include "window.h"

static unsigned undefined_bit(unsigned csr) {
    switch (csr) {
    case CSR_MSCRATCH: return UNDEFINED_MSCRATCH;
    case CSR_MEPC: return UNDEFINED_MEPC;
    case CSR_MTVAL: return UNDEFINED_MTVAL;
    case CSR_MTVAL2: return UNDEFINED_MTVAL2;
    case CSR_HIGH: return UNDEFINED_HIGH;
    case CSR_FRAME: return UNDEFINED_FRAME;
    case CSR_DEPTH: return UNDEFINED_DEPTH;
    default: return 0;
    }
}

static uint32_t read_csr(struct core *core, unsigned csr) {
    if (core->undefined & undefined_bit(csr)) return core->surroundings->sample(core, csr);
    switch (csr) {
    case CSR_MSTATUS: return core->interrupts_on ? MSTATUS_INTERRUPTS : 0;
    case CSR_MSCRATCH: return core->mscratch;
    case CSR_MEPC: return core->mepc;
    case CSR_MTVAL: return core->last_trap.value;
    case CSR_MTVAL2: return core->last_trap.value2;
    case CSR_FRAME: return core->frame;
    case CSR_DEPTH: return core->depth;
    case CSR_FLOOR: return core->floor;
    case CSR_HIGH: return core->high;
    case CSR_FLOAT_HIGH: return core->float_high;
    case CSR_MHARTID: return core->id;
    case CSR_MIP:
    case CSR_CYCLE:
    case CSR_CYCLEH: return core->surroundings->sample(core, csr);
    case CSR_STACK_LIMIT ... CSR_PASS:
    case CSR_FRESH_START:
    case CSR_FRESH_END: return 0;
    default: trap(core, TRAP_ILLEGAL);
    }
}

static void write_csr(struct core *core, unsigned csr, uint32_t value) {
    switch (csr) {
    case CSR_MSTATUS: core->interrupts_on = value & MSTATUS_INTERRUPTS; break;
    case CSR_MSCRATCH: core->mscratch = value; break;
    case CSR_MEPC: core->mepc = value & (CODE_LIMIT - 4); break;
    case CSR_FRAME: core->frame = stack_address(value); break;
    case CSR_DEPTH: core->depth = value % WINDOW_SLOTS; break;
    case CSR_STACK_LIMIT: core->stack_limit = stack_address(value); break;
    case CSR_THREAD: core->thread = value & LOCK_OWNER_MASK; break;
    case CSR_WRITE_BARRIER: core->write_barrier = value & 1; break;
    case CSR_MOVING_START: core->moving_start = value & -MOVING_GRAIN; break;
    case CSR_MOVING_END: core->moving_end = value & -MOVING_GRAIN; break;
    case CSR_FRESH_START: core->fresh_start = granule_of(value); break;
    case CSR_FRESH_END: core->fresh_end = granule_of(value); break;
    case CSR_PASS: core->pass = value; break;
    case CSR_HIGH: core->high = value; break;
    default: trap(core, TRAP_ILLEGAL);
    }
    core->undefined &= ~undefined_bit(csr);
}

static void access_csr(struct core *core, uint32_t word) {
    unsigned csr = rv_csr(word);
    bool is_immediate = rv_funct3(word) & 4;
    uint32_t operand = is_immediate ? rv_rs1(word) : core->file.registers[rv_rs1(word)];
    uint32_t old = read_csr(core, csr);
    switch (rv_funct3(word) % 4) {
    case RV_CSR_WRITE: write_csr(core, csr, operand); break;
    case RV_CSR_SET:
        if (rv_rs1(word) != 0) write_csr(core, csr, old | operand);
        break;
    case RV_CSR_CLEAR:
        if (rv_rs1(word) != 0) write_csr(core, csr, old & ~operand);
        break;
    default: trap(core, TRAP_ILLEGAL);
    }
    core->file.registers[rv_rd(word)] = old;
}

void execute_system(struct core *core, uint32_t word) {
    if (word == RV_MRET) {
        core->interrupts_on = true;
        jump(core, core->mepc);
    } else if (word == RV_WFI) {
        core->sleeping = !core->interrupt_pending;
    } else {
        access_csr(core, word);
    }
}
