#include "line_table.h"

#include "../collections.h"
#include "host/source_lines.h"
#include "objects.h"

struct mark {
    const struct chunk *code;
    struct assembly_line line;
};

static GArray *marks;

void line_table_add(const struct assembly *assembly, const struct chunk *code) {
    if (!marks) marks = g_array_new(false, false, sizeof(struct mark));
    EACH_ELEMENT(struct assembly_line, line, assembly->lines) {
        g_array_append_vals(marks, &(struct mark){code, *line}, 1);
    }
}

static char *as_utf8(const char *name) {
    g_autoptr(GArray) units = utf16_units(name);
    char *text = g_utf16_to_utf8((gunichar2 *)units->data, units->len, NULL, NULL, NULL);
    return text ? text : g_utf8_make_valid(name, -1);
}

// A class file may name any path as its source, so only a plain name of a Java file is believed.
static char *read_source(const struct class *class, const GPtrArray *folders) {
    if (!class->is_users || !class->source_file) return NULL;
    g_autofree char *file = as_utf8(class->source_file);
    g_autofree char *name = as_utf8(class->name);
    g_autofree char *package = g_path_get_dirname(name);
    if (strchr(file, '/') || !g_str_has_suffix(file, ".java")) return NULL;
    EACH(char, folder, folders) {
        g_autofree char *nested = g_build_filename(folder, package, file, NULL);
        g_autofree char *flat = g_build_filename(folder, file, NULL);
        char *text = NULL;
        if (g_file_get_contents(nested, &text, NULL, NULL)) return text;
        if (g_file_get_contents(flat, &text, NULL, NULL)) return text;
    }
    return NULL;
}

// Empty if the source can't be found.
static GPtrArray *source_of(const struct class *class, const GPtrArray *folders) {
    static struct map sources;
    GPtrArray *lines = map_get(&sources, class);
    if (lines) return lines;
    lines = g_ptr_array_new();
    g_autofree char *bytes = read_source(class, folders);
    if (bytes) {
        g_autofree char *text = g_utf8_make_valid(bytes, -1);
        // Unless it is raw, every match checks the UTF-8 of all the rest again.
        g_autofree char **split = g_regex_split_simple("\r\n|\r|\n", text, G_REGEX_RAW, 0);
        for (char **line = split; *line; line++) g_ptr_array_add(lines, g_strstrip(*line));
    }
    return map_put(&sources, class, lines);
}

static void append_place(GString *text, const struct source_position *position) {
    const struct class *class = position->method->owner;
    g_autofree char *file = as_utf8(class->source_file ? class->source_file : class->name);
    g_string_append(text, file);
    if (position->line) g_string_append_printf(text, ":%u", position->line);
}

// Code that is inlined from a library is shown with the user's line that leads to it.
static char *describe(const struct source_position *position, const GPtrArray *folders) {
    const struct source_position *users = position;
    while (users && !users->method->owner->is_users) users = users->caller;
    GString *text = g_string_new(NULL);
    append_place(text, position);
    if (!users) return g_string_free(text, false);
    if (users != position) append_place(g_string_append(text, " inlined at "), users);
    const GPtrArray *source = source_of(users->method->owner, folders);
    if (users->line > 0 && users->line <= source->len) {
        g_string_append_printf(text, "  %s", (char *)source->pdata[users->line - 1]);
    }
    return g_string_free(text, false);
}

static GVariant *new_line(const struct source_position *position, const GPtrArray *folders) {
    const struct method *method = position->method;
    g_autofree char *name = g_strconcat(method->owner->name, ".", method->name, NULL);
    g_autofree char *dotted_name = as_utf8(g_strdelimit(name, "/", '.'));
    g_autofree char *text = describe(position, folders);
    return g_variant_new("(sbs)", dotted_name, (gboolean)method->owner->is_users, text);
}

GBytes *line_table(const struct link_options *options) {
    g_autoptr(GPtrArray) folders = g_ptr_array_copy(options->class_path, NULL, NULL);
    if (options->source_folder) g_ptr_array_insert(folders, 0, (char *)options->source_folder);
    GVariantBuilder *lines = g_variant_builder_new(G_VARIANT_TYPE_ARRAY);
    g_autoptr(GArray) ranges = g_array_new(false, false, 2 * sizeof(uint32_t));
    struct map numbers = {NULL}; // of the lines, from 1
    uint32_t count = 0;
    EACH_ELEMENT(struct mark, mark, marks) {
        const struct source_position *position = mark->line.position;
        if (!map_get(&numbers, position)) {
            g_variant_builder_add_value(lines, new_line(position, folders));
            map_put(&numbers, position, GUINT_TO_POINTER(++count));
        }
        const uint32_t range[] = {mark->code->address + 4 * mark->line.offset,
                                  GPOINTER_TO_UINT(map_get(&numbers, position)) - 1};
        g_array_append_vals(ranges, range, 1);
    }
    GVariant *parts[] = {g_variant_builder_end(lines),
                         g_variant_new_fixed_array(G_VARIANT_TYPE("(uu)"), ranges->data,
                                                   ranges->len, 2 * sizeof(uint32_t))};
    GVariant *table = g_variant_new_tuple(parts, G_N_ELEMENTS(parts));
    g_assert(g_variant_is_of_type(table, G_VARIANT_TYPE(SOURCE_LINES_TYPE)));
    return g_variant_get_data_as_bytes(table);
}
