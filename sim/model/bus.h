// What a core asks of the memory system: rtl/bus_pkg.sv, for C.
#ifndef CORTADO_SIM_BUS_H
#define CORTADO_SIM_BUS_H

#include <stdint.h>

enum bus_op {
    BUS_READ,
    BUS_READ_LINE,
    BUS_WRITE,
    BUS_ZERO_LINE,
    BUS_LOAD_RESERVED,
    BUS_STORE_CONDITIONAL,
    BUS_LOCK,
    BUS_UNLOCK,
    BUS_SWAP,
    BUS_ADD,
    BUS_AND,
    BUS_OR,
    BUS_XOR,
    BUS_MIN,
    BUS_MAX,
    BUS_MINU,
    BUS_MAXU
};

enum { LOCK_DONE = 1, LOCK_SAME_OWNER = 2 };

// Unlike the hardware's, a request names its bytes exactly, and data starts at bit 0.
struct bus_request {
    enum bus_op op;
    uint32_t address; // in memory, or with IO_BASE
    unsigned bytes;
    uint64_t data;
};

#endif
