// The model's device registers and the interrupts that they raise.
#ifndef CORTADO_SIM_DEVICES_H
#define CORTADO_SIM_DEVICES_H

#include "core.h"
#include "host/pins.h"

struct devices {
    uint64_t cycle;
    unsigned core_count;
    unsigned signalled, listening, armed; // masks of cores
    uint32_t alarm[MAX_CORES];
    struct pin_outputs outputs;
    uint32_t pin_levels, watched, rises, falls; // masks of pins
};

uint32_t devices_serve(struct devices *devices, const struct core *core,
                       struct bus_request request);

// The value of a core's mip.
uint32_t devices_pending(struct devices *devices, unsigned core);

// The cycles until the first alarm, or NO_ALARM.
uint64_t devices_until_alarm(const struct devices *devices);

#endif
