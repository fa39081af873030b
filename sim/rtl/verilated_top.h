// sim_top.sv and sim_core.sv as Verilator compiles them, for C.
#ifndef CORTADO_SIM_VERILATED_TOP_H
#define CORTADO_SIM_VERILATED_TOP_H

#include <stdbool.h>
#include <stdint.h>

#include "host/pins.h"
#include "host/statistics.h"
#include "sdram.h"

struct top_inputs {
    bool reset;
    uint16_t sdram_data;
    uint32_t pin_levels;
    bool receive_valid;
    uint8_t receive_data;
    uint8_t stall;
    uint32_t skip_cycles;
};

struct top_outputs {
    struct sdram_pins sdram;
    struct pin_outputs pins;
    bool send_valid, receive_ready;
    uint8_t send_data;
    bool running, quiet;
    uint64_t cycle;
    uint32_t round_cycles;
};

// What is seldom wanted.
struct top_core_state {
    bool alarm_armed;
    uint32_t alarm_time, pc;
    struct core_statistics statistics;
};

// Registers start as zero, or at random if `seed` is not 0. With `tracing`, the cores call trace.h.
// Gives the number of cores.
unsigned top_create(int seed, bool tracing);

// One cycle: the outputs are those after its rising edge.
void top_clock(const struct top_inputs *inputs, struct top_outputs *outputs);

struct top_core_state top_core(unsigned core);

// Gives false if this build has no waveforms. They cover the cycles `from` to `to`.
bool top_open_waves(const char *path, uint64_t from, uint64_t to);
void top_close_waves(void);

#endif
