// The lengths of all pauses by their causes, and the longest ones in full.
#ifndef CORTADO_SIM_PAUSES_H
#define CORTADO_SIM_PAUSES_H

#include <cJSON.h>

#include "events.h"

// Gives the number of the pause's cause.
unsigned pauses_count(const struct pause *pause);

cJSON *pauses_as_json(void);

#endif
