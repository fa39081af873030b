#include "facts.h"

struct change {
    struct fact fact;
    struct node *before;
};

static guint hash_fact(const void *key) {
    const struct fact *fact = key;
    guint hash = fact->operation * 31 + fact->detail;
    for (size_t i = 0; i < G_N_ELEMENTS(fact->things); i++) {
        hash = hash * 31 + g_direct_hash(fact->things[i]);
    }
    return hash;
}

static gboolean same_fact(const void *a, const void *b) {
    return memcmp(a, b, sizeof(struct fact)) == 0;
}

struct facts facts_new(void) {
    return (struct facts){g_hash_table_new_full(hash_fact, same_fact, g_free, NULL),
                          g_array_new(false, false, sizeof(struct change))};
}

void facts_free(struct facts *facts) {
    g_hash_table_unref(facts->table);
    g_array_unref(facts->changes);
}

struct node *facts_get(const struct facts *facts, struct fact fact) {
    return g_hash_table_lookup(facts->table, &fact);
}

static void put(struct facts *facts, const struct fact *fact, struct node *node) {
    g_hash_table_insert(facts->table, g_memdup2(fact, sizeof *fact), node);
}

void facts_set(struct facts *facts, struct fact fact, struct node *node) {
    struct change change = {fact, facts_get(facts, fact)};
    if (change.before == node) return;
    g_array_append_val(facts->changes, change);
    put(facts, &fact, node);
}

guint facts_mark(const struct facts *facts) { return facts->changes->len; }

void facts_undo_to(struct facts *facts, guint mark) {
    for (guint i = facts->changes->len; i > mark; i--) {
        const struct change *change = &g_array_index(facts->changes, struct change, i - 1);
        put(facts, &change->fact, change->before);
    }
    g_array_set_size(facts->changes, mark);
}
