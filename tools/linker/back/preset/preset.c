#include "../hierarchy.h"
#include "evaluate.h"

// An initialiser that goes past these is left for run time.
enum { MOST_STEPS = 100000, MOST_BYTES = 16384, DEEPEST_CALLS = 32 };

static struct map preset_statics;

struct value static_value(const struct field *field, int word) {
    const struct value *words = map_get(&preset_statics, field);
    if (words) return words[word];
    return (struct value){(int32_t)(field->initial.bits >> 32 * word),
                          constant_object(&field->initial)};
}

bool static_is_constant(const struct field *field) {
    return !field->owner->initializer && field_is_set_once(field);
}

bool field_is_constant(const struct image_object *object, const struct field *field) {
    return (object->maker || object->is_literal) && field_is_set_once(field) &&
           class_is_subtype(object->class, field->owner);
}

// Notes the objects that the program cannot let go of. A table's rows of numbers count too.
static void keep(struct map *kept, struct image_object *object) {
    if (!object || map_get(kept, object)) return;
    map_put(kept, object, object);
    EACH(struct field, field, reference_fields(object->class)) {
        if (field_is_set_once(field))
            keep(kept, object_read(object, field->offset, KIND_REFERENCE).object);
    }
    if (object->class->kind != CLASS_REFERENCE_ARRAY) return;
    for (uint32_t i = 0; i < object->length; i++) {
        struct image_object *row =
            object_read(object, ARRAY_ELEMENTS + 4 * i, KIND_REFERENCE).object;
        if (row && row->class->kind == CLASS_PRIMITIVE_ARRAY) keep(kept, row);
    }
}

// The image's objects are never collected, which a weak reference would show.
static bool makes_only_lasting_objects(const struct evaluation *evaluation) {
    struct map kept = {NULL};
    EACH(struct field, field, evaluation->class->fields) {
        const struct value *words = map_get(&evaluation->statics, field);
        if (words && field_is_set_once(field)) keep(&kept, words->object);
    }
    bool all_last = true;
    EACH(struct image_object, object, evaluation->objects)
    all_last &= map_get(&kept, object) != NULL;
    map_clear(&kept);
    return all_last;
}

bool preset_class(struct class *class) {
    static struct map tried;
    if (!class->initializer) return true;
    if (map_get(&tried, class)) return false;
    map_put(&tried, class, class);

    g_autoptr(GPtrArray) objects = g_ptr_array_new();
    struct evaluation evaluation = {class, {NULL}, objects, MOST_STEPS, MOST_BYTES, DEEPEST_CALLS};
    struct value no_results[2];
    if (evaluate_method(&evaluation, class->initializer, NULL, no_results) &&
        (is_in_library(class->initializer) || makes_only_lasting_objects(&evaluation))) {
        EACH(struct field, field, class->fields) {
            map_put(&preset_statics, field, map_get(&evaluation.statics, field));
        }
        class->initializer = NULL;
    }
    map_clear(&evaluation.statics);
    return !class->initializer;
}

void preset_classes(struct program *program) {
    EACH(struct class, class, program->classes) preset_class(class);
}
