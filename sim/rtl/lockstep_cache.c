// Lock-step of the data cache. A follower's cache never evicts, so it has every line that the RTL's
// may have. A line gets there only when the RTL has fetched it and the model then loads from it.
#include "lockstep_cache.h"

#include <glib.h>

#include "model/data_cache.h"

struct fill {
    uint32_t granule;
    uint8_t bytes[GRANULE_BYTES];
    bool is_used;
};

static struct watched_cache {
    GArray *fills; // of struct fill: what the RTL has fetched for the current instruction
    // For snooping, sets of granules that other cores have written. Those before the core's latest
    // reply are due: the RTL must have dropped them by the next instruction.
    GHashTable *overwritten, *due;
} caches[MAX_CORES];

static unsigned cores;

void watch_caches(unsigned core_count) {
    cores = core_count;
    for (unsigned id = 0; id < cores; id++) {
        caches[id] =
            (struct watched_cache){g_array_new(false, false, sizeof(struct fill)),
                                   g_hash_table_new(NULL, NULL), g_hash_table_new(NULL, NULL)};
    }
}

// The latest, if the instruction has fetched the line twice.
static struct fill *find_fill(unsigned core, uint32_t granule) {
    GArray *fills = caches[core].fills;
    for (unsigned i = fills->len; i-- > 0;) {
        struct fill *fill = &g_array_index(fills, struct fill, i);
        if (fill->granule == granule) return fill;
    }
    return NULL;
}

bool has_fetched(unsigned core, uint32_t address) {
    return find_fill(core, granule_of(address)) != NULL;
}

static void snoop(unsigned writer, uint32_t granule) {
    for (unsigned id = 0; id < cores; id++) {
        if (id != writer && (cache_holds(&followers[id].core, granule) || find_fill(id, granule))) {
            g_hash_table_add(caches[id].overwritten, GUINT_TO_POINTER(granule));
        }
    }
}

static gboolean add_to(gpointer granule, gpointer same, gpointer set) {
    (void)same;
    g_hash_table_add(set, granule);
    return true;
}

static void note_fill(unsigned core, uint32_t granule) {
    struct fill fill = {.granule = granule};
    memcpy(fill.bytes, followed_memory.bytes + granule, GRANULE_BYTES);
    g_array_append_val(caches[core].fills, fill);
    cache_drop(&followers[core].core, granule);
    g_hash_table_remove(caches[core].due, GUINT_TO_POINTER(granule));
}

void watch_request(unsigned core, enum bus_op op, uint32_t address) {
    if (cache_kind == CACHE_SNOOP && op != BUS_WRITE && op != BUS_ZERO_LINE) {
        g_hash_table_foreach_remove(caches[core].overwritten, add_to, caches[core].due);
    }
    if (address & IO_BASE) return;
    if (cache_kind == CACHE_SNOOP && is_snooped(op)) snoop(core, granule_of(address));
    if (op == BUS_READ_LINE) note_fill(core, granule_of(address));
}

void follow_fill(struct core *core, uint32_t granule) {
    struct fill *fill = find_fill(core->id, granule);
    if (!fill) {
        mismatch((struct follower *)core, "a load uses the line at 0x%08x, which %s", granule,
                 cache_kind == CACHE_INVALIDATE ? "was not filled since the last acquire"
                                                : "should have been dropped");
    }
    fill->is_used = true;
    cache_fill(core, granule, fill->bytes);
}

static gboolean drop_from(gpointer granule, gpointer same, gpointer core) {
    (void)same;
    cache_drop(core, GPOINTER_TO_UINT(granule));
    return true;
}

// Rule M5: a line that no load has asked for may hold an object that is not yet born. The pool has
// no such objects, and an instruction may read its constant there before it traps.
static void take_unused_fill(struct follower *follower, uint32_t granule) {
    if (!follower->core.trapped || granule < POOL_BASE || granule >= BYTECODE_BASE) {
        mismatch(follower, "the RTL fills the line at 0x%08x, which no load reads", granule);
    }
    follow_fill(&follower->core, granule);
}

static void finish_fills(struct follower *follower, GArray *fills) {
    for (unsigned i = 0; i < fills->len; i++) {
        uint32_t granule = g_array_index(fills, struct fill, i).granule;
        if (!find_fill(follower->core.id, granule)->is_used) take_unused_fill(follower, granule);
        if (cache_kind == CACHE_NONE) cache_drop(&follower->core, granule);
    }
    g_array_set_size(fills, 0);
}

void watch_instruction_end(struct follower *follower) {
    struct watched_cache *cache = &caches[follower->core.id];
    if (cache->fills->len > 0) finish_fills(follower, cache->fills);
    if (cache_kind == CACHE_SNOOP) {
        g_hash_table_foreach_remove(cache->due, drop_from, &follower->core);
    }
}
