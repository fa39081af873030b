// The RTL as an engine: its clock, its SDRAM, its pins and its console.
#include <glib.h>

#include "fail.h"
#include "host/console.h"
#include "host/engine.h"
#include "host/random.h"
#include "lockstep.h"
#include "trace.h"
#include "verilated_top.h"
#include "wave_view.h"

enum {
    RESET_CYCLES = 4,
    LONGEST_RESET = 1 << 20,
    // The processor is asleep once it has been quiet for this long, and sleep is skipped up to
    // this close to an alarm.
    SETTLING_CYCLES = 8,
    // With a seed, a core's requests are held up in one cycle out of eight, and now and then for
    // a long time.
    LONG_STALL_ODDS = 4096,
    LONGEST_STALL = 256,
    LONGEST_START_SKEW = 2048,
};

const char ENGINE_NAME[] = "rtl";

static struct {
    unsigned cores;
    struct top_inputs inputs;
    struct top_outputs outputs;
    struct sdram *sdram;
    unsigned quiet_cycles;
    bool is_random;
    struct random random;
    uint64_t stalled_until[MAX_CORES];
} harness;

static uint8_t random_stalls(void) {
    uint64_t dice = random_next(&harness.random);
    uint64_t cycle = harness.outputs.cycle;
    unsigned stalls = dice & dice >> 8 & dice >> 16;
    unsigned victim = (dice >> 32) % LONG_STALL_ODDS;
    if (victim < harness.cores) {
        harness.stalled_until[victim] = cycle + random_below(&harness.random, LONGEST_STALL);
    }
    for (unsigned core = 0; core < harness.cores; core++) {
        stalls |= (cycle < harness.stalled_until[core]) << core;
    }
    return stalls & ((1U << harness.cores) - 1);
}

// Gives true if a level has changed.
static bool update_pins(void) {
    uint32_t before = harness.inputs.pin_levels;
    if (harness.outputs.running) {
        harness.inputs.pin_levels = pins_exchange(harness.outputs.cycle, harness.outputs.pins);
    }
    return harness.inputs.pin_levels != before;
}

static void tick(void) {
    struct top_inputs *inputs = &harness.inputs;
    struct top_outputs *outputs = &harness.outputs;
    if (harness.is_random) inputs->stall = random_stalls();
    inputs->receive_valid = outputs->running && outputs->receive_ready && console_has_byte();
    if (inputs->receive_valid) inputs->receive_data = console_take_byte();
    top_clock(inputs, outputs);
    inputs->sdram_data = sdram_clock(harness.sdram, outputs->sdram);
    if (outputs->running && outputs->send_valid) console_give_byte(outputs->send_data);
    bool is_disturbed = update_pins() || inputs->receive_valid;
    harness.quiet_cycles = outputs->quiet && !is_disturbed ? harness.quiet_cycles + 1 : 0;
}

static void reset(void) {
    harness.inputs.reset = true;
    for (unsigned i = 0; i < RESET_CYCLES; i++) top_clock(&harness.inputs, &harness.outputs);
    harness.inputs.reset = false;
    for (unsigned i = 0; !harness.outputs.running; i++) {
        if (i == LONGEST_RESET) fail_internally("the processor does not leave reset");
        tick();
    }
}

static void open_waves(const struct options *options, const uint8_t *memory) {
    if (!top_open_waves(options->waves, options->waves_from, options->waves_to)) {
        fail("--waves needs the simulator in sim/waves-%u", harness.cores);
    }
    write_wave_view(options->waves, harness.cores, options->waves_from, memory);
}

unsigned engine_start(const struct options *options, uint8_t *memory) {
    harness.is_random = options->has_seed;
    harness.random = random_from(options->seed);
    int state_seed = options->has_seed ? 1 + (int)random_below(&harness.random, INT32_MAX) : 0;
    bool has_lockstep = options->verify || options->races != RACES_NONE;
    bool is_observed = options->log || options->profile || options->report || options->trace;
    harness.cores = top_create(state_seed, has_lockstep || is_observed);
    if (options->cores && options->cores != harness.cores) {
        fail("this simulator was built for --cores %u", harness.cores);
    }
    if (options->waves) open_waves(options, memory);
    cache_kind = options->cache;
    if (has_lockstep) lockstep_start(harness.cores, memory);
    if (options->corrupt < MEMORY_BYTES) memory[options->corrupt] ^= 1;
    harness.sdram = sdram_new(memory, true);
    trace_start(has_lockstep);
    reset();
    for (unsigned core = 0; core < harness.cores; core++) {
        harness.stalled_until[core] = random_below(&harness.random, LONGEST_START_SKEW);
    }
    return harness.cores;
}

static uint64_t until_first_alarm(void) {
    uint64_t first = NO_ALARM;
    for (unsigned id = 0; id < harness.cores; id++) {
        struct top_core_state core = top_core(id);
        if (core.alarm_armed) first = MIN(first, cycles_until(core.alarm_time, engine_cycle()));
    }
    return first;
}

uint64_t engine_run(uint64_t end) {
    while (engine_cycle() < end && !console_exit()) {
        tick();
        if (harness.quiet_cycles < SETTLING_CYCLES) continue;
        harness.quiet_cycles = 0;
        uint64_t sleep = until_first_alarm();
        if (sleep == NO_ALARM) return NO_ALARM;
        if (sleep > SETTLING_CYCLES) return sleep - SETTLING_CYCLES;
    }
    return 0;
}

// The time slots stand still meanwhile, so only whole rounds of them are skipped.
void engine_skip(uint32_t cycles) {
    harness.inputs.skip_cycles = cycles - 1 - (cycles - 1) % harness.outputs.round_cycles;
    tick();
    harness.inputs.skip_cycles = 0;
}

uint64_t engine_cycle(void) { return harness.outputs.cycle; }
uint32_t engine_pc(unsigned core) { return top_core(core).pc; }
struct core_statistics engine_statistics(unsigned core) {
    return top_core(core).statistics;
}
void engine_finish(void) { top_close_waves(); }
