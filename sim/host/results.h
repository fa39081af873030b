// The files that a run leaves: statistics, log, profile, report, trace and waves.
#ifndef CORTADO_SIM_RESULTS_H
#define CORTADO_SIM_RESULTS_H

#include "options.h"

bool wants_results(const struct options *options);

// Creates the files, and starts whatever fills them. If the simulator exits before
// results_finish(), they record a fault, which is when they are wanted most.
void results_start(const struct options *options, unsigned cores, const uint8_t *memory);

void results_finish(const char *exit_reason);

#endif
