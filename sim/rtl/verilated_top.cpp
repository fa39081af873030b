// The only C++ in Cortado: Verilator's class behind the functions of verilated_top.h.
#include <cstring>

#include "Vsim_top.h"
#if VM_TRACE
#include "verilated_fst_c.h"
#endif

extern "C" {
#include "isa_constants.h"
#include "verilated_top.h"
}

static Vsim_top *top;

#if VM_TRACE
static VerilatedFstC *waves;
static uint64_t waves_from;

bool top_open_waves(const char *path, uint64_t from) {
    waves = new VerilatedFstC;
    waves_from = from;
    top->trace(waves, INT32_MAX);
    waves->open(path);
    return true;
}

void top_close_waves(void) {
    if (waves) waves->close();
}

// A cycle takes two units of time, and starts with its rising edge.
static void record() {
    if (waves && top->running_o && top->cycle_o >= waves_from) {
        waves->dump(2 * top->cycle_o + !top->clk_i);
    }
}
#else
bool top_open_waves(const char *, uint64_t) { return false; }
void top_close_waves(void) {}
static void record() {}
#endif

unsigned top_create(int seed) {
    enum { ZEROS = 0, RANDOM = 2 };
    Verilated::randReset(seed ? RANDOM : ZEROS);
    Verilated::randSeed(seed);
    Verilated::traceEverOn(VM_TRACE);
    top = new Vsim_top;
    return CORES;
}

void top_clock(const top_inputs *inputs, top_outputs *outputs) {
    top->rst_i = inputs->reset;
    top->tracing_i = inputs->tracing;
    top->sdram_data_i = inputs->sdram_data;
    top->receive_valid_i = inputs->receive_valid;
    top->receive_data_i = inputs->receive_data;
    top->stall_i = inputs->stall;
    top->skip_cycles_i = inputs->skip_cycles;
    for (int level = 0; level <= 1; level++) {
        top->clk_i = level;
        top->eval();
        record();
    }
    outputs->sdram = {top->sdram_command_o,   top->sdram_bank_o,       top->sdram_address_o,
                      top->sdram_mask_o != 0, top->sdram_drive_o != 0, top->sdram_data_o};
    outputs->send_valid = top->send_valid_o;
    outputs->send_data = top->send_data_o;
    outputs->receive_ready = top->receive_ready_o;
    outputs->running = top->running_o;
    outputs->quiet = top->quiet_o;
    outputs->cycle = top->cycle_o;
}

top_core_state top_core(unsigned core) {
    top_core_state state = {
        (top->alarm_armed_o >> core & 1) != 0, top->alarm_time_o[core], top->pc_o[core], {}};
    static_assert(sizeof state.statistics == sizeof top->statistics_o[core],
                  "a counter is missing");
    std::memcpy(&state.statistics, &top->statistics_o[core], sizeof state.statistics);
    return state;
}
