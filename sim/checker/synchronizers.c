#include "synchronizers.h"

#include <glib.h>

#include "access.h"

static struct synchronizer *lists[GRANULES];

struct synchronizer *find_synchronizer(uint32_t address) {
    struct synchronizer *found = lists[address / GRANULE_BYTES];
    while (found && found->offset != address % GRANULE_BYTES) found = found->next;
    return found;
}

struct synchronizer *synchronizer_at(uint32_t address) {
    struct synchronizer *found = find_synchronizer(address);
    if (found) return found;
    struct synchronizer **list = &lists[address / GRANULE_BYTES];
    struct synchronizer fresh = {.offset = address % GRANULE_BYTES, .next = *list};
    return *list = g_memdup2(&fresh, sizeof fresh);
}

void synchronizers_forget(uint32_t granule) {
    for (struct synchronizer **list = &lists[granule / GRANULE_BYTES]; *list;) {
        struct synchronizer *first = *list;
        *list = first->next;
        g_free(first->clock.times);
        g_free(first);
    }
}

void synchronizers_move(uint32_t from_granule, uint32_t to_granule) {
    synchronizers_forget(to_granule);
    lists[to_granule / GRANULE_BYTES] = g_steal_pointer(&lists[from_granule / GRANULE_BYTES]);
}
