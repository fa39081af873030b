// The simulator's command line.
#ifndef CORTADO_SIM_OPTIONS_H
#define CORTADO_SIM_OPTIONS_H

#include <stdbool.h>
#include <stdint.h>

#include "model/events.h"

enum { DEFAULT_CORES = 4 };

enum race_scope { RACES_NONE, RACES_OF_PROGRAM, RACES_ALL };

struct options {
    const char *image;
    char **arguments; // the program's, up to a NULL
    unsigned cores;   // 0 leaves it to the engine
    bool has_seed, verify;
    enum cache_kind cache;
    enum race_scope races;
    enum skipped_acquire skipped_acquire;
    uint64_t seed;
    uint64_t max_cycles;
    uint64_t log_from, waves_from, waves_to;
    uint32_t corrupt;                                     // an address, or MEMORY_BYTES for none
    char *title;                                          // of the report
    char *pins;                                           // a script, or NULL
    char *stats, *waves, *log, *profile, *report, *trace; // file names, or NULL
};

struct options parse_options(int count, char **arguments);

#endif
