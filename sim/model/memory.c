#include "memory.h"

#include <glib.h>
#include <stdbool.h>

static void end_reservations(struct memory *memory, uint32_t address) {
    for (unsigned core = 0; memory->reserving_cores >> core; core++) {
        if (memory->reserved_granule[core] == granule_of(address)) {
            memory->reserving_cores &= ~(1U << core);
        }
    }
}

static void write_memory(struct memory *memory, struct bus_request request, uint64_t value) {
    end_reservations(memory, request.address);
    put_bytes(memory->bytes + request.address, request.bytes, value);
}

static bool store_conditional(struct memory *memory, unsigned core, struct bus_request request) {
    bool is_reserved = (memory->reserving_cores >> core & 1) &&
                       memory->reserved_granule[core] == granule_of(request.address);
    memory->reserving_cores &= ~(1U << core);
    if (is_reserved) write_memory(memory, request, request.data);
    return is_reserved;
}

static unsigned lock(struct memory *memory, struct bus_request request, uint32_t old) {
    uint32_t thread = request.data & LOCK_OWNER_MASK;
    uint32_t count = old & LOCK_COUNT_MASK;
    bool same_owner = (old & LOCK_OWNER_MASK) == thread;
    bool available = count == 0 || (same_owner && count != LOCK_COUNT_MASK);
    if ((old & LOCK_INFLATED) || !available) return 0;
    write_memory(memory, request, (count + LOCK_COUNT_ONE) | thread);
    return LOCK_DONE | (same_owner ? LOCK_SAME_OWNER : 0);
}

static unsigned unlock(struct memory *memory, struct bus_request request, uint32_t old) {
    bool same_owner = ((old ^ request.data) & LOCK_OWNER_MASK) == 0;
    if ((old & LOCK_INFLATED) || !same_owner || (old & LOCK_COUNT_MASK) == 0) return 0;
    write_memory(memory, request, old - LOCK_COUNT_ONE);
    return LOCK_DONE | LOCK_SAME_OWNER;
}

static uint32_t combine(enum bus_op op, uint32_t old, uint32_t operand) {
    switch (op) {
    case BUS_ADD: return old + operand;
    case BUS_AND: return old & operand;
    case BUS_OR: return old | operand;
    case BUS_XOR: return old ^ operand;
    case BUS_MIN: return MIN((int32_t)old, (int32_t)operand);
    case BUS_MAX: return MAX((int32_t)old, (int32_t)operand);
    case BUS_MINU: return MIN(old, operand);
    case BUS_MAXU: return MAX(old, operand);
    default: return operand;
    }
}

uint64_t memory_serve(struct memory *memory, unsigned core, struct bus_request request) {
    if (request.op == BUS_WRITE) {
        write_memory(memory, request, request.data);
        return 0;
    }
    if (request.op == BUS_ZERO_LINE) {
        end_reservations(memory, request.address);
        memset(memory->bytes + granule_of(request.address), 0, GRANULE_BYTES);
        return 0;
    }
    uint64_t old = get_bytes(memory->bytes + request.address, request.bytes);
    switch (request.op) {
    case BUS_READ: return old;
    case BUS_LOAD_RESERVED:
        memory->reserving_cores |= 1U << core;
        memory->reserved_granule[core] = granule_of(request.address);
        return old;
    case BUS_STORE_CONDITIONAL: return !store_conditional(memory, core, request);
    case BUS_LOCK: return lock(memory, request, old);
    case BUS_UNLOCK: return unlock(memory, request, old);
    default: write_memory(memory, request, combine(request.op, old, request.data)); return old;
    }
}
