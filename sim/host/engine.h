// What the host side needs of an engine. A simulator is linked with one: the model, or the RTL.
#ifndef CORTADO_SIM_ENGINE_H
#define CORTADO_SIM_ENGINE_H

#include <stdint.h>

#include "options.h"
#include "statistics.h"

#define NO_ALARM UINT64_MAX

extern const char ENGINE_NAME[];

// Resets the processor, with the image in `memory`. Gives the number of cores.
unsigned engine_start(const struct options *options, uint8_t *memory);

// Runs until about cycle `end` or the program's exit, and gives 0. If all cores fall asleep
// first, it gives the cycles that may be skipped before an alarm, or NO_ALARM.
uint64_t engine_run(uint64_t end);

// Moves the clock on while all cores sleep.
void engine_skip(uint32_t cycles);

uint64_t engine_cycle(void);
uint32_t engine_pc(unsigned core);
struct core_statistics engine_statistics(unsigned core);

// Called however the simulator ends.
void engine_finish(void);

// 0 once the alarm is due.
static inline uint32_t cycles_until(uint32_t alarm, uint64_t cycle) {
    return (int32_t)(cycle - alarm) < 0 ? alarm - (uint32_t)cycle : 0;
}

#endif
