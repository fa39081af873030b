#include "write_history.h"

#include "program.h"

enum { KEPT_WRITES = 1 << 18, MOST_STEPS_BACK = 256 };

static struct write writes[KEPT_WRITES]; // a ring, by serial number
static uint64_t last_serial;
static uint64_t latest_serials[GRANULES]; // 0 for none

static const struct write *write_numbered(uint64_t serial) {
    return serial != 0 && last_serial - serial < KEPT_WRITES ? &writes[serial % KEPT_WRITES] : NULL;
}

void history_add(enum writer writer, const struct origin *origin, uint32_t address,
                 unsigned bytes) {
    uint64_t *latest = &latest_serials[address / GRANULE_BYTES];
    // Most of the runtime's writes are to stacks, and no search would lead past them to another.
    if (writer == WRITER_RUNTIME && !write_numbered(*latest)) return;
    struct write *write = &writes[++last_serial % KEPT_WRITES];
    *write = (struct write){writer, .mask = byte_mask(address, bytes), .previous = *latest};
    if (origin) write->origin = *origin;
    memcpy(write->old_bytes, main_memory.bytes + granule_of(address), GRANULE_BYTES);
    *latest = last_serial;
}

static uint16_t differing_bytes(const struct access *access, uint64_t value,
                                const uint8_t *granule) {
    uint16_t mask = 0;
    for (uint32_t i = 0, at = access->address % GRANULE_BYTES; i < access->bytes; i++, at++) {
        if (granule[at] != (uint8_t)(value >> 8 * i)) mask |= 1U << at;
    }
    return mask;
}

static bool hides_older_writes(const struct write *write, const struct thread *reader) {
    if (write->writer != WRITER_PROGRAM) return write->writer == WRITER_ALLOCATOR;
    return happens_before(write->origin.moment, reader, ORDER_OF_HARDWARE);
}

// Undoes the writes, latest first, until every byte of the value has been met.
struct missed_writes history_find_missed(const struct access *access, uint64_t value) {
    struct missed_writes missed = {0};
    uint16_t unmet =
        differing_bytes(access, value, main_memory.bytes + granule_of(access->address));
    const struct write *write = write_numbered(latest_serials[access->address / GRANULE_BYTES]);
    for (unsigned steps = 0; write && unmet && !missed.hiding && steps < MOST_STEPS_BACK; steps++) {
        if (write->mask & unmet) {
            if (!missed.latest && write->writer == WRITER_PROGRAM) missed.latest = write;
            if (hides_older_writes(write, access->thread)) missed.hiding = write;
            unmet &= ~write->mask | differing_bytes(access, value, write->old_bytes);
        }
        write = write_numbered(write->previous);
    }
    return missed;
}
