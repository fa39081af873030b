#include "objects.h"

#include "../collections.h"
#include "../hierarchy.h"
#include "classes.h"

enum { CODER_LATIN1, CODER_UTF16 }; // as java.lang.String numbers them

struct literal {
    struct chunk *object;
    int32_t hash;
};

static GQueue literals;

static struct chunk *new_object(enum section section, struct class *class, uint32_t size) {
    struct chunk *object = chunk_new(align_up(size, GRANULE_BYTES), GRANULE_BYTES);
    chunk_refer(object, OBJECT_CLASS, class_info(class));
    return chunk_place(section, object);
}

// Modified UTF-8 spells each UTF-16 unit by itself, lone surrogates too, so no UTF-8 decoder fits.
static GArray *utf16_units(const char *text) {
    GArray *units = g_array_new(false, false, sizeof(uint16_t));
    for (const uint8_t *next = (const uint8_t *)text; *next;) {
        uint16_t unit = *next++;
        if (unit >= 0xc0) {
            unit &= unit >= 0xe0 ? 0x0f : 0x1f;
            while ((*next & 0xc0) == 0x80) unit = unit << 6 | (*next++ & 0x3f);
        }
        g_array_append_val(units, unit);
    }
    return units;
}

static struct chunk *string_value(GArray *units, uint8_t coder) {
    uint32_t unit_size = coder == CODER_UTF16 ? 2 : 1;
    uint32_t length = units->len * unit_size;
    struct chunk *array =
        new_object(SECTION_DATA, known(KNOWN_BYTE_ARRAY)->class, ARRAY_ELEMENTS + length);
    chunk_write_word(array, ARRAY_LENGTH, length);
    for (guint i = 0; i < units->len; i++) {
        chunk_write(array, ARRAY_ELEMENTS + i * unit_size, &g_array_index(units, uint16_t, i),
                    unit_size);
    }
    return array;
}

struct chunk *string_object(const char *text) {
    static struct map strings;
    struct chunk *string = map_get(&strings, text);
    if (string) return string;

    g_autoptr(GArray) units = utf16_units(text);
    uint8_t coder = CODER_LATIN1;
    uint32_t hash = 0;
    EACH_ELEMENT(uint16_t, unit, units) {
        if (*unit > 0xff) coder = CODER_UTF16;
        hash = hash * 31 + *unit;
    }
    struct class *class = known(KNOWN_STRING)->class;
    string = new_object(SECTION_DATA, class, instance_bytes(class));
    chunk_refer(string, known(KNOWN_STRING_VALUE)->field->offset, string_value(units, coder));
    chunk_write(string, known(KNOWN_STRING_CODER)->field->offset, &coder, 1);
    chunk_write_word(string, known(KNOWN_STRING_HASH)->field->offset, hash);

    struct literal literal = {string, (int32_t)hash};
    g_queue_push_tail(&literals, g_memdup2(&literal, sizeof literal));
    return map_put(&strings, text, string);
}

struct chunk *class_object(struct class *class) {
    static struct map objects;
    struct chunk *object = map_get(&objects, class);
    if (object) return object;

    struct class *class_class = known(KNOWN_CLASS)->class;
    object = new_object(SECTION_CLASS_OBJECTS, class_class, instance_bytes(class_class));
    chunk_refer(object, known(KNOWN_CLASS_INFO)->field->offset, class_info(class));
    EACH(struct field, field, class_class->fields) {
        if (class->component && strcmp(field->name, "componentType") == 0) {
            chunk_refer(object, field->offset, class_object(class->component));
        }
    }
    return map_put(&objects, class, object);
}

struct chunk *c_string(const char *text) {
    static struct map strings;
    if (!text) return NULL;
    text = g_intern_string(text);
    struct chunk *string = map_get(&strings, text);
    return string ? string : map_put(&strings, text, chunk_of_bytes(text, strlen(text) + 1, 1));
}

static int by_hash(const void *left, const void *right, G_GNUC_UNUSED void *context) {
    int32_t a = ((const struct literal *)left)->hash, b = ((const struct literal *)right)->hash;
    return (a > b) - (a < b);
}

struct chunk *literal_table(void) {
    struct chunk *table = chunk_place(SECTION_DATA, chunk_new(0, 4));
    g_queue_sort(&literals, by_hash, NULL);
    for (GList *link = literals.head; link; link = link->next) {
        chunk_refer(table, table->bytes->len, ((struct literal *)link->data)->object);
    }
    return table;
}
