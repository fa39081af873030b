// A model core that follows an RTL core. lockstep.c checks its instructions, and lockstep_bus.c
// its requests.
#ifndef CORTADO_SIM_FOLLOWER_H
#define CORTADO_SIM_FOLLOWER_H

#include "model/core.h"

enum { HISTORY_LENGTH = 16, QUEUE_LENGTH = 512 };

struct queued_request {
    struct bus_request request;
    uint64_t reply;
    uint32_t pc; // if the model made it
};

struct request_queue {
    struct queued_request items[QUEUE_LENGTH];
    unsigned first, count;
};

struct follower {
    struct core core; // first, so that the model's calls lead back here
    const struct register_file *rtl_file;

    uint32_t history[HISTORY_LENGTH]; // the RTL's latest pcs, as a ring
    uint64_t instructions;

    // A store may reach the bus before or after its instruction retires, so either side may lead.
    struct request_queue rtl_writes, model_writes;
    struct request_queue replies; // to the RTL's other requests, which always lead

    uint32_t *length_epochs; // for each granule, the length epoch when its length was last read
};

extern struct follower followers[MAX_CORES];
extern struct memory followed_memory;

_Noreturn void mismatch(const struct follower *follower, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

// What the RTL put in the destination of the RISC-V instruction that the model is executing.
uint32_t rtl_result(const struct follower *follower);

uint64_t follow_request(struct core *core, struct bus_request request);
uint32_t follow_length(struct core *core, uint32_t address);

#endif
