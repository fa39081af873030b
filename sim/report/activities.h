// The names of the collector's phases and of the program's threads, and the cycles that each has
// had.
#ifndef CORTADO_SIM_ACTIVITIES_H
#define CORTADO_SIM_ACTIVITIES_H

#include <cJSON.h>

#include "events.h"

// Gives the activity of a new thread. From the thousandth on, all share one.
unsigned activities_add_thread(void);

// Takes over `name`.
void activities_describe_thread(unsigned activity, char *name, unsigned priority);

const char *activity_name(unsigned activity);
void activities_charge(unsigned activity, uint64_t cycles);
cJSON *activities_as_json(void);

#endif
