#include "program.h"

#include <glib.h>

#include "host/image_file.h"

struct field {
    char *name; // with its class
    bool is_final;
};

struct memory main_memory;
static GHashTable *fields; // by "class offset"; a static has its address after "static"

static const void *at(uint32_t address) { return main_memory.bytes + address; }
static const struct image_header *header(void) { return header_in(main_memory.bytes); }

static const struct class_info *class_of(uint32_t object) {
    return at(word_at(object + OBJECT_CLASS));
}

// tools/linker/back/layout/field_names.h has the format.
static void read_field_names(const char *text) {
    enum { OWNER, PLACE, FINALITY, NAME, COLUMNS };
    fields = g_hash_table_new(g_str_hash, g_str_equal);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line; line++) {
        g_auto(GStrv) words = g_strsplit(*line, "\t", COLUMNS);
        if (g_strv_length(words) != COLUMNS) continue;
        struct field field = {g_strdup(words[NAME]), g_str_equal(words[FINALITY], "final")};
        g_hash_table_insert(fields, g_strjoin(" ", words[OWNER], words[PLACE], NULL),
                            g_memdup2(&field, sizeof field));
    }
}

void program_open(const uint8_t *memory) {
    main_memory.bytes = g_memdup2(memory, MEMORY_BYTES);
    read_field_names(image_field_names());
}

uint32_t known(enum known_item item) { return header()->known[item]; }

bool is_array_object(uint32_t object) { return class_of(object)->kind != CLASS_INSTANCE; }

uint32_t element_bytes(uint32_t array) { return 1U << class_of(array)->element_shift; }

uint32_t object_bytes(uint32_t object) {
    const struct class_info *class = class_of(object);
    if (!is_array_object(object)) return class->instance_bytes;
    return ARRAY_ELEMENTS + (word_at(object + ARRAY_LENGTH) << class->element_shift);
}

static enum code_kind kind_of_method(const char *name) {
    if (g_regex_match_simple("^(cortado\\.runtime\\.(Threads\\.count|Initialization\\.)|"
                             "java\\.lang\\.ThreadGroup\\.)",
                             name, 0, 0)) {
        return CODE_OF_BOOKKEEPING;
    }
    // A lambda's body is a method of the program, but the class around it is the linker's.
    bool is_library =
        g_regex_match_simple("^(java|jdk|sun|cortado)\\.|\\$\\$Lambda\\$\\d+\\.", name, 0, 0);
    return is_library ? CODE_OF_LIBRARY : CODE_OF_PROGRAM;
}

enum code_kind code_kind_at(uint32_t pc) {
    static uint8_t kinds[CODE_LIMIT / GRANULE_BYTES]; // no two methods share a granule
    uint8_t *kind = &kinds[pc / GRANULE_BYTES];
    if (*kind == 0) *kind = kind_of_method(symbol_at(pc)->name);
    return *kind;
}

static const struct field *declared_field(const char *owner, uint32_t place) {
    g_autofree char *key = g_strdup_printf("%s %u", owner, place);
    return g_hash_table_lookup(fields, key);
}

// NULL if it is an element or has no name.
static const struct field *field_of(const struct access *access) {
    if (access->object == 0) return declared_field("static", access->address);
    const struct field *field = NULL;
    for (const struct class_info *class = class_of(access->object); !field && class->super;
         class = at(class->super)) {
        field = declared_field(at(class->name), access->address - access->object);
    }
    return field;
}

bool is_final(const struct access *access) {
    const struct field *field = field_of(access);
    return field && field->is_final;
}

static char *type_name(const struct class_info *class) {
    GString *brackets = g_string_new(NULL);
    for (; class->component; class = at(class->component)) g_string_append(brackets, "[]");
    return g_string_free(g_string_prepend(brackets, at(class->name)), false);
}

char *describe_variable(const struct access *access) {
    const struct field *field = field_of(access);
    if (field) return g_strdup(field->name);
    if (access->object == 0) return g_strdup_printf("the static at 0x%x", access->address);
    const struct class_info *class = class_of(access->object);
    g_autofree char *type = type_name(class);
    if (class->component) return g_strconcat("an element of ", type, NULL);
    return g_strdup_printf("the field at offset %u of %s", access->address - access->object, type);
}

static const struct position *position_at(uint32_t pc) {
    const struct method_info *method = at(header()->methods.address);
    const struct method_info *last = method + header()->methods.count - 1;
    while (method != last && method[1].code <= pc) method++;
    const struct site *site = at(method->sites);
    const struct site *last_site = site + method->site_count - 1;
    while (site != last_site && method->code + 4 * site[1].offset <= pc) site++;
    return (const struct position *)at(method->positions) + site->position;
}

char *describe_line(uint32_t pc) {
    const struct position *position = position_at(pc);
    const struct method_name *method = at(position->method);
    const struct class_info *class = at(method->class_info);
    GString *text = g_string_new(at(class->name));
    g_string_append_printf(text, ".%s(%s", (const char *)at(method->name),
                           class->source_file ? (const char *)at(class->source_file)
                                              : "Unknown Source");
    if (position->line) g_string_append_printf(text, ":%u", position->line);
    return g_string_free(g_string_append_c(text, ')'), false);
}
