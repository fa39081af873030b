#include "hierarchy.h"

#include "collections.h"

static struct program *world;
static bool uses_weak_references; // outside the library
static bool has_thread_start;
static struct map classes_by_name, superclasses, fields_stored_late;

bool class_is_in_library(const struct class *class) {
    static const char *const packages[] = {"java/", "javax/", "jdk/", "sun/", "cortado/"};
    for (size_t i = 0; i < G_N_ELEMENTS(packages); i++) {
        if (g_str_has_prefix(class->name, packages[i])) return true;
    }
    return false;
}

bool is_in_library(const struct method *method) { return class_is_in_library(method->owner); }

bool stores_field(const struct bytecode *bytecode) {
    return bytecode->opcode == OP_PUTFIELD || bytecode->opcode == OP_PUTSTATIC;
}

bool keeps_dead_locals(const struct method *method) {
    return uses_weak_references && !is_in_library(method);
}

// Every program has the thread that fills reference queues, but it keeps to their packages.
bool may_run_in_two_threads(const struct method *method) {
    return has_thread_start || strstr(method->owner->name, "/ref/");
}

// Any start() counts, as a call through an interface may come to Thread's.
static void note_thread_starts(const struct method *method) {
    if (strcmp(method->owner->name, "cortado/runtime/ReferenceHandler") == 0) return;
    EACH_ELEMENT(struct bytecode, bytecode, method->code) {
        const struct method *callee = bytecode->method;
        has_thread_start |=
            callee && strcmp(callee->name, "start") == 0 && strcmp(callee->descriptor, "()V") == 0;
    }
}

static void note_weak_references(const struct method *method) {
    EACH_ELEMENT(struct bytecode, bytecode, method->code) {
        const char *callee = bytecode->method ? bytecode->method->owner->name : "";
        uses_weak_references |= g_str_has_prefix(callee, "java/lang/ref/") ||
                                strcmp(callee, "java/util/WeakHashMap") == 0;
    }
}

static void note_late_stores(struct method *method) {
    EACH_ELEMENT(struct bytecode, bytecode, method->code) {
        if (!stores_field(bytecode)) continue;
        const struct field *field = bytecode->field;
        bool sets_up = field->access & ACC_STATIC ? method == field->owner->initializer
                                                  : strcmp(method->name, "<init>") == 0;
        if (!sets_up) map_put(&fields_stored_late, field, method);
    }
}

void hierarchy_start(struct program *program) {
    world = program;
    EACH(struct class, class, program->classes) {
        map_put(&classes_by_name, class->name, class);
        if (class->super) map_put(&superclasses, class->super, class);
    }
    EACH(struct method, method, program->methods) {
        if (method->code) note_late_stores(method);
        if (method->code && !is_in_library(method)) note_weak_references(method);
        if (method->code) note_thread_starts(method);
    }
}

GPtrArray *reference_fields(struct class *class) {
    static struct map answers;
    GPtrArray *fields = map_get(&answers, class);
    if (fields) return fields;
    fields = g_ptr_array_new();
    if (class->super) g_ptr_array_extend(fields, reference_fields(class->super), NULL, NULL);
    EACH(struct field, field, class->fields) {
        if (!(field->access & ACC_STATIC) && strchr("L[", field->descriptor[0])) {
            g_ptr_array_add(fields, field);
        }
    }
    return map_put(&answers, class, fields);
}

bool type_is_proof(const struct class *type) {
    while (type && type->component) type = type->component;
    return type && !(type->access & ACC_INTERFACE);
}

bool class_has_no_subclass(const struct class *class) {
    return !(class->access & ACC_INTERFACE) && !map_get(&superclasses, class);
}

bool field_is_set_once(const struct field *field) {
    return (field->access & ACC_FINAL) && !field->is_exposed &&
           !map_get(&fields_stored_late, field);
}

const struct known *known(enum known_item item) { return &world->known[item]; }

bool class_is_array(const struct class *class) {
    return class->kind == CLASS_REFERENCE_ARRAY || class->kind == CLASS_PRIMITIVE_ARRAY;
}

bool class_can_have_instances(const struct class *class) {
    return class->is_instantiated || class_is_array(class);
}

GPtrArray *instantiable_subtypes(struct class *class) {
    static struct map answers;
    GPtrArray *subtypes = map_get(&answers, class);
    if (subtypes) return subtypes;
    subtypes = g_ptr_array_new();
    EACH(struct class, candidate, world->classes) {
        if (class_can_have_instances(candidate) && class_is_subtype(candidate, class)) {
            g_ptr_array_add(subtypes, candidate);
        }
    }
    return map_put(&answers, class, subtypes);
}

GPtrArray *all_subtypes(struct class *class) {
    bool covers_new_arrays = class->kind == CLASS_REFERENCE_ARRAY ||
                             class_is_subtype(known(KNOWN_OBJECT_ARRAY)->class, class);
    return covers_new_arrays ? NULL : instantiable_subtypes(class);
}

GPtrArray *class_alone(struct class *class) {
    static struct map answers;
    GPtrArray *list = map_get(&answers, class);
    if (!list) g_ptr_array_add(list = map_put(&answers, class, g_ptr_array_new()), class);
    return list;
}

struct class *class_of_descriptor(const char *descriptor) {
    size_t dimensions = strspn(descriptor, "[");
    bool names_class = descriptor[dimensions] == 'L';
    if (dimensions == 0 && !names_class) return NULL;
    size_t length = names_class ? strcspn(descriptor, ";") + 1 : dimensions + 1;
    g_autofree char *name =
        dimensions > 0 ? g_strndup(descriptor, length) : g_strndup(descriptor + 1, length - 2);
    return map_get(&classes_by_name, g_intern_string(name));
}

struct method *only_implementation(struct method *method) {
    GPtrArray *implementations = method->implementations;
    return implementations && implementations->len == 1 ? implementations->pdata[0] : NULL;
}
