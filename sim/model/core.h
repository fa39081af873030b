// One core of the reference model, which follows docs/instruction-set.md an instruction at a time.
#ifndef CORTADO_SIM_CORE_H
#define CORTADO_SIM_CORE_H

#include <setjmp.h>
#include <stdbool.h>

#include "events.h"
#include "host/observer.h"
#include "host/statistics.h"
#include "memory.h"

struct core;

// The world around a core: the model's own machine, or in lock-step what the RTL saw.
struct surroundings {
    uint64_t (*request)(struct core *core, struct bus_request request);
    // Called for a load that misses. It must call cache_fill(), or not return.
    void (*fill)(struct core *core, uint32_t granule);
    // Reads the word at an array's ARRAY_LENGTH, for which the RTL has a cache of its own.
    uint32_t (*read_length)(struct core *core, uint32_t address);
    // Reads CSR_CYCLE, CSR_CYCLEH, CSR_MIP, or a register whose value is undefined.
    uint32_t (*sample)(struct core *core, unsigned csr);
};

struct cache_line {
    uint32_t granule;
    uint32_t epoch; // the line is valid while this is the cache's
    uint8_t bytes[GRANULE_BYTES];
};

struct data_cache {
    struct cache_line *lines;
    uint32_t index_mask;
    uint32_t epoch;
};

struct trap {
    unsigned cause;
    uint32_t value, value2;
};

// The registers to which the instruction set sometimes gives no value.
enum undefined_csr {
    UNDEFINED_MSCRATCH = 1,
    UNDEFINED_MEPC = 2,
    UNDEFINED_MTVAL = 4,
    UNDEFINED_MTVAL2 = 8,
    UNDEFINED_HIGH = 16,
    UNDEFINED_FRAME = 32,
    UNDEFINED_DEPTH = 64,
};

struct core {
    unsigned id;
    uint32_t pc, next_pc;
    struct register_file file;
    uint32_t frame, depth, floor;

    bool interrupts_on;
    uint32_t mscratch, mepc, high;
    uint32_t stack_limit, thread, pass;
    bool write_barrier;
    uint32_t moving_start, moving_end;
    uint32_t fresh_start, fresh_end;
    uint32_t float_left, float_right; // the lower words of the next operands
    uint32_t float_high;
    bool carry; // or the borrow
    struct trap last_trap;
    unsigned undefined; // enum undefined_csr

    bool interrupt_pending; // kept up to date by the surroundings
    bool sleeping;          // after a wfi
    bool trapped;           // the latest core_run() ended in a trap

    const uint8_t *code;
    const struct surroundings *surroundings;
    struct data_cache cache;
    uint32_t length_epoch; // counts the acquires that also empty the RTL's cache of lengths
    struct core_statistics statistics;

    // What the next memory event is part of.
    enum accessor accessor;
    uint32_t accessed_object;

    // How a trap leaves an instruction, and undoes its pops.
    jmp_buf abandon;
    uint32_t depth_before;
};

// `cache_lines` is a power of two.
void core_reset(struct core *core, unsigned id, const uint8_t *code, unsigned cache_lines,
                const struct surroundings *surroundings);

// Runs `count` instructions, or up to a trap or a wfi.
void core_run(struct core *core, unsigned count);

// The rest is for the model's own files.

_Noreturn void trap_with(struct core *core, unsigned cause, uint32_t value, uint32_t value2);

static inline _Noreturn void trap(struct core *core, unsigned cause) {
    trap_with(core, cause, 0, 0);
}

void tell_listener(struct core *core, enum event_kind kind, struct bus_request request,
                   uint64_t value);

static inline void announce(struct core *core, enum event_kind kind, uint32_t address) {
    if (memory_listener) tell_listener(core, kind, (struct bus_request){.address = address}, 0);
}

static inline void jump(struct core *core, uint32_t target) {
    core->next_pc = target & (CODE_LIMIT - 4);
}

void execute_riscv(struct core *core, uint32_t word);
void execute_system(struct core *core, uint32_t word);
void execute_plain(struct core *core, uint32_t word);
void execute_folded(struct core *core, uint32_t word);

#endif
