// --stats.
#ifndef CORTADO_SIM_STATISTICS_H
#define CORTADO_SIM_STATISTICS_H

#include <stdint.h>
#include <stdio.h>

struct core_statistics {
    uint64_t busy_cycles, java_instructions, riscv_instructions;
    uint64_t dcache_hits, dcache_misses, invalidations;
    uint64_t icache_misses, mispredictions; // none on the model
};

struct cJSON *statistics_as_json(unsigned cores, const char *exit_reason);
void write_statistics(FILE *file, unsigned cores, const char *exit_reason);

#endif
