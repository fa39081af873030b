// The latest writes, from which to tell which of them a stale value has missed.
#ifndef CORTADO_SIM_WRITE_HISTORY_H
#define CORTADO_SIM_WRITE_HISTORY_H

#include "access.h"

enum writer {
    WRITER_PROGRAM,
    WRITER_ALLOCATOR, // its zeros are the default values, which happen before everything
    WRITER_RUNTIME,   // heals a reference, say, which changes nothing that the program can see
};

struct write {
    enum writer writer;
    struct origin origin; // of the program's
    uint16_t mask;
    uint8_t old_bytes[GRANULE_BYTES];
    uint64_t previous; // the serial number of the granule's write before it
};

// Call this before the memory changes. `origin` is NULL unless the program writes.
void history_add(enum writer writer, const struct origin *origin, uint32_t address, unsigned bytes);

struct missed_writes {
    const struct write *latest; // of the program's
    const struct write *hiding; // one that happens before the access
};

// Looks at the writes that came after the one which `value` is from.
struct missed_writes history_find_missed(const struct access *access, uint64_t value);

#endif
