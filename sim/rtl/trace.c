#include "trace.h"

#include "host/engine.h"
#include "lockstep.h"
#include "report/recorder.h"

static struct traced_core {
    struct register_file file;
    struct register_file before; // the instruction under way
    struct observation latest;
    uint32_t busy;
} cores[MAX_CORES];

static bool is_verifying;

void trace_start(bool with_lockstep) { is_verifying = with_lockstep; }

void trace_write(uint32_t core, uint32_t number, uint32_t value) {
    struct register_file *file = &cores[core].file;
    if (number < WINDOW_SLOTS) {
        file->window[number] = value;
    } else if (number < WINDOW_SLOTS + RISCV_REGISTERS) {
        file->registers[number - WINDOW_SLOTS] = value;
    }
}

void trace_initial_value(uint32_t core, uint32_t number, uint32_t value) {
    if (number != WINDOW_SLOTS) trace_write(core, number, value); // x0 is zero whatever it holds
    cores[core].before = cores[core].file;
    if (is_verifying) lockstep_set_registers(core, &cores[core].file);
}

static void finish_instruction(uint32_t id, uint32_t pc, uint32_t busy, const struct trap *trap) {
    struct traced_core *core = &cores[id];
    struct observation *seen = &core->latest;
    seen->core = id;
    seen->cycle = engine_cycle();
    seen->cycles = busy - core->busy;
    seen->pc = pc;
    seen->trapped = trap != NULL;
    seen->cause = trap ? trap->cause : 0;
    core->busy = busy;
    if (is_observing) observe(seen, &core->before, &core->file);
    if (is_logging) core->before = core->file;
    if (is_verifying) lockstep_instruction(seen, trap, &core->file);
}

void trace_retire(uint32_t core, uint32_t pc, uint32_t frame, uint32_t depth, uint32_t busy) {
    cores[core].latest.frame = frame;
    cores[core].latest.depth = depth;
    finish_instruction(core, pc, busy, NULL);
}

void trace_trap(uint32_t core, uint32_t pc, uint32_t cause, uint32_t value, uint32_t value2,
                uint32_t busy) {
    finish_instruction(core, pc, busy, &(struct trap){cause, value, value2});
}

void trace_request(uint32_t core, uint32_t op, uint32_t address, uint32_t lanes, uint64_t data) {
    if (is_recording) recorder_request(core, request_from_hardware(op, address, lanes, data));
    if (is_verifying) lockstep_request(core, op, address, lanes, data);
}
