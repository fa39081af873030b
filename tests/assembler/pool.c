#include "pool.h"

#include <string.h>

#include "fail.h"

enum { HANDLE_INVOKE_STATIC = 6 };

static GByteArray *entries;
static GHashTable *indices; // by an entry's bytes
static unsigned next_index = 1;

void put(GByteArray *bytes, unsigned size, uint64_t value) {
    while (size-- > 0) g_byte_array_append(bytes, &(uint8_t){value >> 8 * size}, 1);
}

static unsigned add_entry(enum pool_tag tag, unsigned size, uint64_t value, const char *text) {
    if (!entries) {
        entries = g_byte_array_new();
        indices = g_hash_table_new(g_bytes_hash, g_bytes_equal);
    }
    GByteArray *entry = g_byte_array_new();
    put(entry, 1, tag);
    put(entry, size, value);
    g_byte_array_append(entry, (const uint8_t *)text, strlen(text));

    GBytes *key = g_bytes_new(entry->data, entry->len);
    if (!g_hash_table_contains(indices, key)) {
        g_hash_table_insert(indices, key, GUINT_TO_POINTER(next_index));
        g_byte_array_append(entries, entry->data, entry->len);
        next_index += tag == TAG_LONG || tag == TAG_DOUBLE ? 2 : 1;
    }
    return GPOINTER_TO_UINT(g_hash_table_lookup(indices, key));
}

static unsigned add_pair(enum pool_tag tag, unsigned first, unsigned second) {
    return add_entry(tag, 4, first << 16 | second, "");
}

static unsigned name_and_type(const char *name, const char *descriptor) {
    return add_pair(TAG_NAME_AND_TYPE, pool_text(name), pool_text(descriptor));
}

unsigned pool_text(const char *text) { return add_entry(TAG_UTF8, 2, strlen(text), text); }

unsigned pool_class(const char *name) { return add_entry(TAG_CLASS, 2, pool_text(name), ""); }

unsigned pool_member(enum pool_tag tag, const char *path, const char *descriptor) {
    g_auto(GStrv) parts = g_strsplit(path, ".", 2);
    if (g_strv_length(parts) != 2) fail("%s is not Owner.name", path);
    return add_pair(tag, pool_class(parts[0]), name_and_type(parts[1], descriptor));
}

unsigned pool_constant(const char *type, const char *value) {
    int64_t integer = g_ascii_strtoll(value, NULL, 0);
    union {
        double number;
        uint64_t bits;
    } wide = {g_ascii_strtod(value, NULL)};
    union {
        float number;
        uint32_t bits;
    } narrow = {(float)wide.number};

    if (g_str_equal(type, "int")) return add_entry(TAG_INTEGER, 4, integer, "");
    if (g_str_equal(type, "long")) return add_entry(TAG_LONG, 8, integer, "");
    if (g_str_equal(type, "float")) return add_entry(TAG_FLOAT, 4, narrow.bits, "");
    if (g_str_equal(type, "double")) return add_entry(TAG_DOUBLE, 8, wide.bits, "");
    if (g_str_equal(type, "string")) return add_entry(TAG_STRING, 2, pool_text(value), "");
    if (g_str_equal(type, "class")) return pool_class(value);
    fail("%s is no type of constant", type);
}

unsigned pool_concatenation(const char *descriptor) {
    return add_pair(TAG_INVOKE_DYNAMIC, 0, name_and_type("concatenate", descriptor));
}

unsigned pool_concatenation_bootstrap(void) {
    unsigned method = pool_member(TAG_METHOD, "java/lang/invoke/StringConcatFactory.makeConcat",
                                  "(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;"
                                  "Ljava/lang/invoke/MethodType;)Ljava/lang/invoke/CallSite;");
    return add_entry(TAG_METHOD_HANDLE, 3, HANDLE_INVOKE_STATIC << 16 | method, "");
}

void put_pool(GByteArray *file) {
    put(file, 2, next_index);
    g_byte_array_append(file, entries->data, entries->len);
}
