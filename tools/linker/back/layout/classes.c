#include "classes.h"

#include "../collections.h"
#include "../hierarchy.h"
#include "dispatch.h"
#include "methods.h"
#include "objects.h"
#include "pool.h"

G_STATIC_ASSERT(offsetof(struct class_info, store_offset) == CLASS_STORE_OFFSET);
G_STATIC_ASSERT(offsetof(struct class_info, store_tag) == CLASS_STORE_TAG);

struct chunk *class_info(struct class *class) {
    static struct map infos;
    if (!class) return NULL;
    struct chunk *info = map_get(&infos, class);
    return info ? info : map_put(&infos, class, chunk_new(0, 4));
}

uint32_t instance_bytes(const struct class *class) {
    return class->kind == CLASS_INSTANCE ? align_up(class->fields_end, GRANULE_BYTES) : 0;
}

uint32_t element_shift(const struct class *array_class) {
    switch (array_class->component->primitive) {
    case 'Z':
    case 'B': return 0;
    case 'C':
    case 'S': return 1;
    case 'J':
    case 'D': return 3;
    default: return 2;
    }
}

void classes_request_parts(struct program *program) {
    EACH(struct class, class, program->classes) {
        if (class->kind == CLASS_REFERENCE_ARRAY) type_tag(class->component);
        if (class->initializer) method_code(class->initializer);
        if (class->enum_values) method_code(class->enum_values);
    }
}

static struct chunk *reference_offsets(struct class *class) {
    struct chunk *offsets = chunk_place(SECTION_DATA, chunk_new(0, 2));
    EACH(struct field, field, reference_fields(class)) {
        uint16_t offset = field->offset;
        chunk_write(offsets, offsets->bytes->len, &offset, sizeof offset);
    }
    return offsets;
}

static struct chunk *interface_list(const struct class *class) {
    if (!class->interfaces || class->interfaces->len == 0) return NULL;
    struct chunk *list = chunk_place(SECTION_DATA, chunk_new(0, 4));
    EACH(struct class, interface, class->interfaces) {
        chunk_refer(list, list->bytes->len, class_info(interface));
    }
    return list;
}

static enum reference_strength strength(const struct class *class) {
    for (; class; class = class->super) {
        if (strcmp(class->name, "java/lang/ref/SoftReference") == 0) return STRENGTH_SOFT;
        if (strcmp(class->name, "java/lang/ref/WeakReference") == 0) return STRENGTH_WEAK;
        if (strcmp(class->name, "java/lang/ref/PhantomReference") == 0) return STRENGTH_PHANTOM;
    }
    return STRENGTH_STRONG;
}

static void write_numbers(struct chunk *chunk, struct class *class, struct chunk *references) {
    struct class_info info = {
        .instance_bytes = instance_bytes(class),
        .reference_count = references ? references->bytes->len / 2 : 0,
        .kind = class->kind,
        .strength = strength(class),
        .modifiers = class->modifiers,
        .flags = class->flags,
        .interface_count = class->interfaces ? class->interfaces->len : 0,
        .initialization = class->initializer ? pool_initialization(class) : 0,
    };
    if (class_is_array(class)) info.element_shift = element_shift(class);
    if (class->kind == CLASS_REFERENCE_ARRAY) {
        struct type_tag element = type_tag(class->component);
        info.store_offset = (int16_t)(-1 - element.row);
        info.store_tag = element.tag;
    }
    chunk_write(chunk, chunk->origin, &info, sizeof info);
}

static void write_addresses(struct chunk *chunk, struct class *class, struct chunk *references) {
    g_autofree char *dotted_name = g_strdelimit(g_strdup(class->name), "/", '.');
#define REFER(member, target)                                                                      \
    chunk_refer(chunk, chunk->origin + offsetof(struct class_info, member), target)
    REFER(references, references);
    REFER(interfaces, interface_list(class));
    REFER(super, class_info(class->super));
    REFER(component, class_info(class->component));
    REFER(array_class, class_info(class->array_class));
    REFER(object, object_place(class_object(class)));
    REFER(name, c_string(dotted_name));
    REFER(simple_name, c_string(class->simple_name));
    REFER(enclosing, class_info(class->enclosing));
    REFER(source_file, c_string(class->source_file));
    REFER(enum_values, class->enum_values ? method_code(class->enum_values) : NULL);
#undef REFER
}

static void write_class(struct class *class) {
    struct chunk *chunk = chunk_place(SECTION_DATA, class_info(class));
    struct chunk *references = class->is_instantiated ? reference_offsets(class) : NULL;
    if (class_can_have_instances(class)) chunk->origin = type_row_count();
    for (uint32_t row = 0; row < chunk->origin; row++) {
        uint8_t tag = tag_in_row(class, row);
        chunk_write(chunk, chunk->origin - 1 - row, &tag, 1);
    }
    write_numbers(chunk, class, references);
    write_addresses(chunk, class, references);
    GPtrArray *table = virtual_methods(class);
    EACH(struct method, method, table) {
        chunk_refer(chunk, chunk->bytes->len, method ? method_code(method) : NULL);
    }
}

void classes_write(struct program *program) {
    EACH(struct class, class, program->classes) write_class(class);
}
