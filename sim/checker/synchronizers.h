// What threads synchronise through, by address: monitors, volatile variables, and the records of
// class initialisation.
#ifndef CORTADO_SIM_SYNCHRONIZERS_H
#define CORTADO_SIM_SYNCHRONIZERS_H

#include "happens_before.h"

struct synchronizer {
    struct clock clock; // all that has been released into it
    const struct thread *holder;
    unsigned hold_count;
    unsigned offset;           // in its granule
    struct synchronizer *next; // of the same granule
};

struct synchronizer *find_synchronizer(uint32_t address); // NULL if it has never been used
struct synchronizer *synchronizer_at(uint32_t address);   // stays valid while its object lives

void synchronizers_forget(uint32_t granule);
void synchronizers_move(uint32_t from_granule, uint32_t to_granule);

#endif
