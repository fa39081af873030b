// The only C++ in Cortado: Verilator's classes behind the functions of verilated_top.h.
#include <cstring>
#include <string>

#include "Vsim_core.h"
#include "Vsim_top.h"
#include "Vsim_top__Dpi.h"
#if VM_TRACE
#include "verilated_fst_c.h"
#endif

#define _Noreturn [[noreturn]]
extern "C" {
#include "fail.h"
#include "verilated_top.h"
}

static Vsim_top *top;
static Vsim_core *cores[CORES];
static bool is_tracing;

#if VM_TRACE
static VerilatedFstC *waves;
static uint64_t waves_from, waves_to;

bool top_open_waves(const char *path, uint64_t from, uint64_t to) {
    waves = new VerilatedFstC;
    waves_from = from;
    waves_to = to;
    top->trace(waves, INT32_MAX);
    for (Vsim_core *core : cores) core->trace(waves, INT32_MAX);
    waves->open(path);
    return true;
}

void top_close_waves(void) {
    if (waves) waves->close();
}

// A cycle takes two units of time, and starts with its rising edge.
static void record() {
    if (waves && top->running_o && top->cycle_o >= waves_from && top->cycle_o <= waves_to) {
        waves->dump(2 * top->cycle_o + !top->clk_i);
    }
}
#else
bool top_open_waves(const char *, uint64_t, uint64_t) { return false; }
void top_close_waves(void) {}
static void record() {}
#endif

unsigned top_create(int seed, bool tracing) {
    enum { ZEROS = 0, RANDOM = 2 };
    Verilated::randReset(seed ? RANDOM : ZEROS);
    Verilated::randSeed(seed);
    Verilated::traceEverOn(VM_TRACE);
    is_tracing = tracing;
    top = new Vsim_top;
    for (int id = 0; id < CORES; id++) {
        cores[id] = new Vsim_core(("core" + std::to_string(id)).c_str());
    }
    return CORES;
}

// For core_proxy.sv.
void clock_core(int id, const svBitVecVal *inputs, svBitVecVal *outputs) {
    Vsim_core *core = cores[id];
    auto before = core->outputs_o;
    std::memcpy(&core->inputs_i, inputs, sizeof core->inputs_i);
    core->tracing_i = is_tracing && !top->rst_i;
    core->clk_i = 0;
    core->eval();
    if (!top->rst_i && std::memcmp(&before, &core->outputs_o, sizeof before) != 0) {
        fail_internally("a core's output follows an input without a register between");
    }
    core->clk_i = 1;
    core->eval();
    std::memcpy(outputs, &core->outputs_o, sizeof core->outputs_o);
}

void top_clock(const top_inputs *inputs, top_outputs *outputs) {
    top->rst_i = inputs->reset;
    top->sdram_data_i = inputs->sdram_data;
    top->pin_levels_i = inputs->pin_levels;
    top->receive_valid_i = inputs->receive_valid;
    top->receive_data_i = inputs->receive_data;
    top->stall_i = inputs->stall;
    top->skip_cycles_i = inputs->skip_cycles;
    for (int level = 0; level <= 1; level++) {
        top->clk_i = level;
        top->eval();
        record();
    }
    outputs->sdram = sdram_pins_from(top->sdram_o);
    outputs->pins = {top->pins_driven_o, top->pin_levels_o};
    outputs->send_valid = top->send_valid_o;
    outputs->send_data = top->send_data_o;
    outputs->receive_ready = top->receive_ready_o;
    outputs->running = top->running_o;
    outputs->quiet = top->quiet_o;
    outputs->cycle = top->cycle_o;
    outputs->round_cycles = top->round_cycles_o;
}

top_core_state top_core(unsigned core) {
    top_core_state state = {
        (top->alarm_armed_o >> core & 1) != 0, top->alarm_time_o[core], cores[core]->pc_o, {}};
    static_assert(sizeof state.statistics == sizeof cores[core]->statistics_o,
                  "a counter is missing");
    std::memcpy(&state.statistics, &cores[core]->statistics_o, sizeof state.statistics);
    return state;
}
