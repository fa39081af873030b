#include "races.h"

#include <glib.h>

#include "host/progress.h"
#include "program.h"

// An access that a later one might race with.
struct earlier_access {
    struct origin origin;
    uint16_t mask;
    bool is_write;
    struct earlier_access *next; // of the same granule
};

enum finding { DATA_RACE, STALE_READ };

static enum race_scope scope;
static struct earlier_access *lists[GRANULES];
static GHashTable *judged_pairs; // of instructions
static GHashTable *reported;     // a text for each finding, variable and pair of lines

void races_start(enum race_scope wanted) {
    scope = wanted;
    judged_pairs = g_hash_table_new(g_int64_hash, g_int64_equal);
    reported = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

static bool is_watched(uint32_t pc) {
    if (scope == RACES_NONE) return false;
    enum code_kind kind = code_kind_at(pc);
    return kind == CODE_OF_PROGRAM || (kind == CODE_OF_LIBRARY && scope == RACES_ALL);
}

static bool is_new_pair(enum finding finding, uint32_t pc, uint32_t other_pc) {
    uint64_t key = ((uint64_t)pc * CODE_LIMIT + other_pc) * 2 + finding;
    if (g_hash_table_contains(judged_pairs, &key)) return false;
    return g_hash_table_add(judged_pairs, g_memdup2(&key, sizeof key));
}

static bool is_new_finding(const char *title, const char *line, const char *other_line) {
    bool is_sorted = strcmp(line, other_line) < 0;
    return g_hash_table_add(reported, g_strjoin("\n", title, is_sorted ? line : other_line,
                                                is_sorted ? other_line : line, NULL));
}

static void print_access(bool is_write, struct origin origin, const char *line) {
    g_printerr("  %-5s by \"%s\" at %s\n", is_write ? "write" : "read",
               thread_name(origin.moment.identity), line);
}

// A final field is safe to read however its object was published (JLS 17.5).
static void report(enum finding finding, const struct earlier_access *earlier,
                   const struct access *access, bool is_write) {
    if (!is_new_pair(finding, earlier->origin.pc, access->pc) || is_final(access)) return;
    g_autofree char *variable = describe_variable(access);
    g_autofree char *title =
        g_strconcat(finding == DATA_RACE ? "data race on " : "stale read of ", variable, NULL);
    g_autofree char *earlier_line = describe_line(earlier->origin.pc);
    g_autofree char *line = describe_line(access->pc);
    if (!is_new_finding(title, earlier_line, line)) return;
    progress_hide(false);
    g_printerr("cortado: %s\n", title);
    print_access(earlier->is_write, earlier->origin, earlier_line);
    print_access(is_write, origin_of(access), line);
}

static void drop_first(struct earlier_access **list) {
    struct earlier_access *first = *list;
    *list = first->next;
    g_free(first);
}

// Whatever would race with an access that happens before this one races with this one too, unless
// only the earlier is a write. So a granule keeps at most a read and a write a thread for each
// byte.
void races_note_access(const struct access *access, bool is_write) {
    if (!is_watched(access->pc)) return;
    uint16_t mask = byte_mask(access->address, access->bytes);
    struct earlier_access **link = &lists[access->address / GRANULE_BYTES];
    for (struct earlier_access *earlier; (earlier = *link);) {
        if (happens_before(earlier->origin.moment, access->thread, ORDER_OF_PROGRAM)) {
            if (is_write || !earlier->is_write) earlier->mask &= ~mask;
        } else if ((earlier->mask & mask) && (is_write || earlier->is_write)) {
            report(DATA_RACE, earlier, access, is_write);
        }
        if (earlier->mask == 0) {
            drop_first(link);
        } else {
            link = &earlier->next;
        }
    }
    struct earlier_access latest = {origin_of(access), mask, is_write, NULL};
    *link = g_memdup2(&latest, sizeof latest);
}

void races_note_stale_read(const struct access *read, struct origin missed_write) {
    if (!is_watched(read->pc) || !is_watched(missed_write.pc)) return;
    report(STALE_READ, &(struct earlier_access){missed_write, .is_write = true}, read, false);
}

void races_forget(uint32_t granule) {
    for (struct earlier_access **list = &lists[granule / GRANULE_BYTES]; *list;) drop_first(list);
}

void races_move(uint32_t from_granule, uint32_t to_granule) {
    if (scope == RACES_NONE) return;
    races_forget(to_granule);
    lists[to_granule / GRANULE_BYTES] = g_steal_pointer(&lists[from_granule / GRANULE_BYTES]);
}
