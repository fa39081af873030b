// The reference model as an engine. The cores take turns, and the clock counts the instructions
// that a turn has on average.
#include "data_cache.h"
#include "devices.h"
#include "fail.h"
#include "host/console.h"
#include "host/engine.h"
#include "host/random.h"
#include "report/recorder.h"

enum {
    CACHE_LINES = 4096 / GRANULE_BYTES,
    SHARED_TURN = 8,
    LONE_TURN = 64, // while the other cores sleep, there is nothing to interleave with
    // With a seed, a core now and then misses many turns, which opens the wider races.
    STALL_ODDS = 512,
    LONGEST_STALL = 128,
};

const char ENGINE_NAME[] = "model";

static struct {
    struct core cores[MAX_CORES];
    unsigned stalled_turns[MAX_CORES];
    struct memory memory;
    struct devices devices;
    bool is_random;
    struct random random;
} machine;

static void update_interrupt(struct core *core) {
    core->interrupt_pending = devices_pending(&machine.devices, core->id) != 0;
    if (core->interrupt_pending) core->sleeping = false;
}

static void snoop(const struct core *writer, uint32_t address) {
    for (unsigned id = 0; id < machine.devices.core_count; id++) {
        if (id != writer->id) cache_drop(&machine.cores[id], address);
    }
}

static uint64_t serve(struct core *core, struct bus_request request) {
    if (is_recording) recorder_request(core->id, request);
    if (cache_kind == CACHE_SNOOP && is_snooped(request.op)) snoop(core, request.address);
    if (!(request.address & IO_BASE)) return memory_serve(&machine.memory, core->id, request);
    uint32_t reply = devices_serve(&machine.devices, core, request);
    update_interrupt(core);
    return reply;
}

static void fill(struct core *core, uint32_t granule) {
    if (is_recording) recorder_request(core->id, (struct bus_request){.op = BUS_READ_LINE});
    cache_fill(core, granule, machine.memory.bytes + granule);
    if (cache_kind == CACHE_NONE) cache_drop(core, granule); // Its bytes still serve this load.
}

static uint32_t read_length(struct core *core, uint32_t address) { return load(core, address, 4); }

static uint32_t sample(struct core *core, unsigned csr) {
    switch (csr) {
    case CSR_MIP: return devices_pending(&machine.devices, core->id);
    case CSR_CYCLE: return machine.devices.cycle;
    case CSR_CYCLEH: return machine.devices.cycle >> 32;
    default: return random_next(&machine.random);
    }
}

static const struct surroundings SURROUNDINGS = {serve, fill, read_length, sample};

unsigned engine_start(const struct options *options, uint8_t *memory) {
    if (options->waves) fail("the model has no waveforms: --waves needs --engine rtl");
    cache_kind = options->cache;
    machine.memory.bytes = memory;
    machine.devices.core_count = options->cores ? options->cores : DEFAULT_CORES;
    machine.is_random = options->has_seed;
    machine.random = random_from(options->seed);
    for (unsigned id = 0; id < machine.devices.core_count; id++) {
        struct core *core = &machine.cores[id];
        core_reset(core, id, memory, CACHE_LINES, &SURROUNDINGS);
        random_fill(&machine.random, &core->file, sizeof core->file);
        core->file.registers[0] = 0;
        if (machine.is_random) {
            machine.stalled_turns[id] = random_below(&machine.random, LONGEST_STALL);
        }
    }
    return machine.devices.core_count;
}

// A trap ends the turn, as it does in core_run(), or being observed would change the run.
static void run_observed(struct core *core, unsigned count) {
    static struct register_file before;
    for (; count > 0 && !core->sleeping; count--) {
        if (is_logging) before = core->file;
        struct observation seen = {
            .core = core->id, .cycle = machine.devices.cycle, .cycles = 1, .pc = core->pc};
        core_run(core, 1);
        seen.trapped = core->trapped;
        seen.cause = core->last_trap.cause;
        seen.frame = core->frame;
        seen.depth = core->depth;
        observe(&seen, &before, &core->file);
        if (seen.trapped) return;
    }
}

static unsigned random_turn(const struct core *core, unsigned average) {
    unsigned *stalled = &machine.stalled_turns[core->id];
    if (*stalled > 0) {
        --*stalled;
        return 0;
    }
    if (random_below(&machine.random, STALL_ODDS) == 0) {
        *stalled = random_below(&machine.random, LONGEST_STALL);
    }
    return random_below(&machine.random, 2 * average + 1);
}

static void take_turn(struct core *core, unsigned cycles) {
    unsigned count = machine.is_random ? random_turn(core, cycles) : cycles;
    core->statistics.busy_cycles += cycles;
    update_interrupt(core);
    if (is_observing) {
        run_observed(core, count);
    } else {
        core_run(core, count);
    }
}

// Gives false if all cores sleep.
static bool run_round(void) {
    struct core *awake[MAX_CORES];
    unsigned count = 0;
    for (unsigned id = 0; id < machine.devices.core_count; id++) {
        struct core *core = &machine.cores[id];
        if (core->sleeping) update_interrupt(core);
        if (!core->sleeping) awake[count++] = core;
    }
    if (count == 0) return false;
    unsigned cycles = count == 1 ? LONE_TURN : SHARED_TURN;
    for (unsigned i = 0; i < count; i++) take_turn(awake[i], cycles);
    machine.devices.cycle += cycles;
    return true;
}

uint64_t engine_run(uint64_t end) {
    while (machine.devices.cycle < end && !console_exit()) {
        if (!run_round()) return devices_until_alarm(&machine.devices);
    }
    return 0;
}

void engine_skip(uint32_t cycles) { machine.devices.cycle += cycles; }
uint64_t engine_cycle(void) { return machine.devices.cycle; }
uint32_t engine_pc(unsigned core) { return machine.cores[core].pc; }
struct core_statistics engine_statistics(unsigned core) {
    return machine.cores[core].statistics;
}
void engine_finish(void) {}
