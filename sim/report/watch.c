#include "watch.h"

#include <glib.h>

#include "activities.h"
#include "fail.h"
#include "host/image_file.h"
#include "mirror.h"
#include "model/riscv_encoding.h"

enum { RA = 1, GP = 3, TP = 4, A0 = 10, FIRMWARE_WORDS = POOL_BASE / 4 };

// A number from firmware_layout.in.
#define LAYOUT(name) variable_address("LAYOUT_" #name)

#define IDLE UINT_MAX // in place of an activity

struct thread {
    uint32_t address;  // of the firmware's record
    unsigned activity; // 0 until it first runs, and after its end
    bool is_collector;
    // While it waits for memory:
    uint32_t return_address;
    unsigned wait_core;
    uint64_t wait_start;
};

struct core {
    unsigned id;
    uint64_t cycle;
    uint32_t registers[RISCV_REGISTERS]; // before the instruction at `pc`
    uint32_t pc, previous_pc;
    struct thread *thread; // NULL while it is idle
    unsigned activity;
    uint64_t slice_start;
    uint32_t pause_caller, longest_pause;
    uint64_t pause_end;
    bool is_noting_pause;
};

typedef void watcher(struct core *core);

static watcher *watchers[FIRMWARE_WORDS];
static struct core cores[MAX_CORES];
static struct thread threads[1 + LOCK_OWNER_MASK];

static struct {
    enum activity phase;
    uint64_t phase_start;
    uint32_t entry;              // of its thread
    uint32_t heap_bytes;         // 0 until the first thread runs
    uint32_t free_bytes_address; // of the total in gc/free_runs.c
    uint32_t used_before_phase;
} collector;

// Threads

static void read_name(const struct thread *thread) {
    uint32_t object = mirror_word(thread->address + LAYOUT(THREAD_OBJECT));
    // The first thread has yet to make its Thread.
    char *name = object ? mirror_thread_name(object) : g_strdup("main");
    activities_describe_thread(thread->activity, name,
                               mirror_word(thread->address + LAYOUT(THREAD_PRIORITY)));
}

static void change_activity(struct core *core, unsigned activity) {
    if (core->activity != IDLE) {
        if (core->activity >= ACTIVITY_FIRST_THREAD) read_name(core->thread);
        record_slice(core->id, core->activity, (struct span){core->slice_start, core->cycle});
    }
    core->activity = activity;
    core->slice_start = core->cycle;
}

static void become_idle(struct core *core) { change_activity(core, IDLE); }

static void on_switch(struct core *core) {
    become_idle(core);
    uint32_t address = core->registers[TP];
    uint32_t number = mirror_word(address + LAYOUT(THREAD_NUMBER)) & LOCK_OWNER_MASK;
    struct thread *thread = core->thread = number ? &threads[number] : NULL;
    if (!thread) return;
    if (!collector.heap_bytes) {
        collector.heap_bytes = LAYOUT(HEAP_END) - mirror_word(variable_address("heap_start"));
    }
    thread->address = address;
    thread->is_collector = mirror_word(address + LAYOUT(THREAD_ENTRY)) == collector.entry;
    if (!thread->is_collector && !thread->activity) {
        thread->activity = activities_add_thread();
        read_name(thread);
    }
    change_activity(core, thread->is_collector ? collector.phase : thread->activity);
}

// Its record goes to a later thread.
static void on_end_of_thread(struct core *core) {
    become_idle(core);
    core->thread->activity = 0;
}

// The collector's phases

uint32_t watched_heap_bytes(void) { return collector.heap_bytes; }

// Two phases take the free runs off their lists for a while, which is no growth of what is in use.
uint32_t watched_used_bytes(void) {
    uint32_t free_bytes = mirror_word(collector.free_bytes_address);
    uint32_t used = collector.heap_bytes - MIN(free_bytes, collector.heap_bytes);
    bool relists = collector.phase == ACTIVITY_SWEEPING || collector.phase == ACTIVITY_PREPARING;
    return relists ? MIN(used, collector.used_before_phase) : used;
}

static void end_phase(uint64_t cycle) {
    if (collector.phase != ACTIVITY_BETWEEN_CYCLES) {
        record_phase(collector.phase, (struct span){collector.phase_start, cycle});
    }
}

static void enter_phase(struct core *core, enum activity phase) {
    end_phase(core->cycle);
    collector.used_before_phase = watched_used_bytes();
    collector.phase = phase;
    collector.phase_start = core->cycle;
    change_activity(core, phase);
}

static void on_preparing(struct core *core) { enter_phase(core, ACTIVITY_PREPARING); }
static void on_marking(struct core *core) { enter_phase(core, ACTIVITY_MARKING); }
static void on_sweeping(struct core *core) { enter_phase(core, ACTIVITY_SWEEPING); }
static void on_planning(struct core *core) { enter_phase(core, ACTIVITY_PLANNING); }
static void on_end_of_cycle(struct core *core) { enter_phase(core, ACTIVITY_BETWEEN_CYCLES); }
static void on_helping(struct core *core) { change_activity(core, ACTIVITY_HELPING); }

static void on_handshake(struct core *core) {
    if (core->registers[A0] == LAYOUT(PHASE_GATHERING_ROOTS)) {
        enter_phase(core, ACTIVITY_SCANNING_ROOTS);
    }
}

// Pauses

static const char *cause_of_pause(uint32_t caller) {
    static const char *const causes[][2] = {
        {"answer_handshake", "handshake"},
        {"adopt_collector_phase", "switching threads"},
        {"write_barrier", "write barrier"},
        {"on_load_barrier", "load barrier"},
        {"lower_watermark", "stack watermark"},
        {"refill_from_new_chunk", "allocation"},
        {"end_step_for_interrupt", "a step of the collector"},
        {"help_marking", "a step of the collector"},
        {"enter_phase", "a step of the collector"},
        {"run_collector", WORLD_STOPPED},
    };
    const char *function = symbol_at(caller)->name;
    for (size_t i = 0; i < G_N_ELEMENTS(causes); i++) {
        if (g_str_equal(function, causes[i][0])) return causes[i][1];
    }
    return function;
}

static void on_call_of_note_pause(struct core *core) { core->pause_caller = core->previous_pc; }

// note_pause() is also inlined, so it is known by what it does: it stores the time in
// `last_pause_end`, and its next branch compares the pause with the core's longest.
static bool stores_end_of_pause(uint32_t word) {
    return rv_opcode(word) == RV_STORE && rv_rs1(word) == GP && rv_rs2(word) != 0 &&
           rv_immediate_s(word) == LAYOUT(CORE_LAST_PAUSE_END);
}

// The register holds the lower word of a recent cycle.
static uint64_t time_in(const struct core *core, unsigned number) {
    return core->cycle - (int32_t)(core->cycle - core->registers[number]);
}

static void on_end_of_pause(struct core *core) {
    core->pause_end = time_in(core, rv_rs2(mirror_word(core->pc)));
    core->is_noting_pause = true;
}

static void on_comparison_of_pause(struct core *core, uint32_t branch) {
    uint32_t left = core->registers[rv_rs1(branch)];
    uint32_t cycles = left == core->longest_pause ? core->registers[rv_rs2(branch)] : left;
    record_pause(&(struct pause){
        .span = {core->pause_end - MIN(cycles, core->pause_end), core->pause_end},
        .core = core->id,
        .activity = core->activity == IDLE ? ACTIVITY_BETWEEN_CYCLES : core->activity,
        .cause = cause_of_pause(core->pause_caller ? core->pause_caller : core->pc),
    });
    core->longest_pause = MAX(core->longest_pause, cycles);
    core->pause_caller = 0;
    core->is_noting_pause = false;
}

// The collector's own loop reads the clock only as it stops the world.
static bool starts_stopping_world(uint32_t pc) {
    uint32_t word = mirror_word(pc);
    return rv_opcode(word) == RV_SYSTEM && rv_csr(word) == CSR_CYCLE &&
           symbol_at(pc)->address == collector.entry;
}

static void after_start_of_stop(struct core *core) {
    record_stopping_of_world(time_in(core, rv_rd(mirror_word(core->pc - 4))));
}

static void on_wait_for_memory(struct core *core) {
    core->thread->return_address = core->registers[RA];
    core->thread->wait_core = core->id;
    core->thread->wait_start = core->cycle;
    record_start_of_wait(core->id, core->cycle);
}

static void end_wait(struct thread *thread, uint64_t cycle) {
    thread->return_address = 0;
    record_wait_for_memory(thread->wait_core, thread->activity,
                           (struct span){thread->wait_start, cycle});
}

// Watching

static uint32_t function_address(const char *name) {
    for (const struct symbol *symbol = image_symbols(); symbol->name; symbol++) {
        if (g_str_equal(symbol->name, name)) return symbol->address;
    }
    fail_internally("the firmware has no function %s", name);
}

void watch_start(void) {
    static const struct {
        const char *function;
        watcher *watch;
    } entries[] = {
        {"switch_c_stack", on_switch},
        {"end_thread", on_end_of_thread},
        {"halt", become_idle},
        {"clear_marks", on_preparing},
        {"enter_phase", on_handshake},
        {"trace_grey_objects", on_marking},
        {"announce_end_of_marking", on_sweeping},
        {"choose_moving_range", on_planning},
        {"announce_end_of_cycle", on_end_of_cycle},
        {"begin_helping", on_helping},
        {"end_helping", become_idle},
        {"note_pause", on_call_of_note_pause},
        {"wait_for_memory", on_wait_for_memory},
    };
    collector.entry = function_address("run_collector");
    for (uint32_t i = 0; i < FIRMWARE_WORDS; i++) {
        if (starts_stopping_world(4 * i)) watchers[i + 1] = after_start_of_stop;
        if (stores_end_of_pause(mirror_word(4 * i))) watchers[i] = on_end_of_pause;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(entries); i++) {
        watchers[function_address(entries[i].function) / 4] = entries[i].watch;
    }
    for (unsigned id = 0; id < MAX_CORES; id++)
        cores[id] = (struct core){.id = id, .activity = IDLE};
    collector.free_bytes_address = variable_address("all");
}

void watch_instruction(const struct observation *seen, const uint32_t *registers) {
    struct core *core = &cores[seen->core];
    core->cycle = seen->cycle;
    core->pc = seen->pc;
    if (watchers[core->pc / 4]) watchers[core->pc / 4](core);
    if (core->is_noting_pause && rv_opcode(mirror_word(core->pc)) == RV_BRANCH) {
        on_comparison_of_pause(core, mirror_word(core->pc));
    }
    struct thread *thread = core->thread;
    if (thread && thread->return_address == core->pc && core->pc) end_wait(thread, core->cycle);
    core->previous_pc = core->pc;
    memcpy(core->registers, registers, sizeof core->registers);
}

void watch_finish(uint64_t cycle) {
    for (struct core *core = cores; core < cores + MAX_CORES; core++) {
        core->cycle = cycle;
        become_idle(core);
    }
    for (struct thread *thread = threads; thread < threads + G_N_ELEMENTS(threads); thread++) {
        if (thread->activity) read_name(thread);
        if (thread->return_address) end_wait(thread, cycle);
    }
    end_phase(cycle);
}
