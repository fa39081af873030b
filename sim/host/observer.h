// --log, --profile and the recorder, which see every instruction of either engine.
#ifndef CORTADO_SIM_OBSERVER_H
#define CORTADO_SIM_OBSERVER_H

#include <stdbool.h>
#include <stdio.h>

#include "isa.h"

enum { RISCV_REGISTERS = 32 };

struct register_file {
    uint32_t window[WINDOW_SLOTS];
    uint32_t registers[RISCV_REGISTERS];
};

// An instruction that has retired or trapped.
struct observation {
    unsigned core;
    uint64_t cycle;
    uint32_t cycles; // that the core has been awake since the instruction before
    uint32_t pc;
    uint32_t frame, depth; // afterwards
    bool trapped;
    unsigned cause;
};

// While this is false, an engine need not call observe().
extern bool is_observing;

// While this is false, it need not keep the registers from `before` an instruction.
extern bool is_logging;

// Either file may be NULL.
void observer_start(const uint8_t *memory, FILE *log, uint64_t log_from, FILE *profile);
void observe(const struct observation *seen, const struct register_file *before,
             const struct register_file *after);
void observer_finish(void);

#endif
