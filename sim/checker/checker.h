// Checks a run against the Java memory model. docs/verification.md says what it sees and misses.
//
//   model/events.h -> checker.c, natives.c -> actions.c -> happens_before.c
//                     what an event means                  write_history.c  for --verify
//                                                          races.c          for --races
#ifndef CORTADO_SIM_CHECKER_H
#define CORTADO_SIM_CHECKER_H

#include "host/options.h"

// Listens to the model from now on, if the options ask for it and the image has Java in it.
void checker_start(const struct options *options, const uint8_t *memory);

#endif
