#include "descriptor.h"

#include <glib.h>
#include <string.h>

static const struct primitive PRIMITIVES[] = {
    {"Z", "boolean", "java/lang/Boolean"}, {"B", "byte", "java/lang/Byte"},
    {"C", "char", "java/lang/Character"},  {"S", "short", "java/lang/Short"},
    {"I", "int", "java/lang/Integer"},     {"J", "long", "java/lang/Long"},
    {"F", "float", "java/lang/Float"},     {"D", "double", "java/lang/Double"},
    {"V", "void", "java/lang/Void"},
};

const char *intern_printf(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return g_intern_string(text);
}

// These two return what follows the name or the type, or NULL if there is none at `text`.
static const char *skip_name(const char *text) {
    for (;;) {
        size_t length = strcspn(text, "./;[");
        if (length == 0) return NULL;
        if (text[length] != '/') return text + length;
        text += length + 1;
    }
}

static const char *skip_type(const char *text) {
    size_t dimensions = strspn(text, "[");
    if (dimensions > MAX_DIMENSIONS) return NULL;
    text += dimensions;
    if (*text != 'L') return *text && strchr("ZBCSIJFD", *text) ? text + 1 : NULL;
    const char *end = skip_name(text + 1);
    return end && *end == ';' ? end + 1 : NULL;
}

bool is_class_name(const char *name) {
    const char *end = *name == '[' ? skip_type(name) : skip_name(name);
    return end && !*end;
}

bool is_field_descriptor(const char *descriptor) {
    const char *end = skip_type(descriptor);
    return end && !*end;
}

static struct signature *parse_signature(const char *text) {
    const char *parameters[MAX_ARGUMENT_SLOTS];
    int count = 0;
    int slots = 0;
    if (*text++ != '(') return NULL;
    while (*text != ')') {
        const char *end = skip_type(text);
        slots += type_slots(text);
        if (!end || slots > MAX_ARGUMENT_SLOTS) return NULL;
        parameters[count++] = intern_printf("%.*s", (int)(end - text), text);
        text = end;
    }
    text++;
    if (!g_str_equal(text, "V") && !is_field_descriptor(text)) return NULL;

    struct signature *signature = g_malloc(sizeof *signature + count * sizeof *parameters);
    *signature = (struct signature){g_intern_string(text), slots, count};
    for (int i = 0; i < count; i++) signature->parameters[i] = parameters[i];
    return signature;
}

const struct signature *signature_of(const char *descriptor) {
    static GHashTable *parsed;
    if (!parsed) parsed = g_hash_table_new(NULL, NULL);
    struct signature *signature = g_hash_table_lookup(parsed, descriptor);
    if (!signature) {
        signature = parse_signature(descriptor);
        g_hash_table_insert(parsed, (char *)descriptor, signature);
    }
    return signature;
}

char type_kind(const char *type) {
    switch (*type) {
    case 'L':
    case '[': return 'A';
    case 'V':
    case 'J':
    case 'F':
    case 'D': return *type;
    default: return 'I';
    }
}

int kind_slots(char kind) {
    if (kind == 'V') return 0;
    return kind == 'J' || kind == 'D' ? 2 : 1;
}

int type_slots(const char *type) { return kind_slots(type_kind(type)); }

int type_bytes(const char *type) {
    if (*type == 'Z' || *type == 'B') return 1;
    if (*type == 'C' || *type == 'S') return 2;
    return 4 * type_slots(type);
}

const char *type_of_class_name(const char *name) {
    return *name == '[' ? name : intern_printf("L%s;", name);
}

const char *class_name_of_type(const char *type) {
    return *type == '[' ? type : intern_printf("%.*s", (int)strlen(type) - 2, type + 1);
}

const char *dotted(const char *class_name) {
    g_autofree char *copy = g_strdup(class_name);
    return g_intern_string(g_strdelimit(copy, "/", '.'));
}

const struct primitive *primitive_of_type(const char *type) {
    for (size_t i = 0; i < G_N_ELEMENTS(PRIMITIVES); i++)
        if (*PRIMITIVES[i].type == *type) return &PRIMITIVES[i];
    return NULL;
}

const struct primitive *primitive_named(const char *name) {
    for (size_t i = 0; i < G_N_ELEMENTS(PRIMITIVES); i++)
        if (g_str_equal(PRIMITIVES[i].name, name)) return &PRIMITIVES[i];
    return NULL;
}

const struct primitive *primitive_wrapped_by(const char *type) {
    if (*type != 'L') return NULL;
    const char *name = class_name_of_type(type);
    for (size_t i = 0; i < G_N_ELEMENTS(PRIMITIVES); i++)
        if (*PRIMITIVES[i].type != 'V' && g_str_equal(PRIMITIVES[i].wrapper, name))
            return &PRIMITIVES[i];
    return NULL;
}
