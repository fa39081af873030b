#include "pool.h"

#include "../collections.h"
#include "classes.h"
#include "methods.h"
#include "objects.h"

static struct chunk *new_entry(uint32_t size, uint32_t alignment) {
    return chunk_place(SECTION_POOL, chunk_new(size, alignment));
}

static void write_constant(struct chunk *entry, const struct constant *constant) {
    switch (constant->kind) {
    case CONSTANT_NONE: break;
    case CONSTANT_WORD: chunk_write_word(entry, 0, (uint32_t)constant->bits); break;
    case CONSTANT_DOUBLE_WORD: chunk_write(entry, 0, &constant->bits, 8); break;
    case CONSTANT_STRING: chunk_refer(entry, 0, string_object(constant->text)); break;
    case CONSTANT_CLASS: chunk_refer(entry, 0, class_object(constant->class)); break;
    case CONSTANT_STATIC_ADDRESS: g_assert_not_reached();
    }
}

uint32_t pool_static(struct field *field) {
    static struct map entries;
    struct chunk *entry = map_get(&entries, field);
    if (!entry) {
        uint32_t size = strchr("JD", field->descriptor[0]) ? 8 : 4;
        entry = map_put(&entries, field, new_entry(size, size));
        write_constant(entry, &field->initial);
    }
    return entry->address;
}

static void place_if_root(struct field *field) {
    if (field && (field->access & ACC_STATIC) && strchr("L[", field->descriptor[0])) {
        pool_static(field);
    }
}

struct image_array pool_lay_out_roots(struct program *program) {
    uint32_t start = section_end_of_pool();
    for (int i = 0; i < KNOWN_COUNT; i++) place_if_root(program->known[i].field);
    EACH(struct method, method, program->methods) {
        if (!method->code) continue;
        EACH_ELEMENT(struct bytecode, bytecode, method->code) {
            place_if_root(bytecode->field);
            place_if_root(bytecode->constant.field);
        }
    }
    return (struct image_array){start, (section_end_of_pool() - start) / 4};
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
    case CONSTANT_STRING: return pool_address_of(string_object(constant->text));
    case CONSTANT_CLASS: return pool_address_of(class_object(constant->class));
    case CONSTANT_STATIC_ADDRESS: return pool_word((int32_t)pool_static(constant->field));
    default: g_assert_not_reached();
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
