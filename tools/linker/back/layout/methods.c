#include "methods.h"

#include "../collections.h"
#include "classes.h"
#include "fail.h"
#include "line_table.h"
#include "null_sites.h"
#include "objects.h"

static GQueue wanted;

struct chunk *method_code(struct method *method) {
    static struct map chunks;
    struct chunk *code = map_get(&chunks, method);
    if (code) return code;
    g_queue_push_tail(&wanted, method);
    return map_put(&chunks, method, chunk_new(0, GRANULE_BYTES));
}

// Newest first, so that a method tends to lie near its caller in the instruction cache.
struct method *methods_next_wanted(void) {
    return g_queue_pop_tail(&wanted);
}

GPtrArray *methods_added(void) {
    static GPtrArray *added;
    if (!added) added = g_ptr_array_new();
    return added;
}

struct chunk *methods_table(void) {
    static struct chunk *table;
    if (!table) table = chunk_place(SECTION_DATA, chunk_new(0, 4));
    return table;
}

char *method_full_name(const struct method *method) {
    g_autofree char *class = g_strdelimit(g_strdup(method->owner->name), "/", '.');
    return g_strconcat(class, ".", method->name, method->descriptor, NULL);
}

static struct chunk *method_name(struct method *method) {
    static struct map names;
    struct chunk *name = map_get(&names, method);
    if (name) return name;
    struct method_name record = {.flags =
                                     method->is_hidden || !method->code ? METHOD_IS_HIDDEN : 0};
    name = chunk_of_bytes(&record, sizeof record, 4);
    chunk_refer(name, offsetof(struct method_name, class_info), class_info(method->owner));
    chunk_refer(name, offsetof(struct method_name, name), c_string(method->name));
    return map_put(&names, method, name);
}

// One method's tables, while they are being filled.
struct tables {
    struct method *method;
    struct chunk *sites, *positions, *maps;
    struct map position_indices; // each plus one
    uint32_t map_bytes;
};

static uint16_t narrow(const struct tables *tables, uint32_t index) {
    if (index >= UINT16_MAX) {
        fail("%s is too large: the limit is %d instructions", method_full_name(tables->method),
             UINT16_MAX);
    }
    return index;
}

static uint16_t position_index(struct tables *tables, const struct source_position *position) {
    if (!position) return NO_CALLER;
    if (position->null_message)
        position = source_position(position->method, position->line, position->caller);
    uint32_t found = GPOINTER_TO_UINT(map_get(&tables->position_indices, position));
    if (found) return found - 1;

    struct position record = {.line = position->line,
                              .caller = position_index(tables, position->caller)};
    uint32_t offset = tables->positions->bytes->len, index = offset / sizeof record;
    chunk_write(tables->positions, offset, &record, sizeof record);
    chunk_refer(tables->positions, offset + offsetof(struct position, method),
                method_name(position->method));
    map_put(&tables->position_indices, position, GUINT_TO_POINTER(index + 1));
    return narrow(tables, index);
}

static uint16_t map_index(struct tables *tables, const struct slot_set *references) {
    GByteArray *maps = tables->maps->bytes;
    uint32_t offset = 0;
    while (offset < maps->len && memcmp(maps->data + offset, references, tables->map_bytes) != 0) {
        offset += tables->map_bytes;
    }
    chunk_write(tables->maps, offset, references, tables->map_bytes);
    return narrow(tables, offset / 4);
}

static void write_sites(struct tables *tables, const struct assembly *assembly) {
    struct site last = {0};
    EACH_ELEMENT(struct assembly_site, site, assembly->sites) {
        struct site record = {
            .offset = narrow(tables, site->offset),
            .landing = narrow(tables, site->landing_offset),
            .position = position_index(tables, site->position),
            .map = map_index(tables, &site->references),
        };
        uint32_t end = tables->sites->bytes->len;
        last.offset = record.offset;
        if (end > 0 && memcmp(&last, &record, sizeof record) == 0) continue;
        chunk_write(tables->sites, end, &record, sizeof record);
        last = record;
    }
}

static struct chunk *new_table(void) { return chunk_place(SECTION_DATA, chunk_new(0, 4)); }

static void describe(const struct assembly *assembly, struct chunk *code) {
    struct tables tables = {
        .method = assembly->method,
        .sites = new_table(),
        .positions = new_table(),
        .maps = new_table(),
        .map_bytes = align_up(assembly->frame_slots, 32) / 8,
    };
    write_sites(&tables, assembly);
    map_clear(&tables.position_indices);

    struct method_info info = {
        .site_count = tables.sites->bytes->len / sizeof(struct site),
        .link_slot = assembly->link_slot,
        .fixed_slots = assembly->is_folded ? assembly->frame_slots : 0,
    };
    struct chunk *table = methods_table();
    uint32_t offset = table->bytes->len;
    chunk_write(table, offset, &info, sizeof info);
    chunk_refer(table, offset + offsetof(struct method_info, code), code);
    chunk_refer(table, offset + offsetof(struct method_info, sites), tables.sites);
    chunk_refer(table, offset + offsetof(struct method_info, positions), tables.positions);
    chunk_refer(table, offset + offsetof(struct method_info, maps), tables.maps);
}

void methods_add(const struct assembly *assembly) {
    struct chunk *code = chunk_place(SECTION_CODE, method_code(assembly->method));
    chunk_write(code, 0, assembly->words->data, assembly->words->len * 4);
    EACH_ELEMENT(struct assembly_call, call, assembly->calls) {
        chunk_call(code, call->offset * 4, method_code(call->callee));
    }
    describe(assembly, code);
    null_sites_add(assembly, code);
    line_table_add(assembly, code);
    g_ptr_array_add(methods_added(), assembly->method);
}

struct chunk *methods_index(void) {
    GPtrArray *methods = methods_added();
    if (methods->len > UINT16_MAX) fail("the program has more methods than the limit of 65,535");
    struct chunk *index = chunk_place(SECTION_DATA, chunk_new(0, 2));
    uint32_t stretch = BYTECODE_BASE;
    for (guint number = 0; number < methods->len; number++) {
        const struct chunk *code = method_code(methods->pdata[number]);
        uint32_t end = align_up(code->address + code->bytes->len, GRANULE_BYTES);
        for (uint16_t entry = number; stretch < end; stretch += METHOD_INDEX_BYTES) {
            chunk_write(index, index->bytes->len, &entry, sizeof entry);
        }
    }
    return index;
}
