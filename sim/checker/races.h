// --races: two plain accesses to one variable race if one is a write and neither happens before the
// other. A stale read is one that loses such a race to its own cache.
#ifndef CORTADO_SIM_RACES_H
#define CORTADO_SIM_RACES_H

#include "access.h"
#include "host/options.h"

void races_start(enum race_scope wanted);

void races_note_access(const struct access *access, bool is_write);
void races_note_stale_read(const struct access *read, struct origin missed_write);

void races_forget(uint32_t granule);
void races_move(uint32_t from_granule, uint32_t to_granule);

#endif
