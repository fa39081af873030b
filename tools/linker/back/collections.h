// Short forms for the GLib containers that the back stages walk all the time.
#ifndef CORTADO_BACK_COLLECTIONS_H
#define CORTADO_BACK_COLLECTIONS_H

#include <glib.h>
#include <stdbool.h>

// Runs the statement that follows for each element of a GPtrArray, which may grow meanwhile.
// NOLINTBEGIN(bugprone-macro-parentheses)
#define EACH(type, name, array)                                                                    \
    for (type *name = NULL, *name##_at = NULL;                                                     \
         GPOINTER_TO_UINT(name##_at) < (array)->len &&                                             \
         (name = (array)->pdata[GPOINTER_TO_UINT(name##_at)], true);                               \
         name##_at = GUINT_TO_POINTER(GPOINTER_TO_UINT(name##_at) + 1))

// The same for a GArray, with `name` pointing at each element.
#define EACH_ELEMENT(type, name, array)                                                            \
    for (type *name = (void *)(array)->data; name != (type *)(void *)(array)->data + (array)->len; \
         name++)
// NOLINTEND(bugprone-macro-parentheses)

// A table keyed by pointer that creates itself, so that it can be a plain static variable.
struct map {
    GHashTable *table;
};

static inline void *map_get(const struct map *map, const void *key) {
    return map->table ? g_hash_table_lookup(map->table, key) : NULL;
}

static inline void *map_put(struct map *map, const void *key, void *value) {
    if (!map->table) map->table = g_hash_table_new(NULL, NULL);
    g_hash_table_insert(map->table, (void *)key, value);
    return value;
}

static inline void map_clear(struct map *map) { g_clear_pointer(&map->table, g_hash_table_unref); }

#endif
