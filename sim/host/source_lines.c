#include "source_lines.h"

#include <glib.h>

#include "image_file.h"

struct range {
    uint32_t address, line;
};

static GVariant *all_lines;
static struct source_line *lines; // each filled in when it is first wanted
static const struct range *ranges;
static size_t range_count;

static void read_table(GBytes *section) {
    GVariant *table = g_variant_new_from_bytes(G_VARIANT_TYPE(SOURCE_LINES_TYPE), section, false);
    all_lines = g_variant_get_child_value(table, 0);
    lines = g_new0(struct source_line, g_variant_n_children(all_lines));
    ranges = g_variant_get_fixed_array(g_variant_get_child_value(table, 1), &range_count,
                                       sizeof *ranges);
}

const struct source_line *source_line_at(uint32_t pc) {
    if (!all_lines && image_source_lines()) read_table(image_source_lines());
    if (range_count == 0 || pc < ranges->address) return NULL;
    const struct range *range = ranges;
    for (size_t count = range_count; count > 1; count -= count / 2) {
        if (range[count / 2].address <= pc) range += count / 2;
    }
    if (range->line >= g_variant_n_children(all_lines)) return NULL;
    struct source_line *line = &lines[range->line];
    if (!line->method) {
        gboolean is_users = false;
        g_variant_get_child(all_lines, range->line, "(sbs)", &line->method, &is_users, &line->text);
        line->is_users = is_users;
    }
    return line;
}
