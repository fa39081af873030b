#include "core.h"

#include <glib.h>

void (*memory_listener)(const struct memory_event *event);
enum skipped_acquire skipped_acquire;

void core_reset(struct core *core, unsigned id, const uint8_t *code, unsigned cache_lines,
                const struct surroundings *surroundings) {
    *core = (struct core){
        .id = id,
        .pc = RESET_ADDRESS,
        .undefined = ~0U,
        .length_epoch = 1,
        .code = code,
        .surroundings = surroundings,
        .cache = {g_new0(struct cache_line, cache_lines), cache_lines - 1, .epoch = 1},
    };
}

static unsigned undefined_values(unsigned cause) {
    switch (cause) {
    case TRAP_BOUNDS:
    case TRAP_STORE_CHECK:
    case TRAP_WRITE_BARRIER: return 0;
    case TRAP_CAST:
    case TRAP_ARRAY_LENGTH:
    case TRAP_ALLOCATE:
    case TRAP_INITIALIZE:
    case TRAP_LOCK:
    case TRAP_UNLOCK:
    case TRAP_LOAD_BARRIER: return UNDEFINED_MTVAL2;
    default: return UNDEFINED_MTVAL | UNDEFINED_MTVAL2;
    }
}

void trap_with(struct core *core, unsigned cause, uint32_t value, uint32_t value2) {
    core->last_trap = (struct trap){cause, value, value2};
    core->undefined &= ~(UNDEFINED_MEPC | UNDEFINED_MTVAL | UNDEFINED_MTVAL2);
    core->undefined |= undefined_values(cause);
    core->depth = core->depth_before;
    core->mepc = core->pc;
    core->pc = TRAP_VECTORS + 4 * cause;
    core->interrupts_on = false;
    core->trapped = true;
    longjmp(core->abandon, 1);
}

G_NO_INLINE void tell_listener(struct core *core, enum event_kind kind, struct bus_request request,
                               uint64_t value) {
    struct memory_event event = {
        .kind = kind,
        .accessor = core->accessor,
        .core = core->id,
        .thread = core->thread,
        .pc = core->pc,
        .object = core->accessed_object,
        .request = request,
        .value = value,
    };
    memcpy(event.arguments, &core->file.registers[REG_ARGUMENT], sizeof event.arguments);
    memory_listener(&event);
}

static void step(struct core *core) {
    uint32_t word = get_bytes(core->code + core->pc, 4);
    core->depth_before = core->depth;
    jump(core, core->pc + 4);
    if (core->pc < POOL_BASE) {
        if (core->interrupt_pending && core->interrupts_on) trap(core, TRAP_INTERRUPT);
        execute_riscv(core, word);
        if (core->next_pc >= POOL_BASE) announce(core, EVENT_RESUME, 0);
        core->statistics.riscv_instructions++;
    } else {
        core->undefined |= UNDEFINED_HIGH;
        if (field_get(word, FIELD_OPCODE) < OP_F_ALU) {
            execute_plain(core, word);
        } else {
            execute_folded(core, word);
        }
        core->pass = 0;
        core->statistics.java_instructions++;
    }
    core->pc = core->next_pc;
}

// Apart from its caller, since a compiler keeps little in registers around a setjmp.
G_NO_INLINE static void run_steps(struct core *core, unsigned count) {
    for (; count > 0 && !core->sleeping; count--) step(core);
}

void core_run(struct core *core, unsigned count) {
    core->trapped = false;
    if (setjmp(core->abandon) == 0) run_steps(core, count);
}
