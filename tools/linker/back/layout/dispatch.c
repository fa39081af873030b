#include "dispatch.h"

#include "../collections.h"
#include "../hierarchy.h"
#include "classes.h"
#include "fail.h"
#include "methods.h"

enum { MAX_ROWS = 256, LAST_TAG = 0xfe };

// Types that share a row have no instantiable subtype in common. A type's tag is its place, from 1.
static GPtrArray *rows[MAX_ROWS];
static uint32_t row_count;

GPtrArray *virtual_methods(struct class *class) {
    static struct map tables;
    GPtrArray *table = map_get(&tables, class);
    return table ? table : map_put(&tables, class, g_ptr_array_new());
}

static bool entry_suits(guint entry, GPtrArray *receivers, GPtrArray *selected) {
    for (guint i = 0; i < receivers->len; i++) {
        GPtrArray *table = virtual_methods(receivers->pdata[i]);
        struct method *present = entry < table->len ? table->pdata[entry] : NULL;
        if (present && present != selected->pdata[i]) return false;
    }
    return true;
}

static guint claim_entry(struct method *method) {
    GPtrArray *receivers = instantiable_subtypes(method->owner);
    g_autoptr(GPtrArray) selected = g_ptr_array_new();
    EACH(struct class, receiver, receivers) {
        g_ptr_array_add(selected, class_select_method(receiver, method));
    }
    guint entry = 0;
    while (!entry_suits(entry, receivers, selected)) entry++;
    for (guint i = 0; i < receivers->len; i++) {
        struct method *implementation = selected->pdata[i];
        if (!implementation || !implementation->is_reachable) continue;
        GPtrArray *table = virtual_methods(receivers->pdata[i]);
        if (table->len <= entry) g_ptr_array_set_size(table, (gint)entry + 1);
        table->pdata[entry] = implementation;
        method_code(implementation);
    }
    return entry;
}

uint32_t virtual_index(struct method *method) {
    static struct map indices;
    uint32_t index = GPOINTER_TO_UINT(map_get(&indices, method));
    if (index == 0) {
        index = sizeof(struct class_info) / 4 + claim_entry(method);
        map_put(&indices, method, GUINT_TO_POINTER(index));
    }
    return index;
}

static uint8_t *tags_of(struct class *class) {
    static struct map tags;
    uint8_t *row_tags = map_get(&tags, class);
    return row_tags ? row_tags : map_put(&tags, class, g_malloc0(MAX_ROWS));
}

static bool could_share_subtype(const struct class *a, const struct class *b) {
    if (a->component && b->component) return could_share_subtype(a->component, b->component);
    return class_is_subtype(a, b) || class_is_subtype(b, a) ||
           ((a->access | b->access) & ACC_INTERFACE);
}

// An array class that is made at run time has Object[]'s tags, and those of other array types.
static bool suits_later_arrays(uint32_t row, struct class *type) {
    struct class *object_array = known(KNOWN_OBJECT_ARRAY)->class;
    bool covers_all_arrays = class_is_subtype(object_array, type);
    if (type->kind != CLASS_REFERENCE_ARRAY && !covers_all_arrays) return true;
    if (tags_of(object_array)[row]) return false;
    EACH(struct class, other, rows[row]) {
        if (other->kind != CLASS_REFERENCE_ARRAY) continue;
        if (covers_all_arrays || could_share_subtype(type, other)) return false;
    }
    return true;
}

static bool row_suits(uint32_t row, struct class *type) {
    if (rows[row]->len == LAST_TAG) return false;
    GPtrArray *subtypes = instantiable_subtypes(type);
    EACH(struct class, subtype, subtypes) {
        if (tags_of(subtype)[row]) return false;
    }
    return suits_later_arrays(row, type);
}

static struct type_tag claim_tag(struct class *type) {
    uint32_t row = 0;
    while (row < row_count && !row_suits(row, type)) row++;
    if (row == MAX_ROWS) {
        fail("the program tests for more overlapping types than the limit of %d, at %s", MAX_ROWS,
             type->name);
    }
    if (row == row_count) rows[row_count++] = g_ptr_array_new();
    g_ptr_array_add(rows[row], type);
    struct type_tag claimed = {row, rows[row]->len};
    GPtrArray *subtypes = instantiable_subtypes(type);
    EACH(struct class, subtype, subtypes) tags_of(subtype)[row] = claimed.tag;
    return claimed;
}

struct type_tag type_tag(struct class *type) {
    static struct map claimed;
    struct type_tag *tag = map_get(&claimed, type);
    if (!tag) {
        tag = map_put(&claimed, type, g_new(struct type_tag, 1));
        *tag = claim_tag(type);
    }
    return *tag;
}

uint32_t type_test_operands(struct class *type) {
    struct type_tag tag = type_tag(type);
    return field_put(FIELD_TYPE_ROW, tag.row) | field_put(FIELD_TYPE_TAG, tag.tag);
}

uint32_t type_row_count(void) { return align_up(row_count, 4); }

uint8_t tag_in_row(struct class *class, uint32_t row) { return tags_of(class)[row]; }

struct chunk *type_test_table(void) {
    struct chunk *table = chunk_place(SECTION_DATA, chunk_new(0, 4));
    for (uint32_t row = 0; row < row_count; row++) {
        EACH(struct class, type, rows[row]) {
            uint32_t offset = table->bytes->len;
            struct type_test test = {.row = row, .tag = type_tag(type).tag};
            chunk_write(table, offset, &test, sizeof test);
            chunk_refer(table, offset + offsetof(struct type_test, class_info), class_info(type));
        }
    }
    return table;
}
