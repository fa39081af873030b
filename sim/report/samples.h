// The heap, the caches and the bus over time, in bounded memory: whenever the samples fill their
// table, each two become one.
#ifndef CORTADO_SIM_SAMPLES_H
#define CORTADO_SIM_SAMPLES_H

#include <cJSON.h>

#include "model/bus.h"

void samples_count_request(unsigned core, struct bus_request request);
void samples_take(uint64_t cycle, unsigned cores, uint32_t used_bytes);

// All counts run from the start.
cJSON *samples_as_json(unsigned cores);
cJSON *bus_totals_as_json(unsigned cores);

#endif
