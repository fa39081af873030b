#include "objects.h"

#include "../hierarchy.h"
#include "classes.h"
#include "roots.h"

enum { CODER_LATIN1, CODER_UTF16 }; // as java.lang.String numbers them

static GQueue placed_literals;

struct image_object *image_object_new(struct class *class, uint32_t length) {
    bool is_array = class_is_array(class);
    uint32_t size =
        is_array ? ARRAY_ELEMENTS + (length << element_shift(class)) : instance_bytes(class);
    struct image_object *object = g_new(struct image_object, 1);
    *object = (struct image_object){
        class, length, .chunk = chunk_new(align_up(size, GRANULE_BYTES), GRANULE_BYTES)};
    if (is_array) chunk_write_word(object->chunk, ARRAY_LENGTH, length);
    return object;
}

static uint32_t kind_bytes(uint8_t kind) {
    return kind < KIND_SHORT ? 1 : kind < KIND_WORD ? 2 : 4;
}

struct value object_read(const struct image_object *object, uint32_t offset, uint8_t kind) {
    struct value value = {.object = map_get(&object->references, GUINT_TO_POINTER(offset))};
    memcpy(&value.bits, object->chunk->bytes->data + offset, kind_bytes(kind));
    if (kind == KIND_BYTE) value.bits = (value.bits ^ 0x80) - 0x80;
    if (kind == KIND_SHORT) value.bits = (int16_t)value.bits;
    return value;
}

void object_write(struct image_object *object, uint32_t offset, uint8_t kind, struct value value) {
    if (kind == KIND_REFERENCE)
        map_put(&object->references, GUINT_TO_POINTER(offset), value.object);
    chunk_write(object->chunk, offset, &value.bits, kind_bytes(kind));
}

static void set_field(struct image_object *object, enum known_item field, uint8_t kind,
                      struct value value) {
    object_write(object, known(field)->field->offset, kind, value);
}

// Modified UTF-8 spells each UTF-16 unit by itself, lone surrogates too, so no UTF-8 decoder fits.
GArray *utf16_units(const char *text) {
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

static struct image_object *string_value(GArray *units, uint8_t coder) {
    struct image_object *array =
        image_object_new(known(KNOWN_BYTE_ARRAY)->class, units->len << coder);
    for (guint i = 0; i < units->len; i++) {
        object_write(array, ARRAY_ELEMENTS + (i << coder),
                     coder == CODER_UTF16 ? KIND_CHAR : KIND_BYTE,
                     (struct value){.bits = g_array_index(units, uint16_t, i)});
    }
    return array;
}

struct image_object *string_object(const char *text) {
    static struct map strings;
    struct image_object *string = map_get(&strings, text);
    if (string) return string;

    g_autoptr(GArray) units = utf16_units(text);
    uint8_t coder = CODER_LATIN1;
    uint32_t hash = 0;
    EACH_ELEMENT(uint16_t, unit, units) {
        if (*unit > 0xff) coder = CODER_UTF16;
        hash = hash * 31 + *unit;
    }
    string = image_object_new(known(KNOWN_STRING)->class, 0);
    string->is_literal = true;
    set_field(string, KNOWN_STRING_VALUE, KIND_REFERENCE,
              (struct value){.object = string_value(units, coder)});
    set_field(string, KNOWN_STRING_CODER, KIND_BYTE, (struct value){.bits = coder});
    set_field(string, KNOWN_STRING_HASH, KIND_WORD, (struct value){.bits = (int32_t)hash});
    return map_put(&strings, text, string);
}

struct image_object *class_object(struct class *class) {
    static struct map objects;
    struct image_object *object = map_get(&objects, class);
    if (object) return object;

    object = image_object_new(known(KNOWN_CLASS)->class, 0);
    chunk_refer(object->chunk, known(KNOWN_CLASS_INFO)->field->offset, class_info(class));
    EACH(struct field, field, object->class->fields) {
        if (!class->component || strcmp(field->name, "componentType") != 0) continue;
        object_write(object, field->offset, KIND_REFERENCE,
                     (struct value){.object = class_object(class->component)});
    }
    return map_put(&objects, class, object);
}

struct image_object *class_info_address(struct class *class) {
    static struct map addresses;
    struct image_object address = {class, .chunk = class_info(class), .is_placed = true};
    struct image_object *known_address = map_get(&addresses, class);
    return known_address ? known_address
                         : map_put(&addresses, class, g_memdup2(&address, sizeof address));
}

struct image_object *constant_object(const struct constant *constant) {
    if (constant->kind == CONSTANT_STRING) return string_object(constant->text);
    return constant->kind == CONSTANT_CLASS ? class_object(constant->class) : NULL;
}

static void place_slot(struct image_object *object, uint32_t offset, bool can_change) {
    struct image_object *target = object_read(object, offset, KIND_REFERENCE).object;
    if (can_change) roots_add(object->chunk, offset, 1);
    if (target) chunk_refer(object->chunk, offset, object_place(target));
}

struct chunk *object_place(struct image_object *object) {
    if (object->is_placed) return object->chunk;
    object->is_placed = true;
    if (object->is_literal) g_queue_push_tail(&placed_literals, object);
    chunk_place(SECTION_DATA, object->chunk);
    chunk_refer(object->chunk, OBJECT_CLASS, class_info(object->class));
    if (object->class->kind == CLASS_REFERENCE_ARRAY) {
        roots_add(object->chunk, ARRAY_ELEMENTS, object->length);
        for (uint32_t i = 0; i < object->length; i++)
            place_slot(object, ARRAY_ELEMENTS + 4 * i, false);
    }
    EACH(struct field, field, reference_fields(object->class)) {
        place_slot(object, field->offset, !object->is_literal && !field_is_set_once(field));
    }
    return object->chunk;
}

struct chunk *c_string(const char *text) {
    static struct map strings;
    if (!text) return NULL;
    text = g_intern_string(text);
    struct chunk *string = map_get(&strings, text);
    return string ? string : map_put(&strings, text, chunk_of_bytes(text, strlen(text) + 1, 1));
}

static int by_hash(const void *left, const void *right, G_GNUC_UNUSED void *context) {
    uint32_t offset = known(KNOWN_STRING_HASH)->field->offset;
    int32_t a = object_read(left, offset, KIND_WORD).bits,
            b = object_read(right, offset, KIND_WORD).bits;
    return (a > b) - (a < b);
}

struct chunk *literal_table(void) {
    struct chunk *table = chunk_place(SECTION_DATA, chunk_new(0, 4));
    g_queue_sort(&placed_literals, by_hash, NULL);
    for (GList *link = placed_literals.head; link; link = link->next) {
        chunk_refer(table, table->bytes->len, object_place(link->data));
    }
    return table;
}

struct chunk *constant_lock_table(void) {
    static struct chunk *table;
    if (!table) table = chunk_place(SECTION_DATA, chunk_new(0, 4));
    return table;
}

void constant_lock_add(struct image_object *object) {
    static struct map listed;
    if (map_get(&listed, object)) return;
    map_put(&listed, object, object);
    chunk_refer(constant_lock_table(), constant_lock_table()->bytes->len, object_place(object));
}
