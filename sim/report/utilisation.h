// Minimum mutator utilisation: for each length of window, the least share of any such window that
// was left to the program on any core.
#ifndef CORTADO_SIM_UTILISATION_H
#define CORTADO_SIM_UTILISATION_H

#include <cJSON.h>

#include "events.h"

struct utilisation;

struct utilisation *utilisation_new(void);

// Spans come in the order of their ends. Where they overlap, the time is lost once.
void utilisation_lose(struct utilisation *curve, unsigned core_id, struct span span);

// The same for a span within which others may end.
void utilisation_hold(struct utilisation *curve, unsigned core, uint64_t cycle);
void utilisation_release(struct utilisation *curve, unsigned core, struct span span);

// Ends the holds that are left, and gives [window, share] for the windows that fit in the run. A
// share is never too high, and at most 1/256 too low.
cJSON *utilisation_finish(struct utilisation *curve, uint64_t cycles);

#endif
