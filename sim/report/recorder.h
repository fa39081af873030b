// --report and --trace. docs/pictures.md describes both.
#ifndef CORTADO_SIM_RECORDER_H
#define CORTADO_SIM_RECORDER_H

#include "host/observer.h"
#include "host/options.h"
#include "model/bus.h"

// While this is false, nobody need call the functions after recorder_start().
extern bool is_recording;

// Either file may be NULL.
void recorder_start(const struct options *options, unsigned cores, const uint8_t *memory,
                    FILE *report, FILE *trace);

void recorder_instruction(const struct observation *seen, const uint32_t *registers);

// The ordering point has accepted a request for data.
void recorder_request(unsigned core, struct bus_request request);

void recorder_finish(const char *exit_reason);

#endif
