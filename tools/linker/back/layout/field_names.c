#include "field_names.h"

#include "../collections.h"
#include "pool.h"

static void add_line(GString *text, const struct field *field) {
    bool is_static = field->access & ACC_STATIC;
    uint32_t place = is_static ? pool_static_if_used(field) : field->offset;
    if (place == 0) return;
    g_autofree char *class = g_strdelimit(g_strdup(field->owner->name), "/", '.');
    g_string_append_printf(text, "%s\t%u\t%s\t%s.%s\n", is_static ? "static" : class, place,
                           field->access & ACC_FINAL ? "final" : "mutable", class, field->name);
}

char *field_names(const struct program *program) {
    GString *text = g_string_new(NULL);
    EACH(struct class, class, program->classes) {
        EACH(struct field, field, class->fields) add_line(text, field);
    }
    return g_string_free(text, false);
}
