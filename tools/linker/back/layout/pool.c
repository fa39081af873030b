#include "pool.h"

#include "../collections.h"
#include "../preset/preset.h"
#include "classes.h"
#include "methods.h"
#include "objects.h"
#include "roots.h"

static struct chunk *new_entry(uint32_t size, uint32_t alignment) {
    return chunk_place(SECTION_POOL, chunk_new(size, alignment));
}

static struct map static_entries;
static GQueue statics;

uint32_t pool_static(struct field *field) {
    struct chunk *entry = map_get(&static_entries, field);
    if (!entry) {
        uint32_t size = strchr("JD", field->descriptor[0]) ? 8 : 4;
        entry = map_put(&static_entries, field, new_entry(size, size));
        g_queue_push_tail(&statics, field);
    }
    return entry->address;
}

uint32_t pool_static_if_used(const struct field *field) {
    const struct chunk *entry = map_get(&static_entries, field);
    return entry ? entry->address : 0;
}

void pool_write_statics(void) {
    for (GList *link = statics.head; link; link = link->next) {
        const struct field *field = link->data;
        struct chunk *entry = map_get(&static_entries, field);
        for (int word = 0; word < (int)entry->bytes->len / 4; word++) {
            chunk_write_word(entry, 4 * word, static_value(field, word).bits);
        }
        struct image_object *object = static_value(field, 0).object;
        if (object) chunk_refer(entry, 0, object_place(object));
        if (strchr("L[", field->descriptor[0]) && !static_is_constant(field))
            roots_add(entry, 0, 1);
    }
}

// A word is kept as a double word's low half would be, so one table serves both.
static uint32_t pool_number(int64_t bits, uint32_t size) {
    static GHashTable *entries;
    if (!entries) entries = g_hash_table_new(g_int64_hash, g_int64_equal);
    struct chunk *entry = g_hash_table_lookup(entries, &bits);
    if (!entry || entry->bytes->len < size) {
        entry = new_entry(size, size);
        chunk_write(entry, 0, &bits, size);
        g_hash_table_insert(entries, g_memdup2(&bits, sizeof bits), entry);
    }
    return entry->address;
}

uint32_t pool_word(int32_t value) { return pool_number(value, 4); }

uint32_t pool_address_of(struct chunk *chunk) {
    static struct map entries;
    struct chunk *entry = map_get(&entries, chunk);
    if (!entry) {
        entry = map_put(&entries, chunk, new_entry(4, 4));
        chunk_refer(entry, 0, chunk);
    }
    return entry->address;
}

uint32_t pool_constant(const struct constant *constant) {
    switch (constant->kind) {
    case CONSTANT_WORD: return pool_word((int32_t)constant->bits);
    case CONSTANT_DOUBLE_WORD: return pool_number(constant->bits, 8);
    case CONSTANT_STATIC_ADDRESS: return pool_word((int32_t)pool_static(constant->field));
    default: return pool_address_of(object_place(constant_object(constant)));
    }
}

uint32_t pool_allocation(struct class *class) {
    static struct map entries;
    struct chunk *entry = map_get(&entries, class);
    if (!entry) {
        entry = map_put(&entries, class, new_entry(8, 8));
        chunk_refer(entry, 0, class_info(class));
        chunk_write_word(entry, 4, instance_bytes(class));
    }
    return entry->address;
}

uint32_t pool_initialization(struct class *class) {
    static struct map entries;
    struct chunk *entry = map_get(&entries, class);
    if (!entry) {
        entry = new_entry(sizeof(struct class_initialization), GRANULE_BYTES);
        map_put(&entries, class, entry);
        chunk_refer(entry, offsetof(struct class_initialization, class_info), class_info(class));
        chunk_refer(entry, offsetof(struct class_initialization, initializer),
                    method_code(class->initializer));
    }
    return entry->address;
}
