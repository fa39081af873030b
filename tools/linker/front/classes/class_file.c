#include "class_file.h"

#include "descriptor.h"

#define CLASS_FILE_MAGIC 0xcafebabeU

enum { PREVIEW_MINOR_VERSION = 0xffff };

void fail_malformed(const struct class_file *file, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    fail("%s: malformed class file: %s", file->path, cause);
}

static void read_version(struct class_file *file, struct reader *reader) {
    if (read_u32(reader) != CLASS_FILE_MAGIC)
        fail("%s: not a class file: wrong magic number", file->path);
    uint16_t minor = read_u16(reader);
    file->version = read_u16(reader);
    if (file->version < OLDEST_VERSION) fail_malformed(file, "version %u", file->version);
    if (file->version > NEWEST_VERSION)
        fail("%s: class file version %u (Java %u) is too new; compile with --release 17",
             file->path, file->version, file->version - VERSION_OF_JAVA_ZERO);
    if (minor == PREVIEW_MINOR_VERSION)
        fail("%s: uses preview features, which are not supported", file->path);
}

static size_t entry_length(struct class_file *file, struct reader *reader, enum pool_tag tag) {
    switch (tag) {
    case POOL_TEXT: return read_u16(reader);
    case POOL_CLASS:
    case POOL_STRING:
    case POOL_METHOD_TYPE:
    case POOL_MODULE:
    case POOL_PACKAGE: return 2;
    case POOL_METHOD_HANDLE: return 3;
    case POOL_INTEGER:
    case POOL_FLOAT:
    case POOL_FIELD ... POOL_NAME_AND_TYPE:
    case POOL_DYNAMIC:
    case POOL_INVOKE_DYNAMIC: return 4;
    case POOL_LONG:
    case POOL_DOUBLE: return 8;
    default: fail_malformed(file, "a constant has the unknown tag %u", tag);
    }
}

static void read_pool(struct class_file *file, struct reader *reader) {
    file->pool_count = read_u16(reader);
    file->pool = g_new0(struct pool_entry, file->pool_count);
    for (unsigned i = 1; i < file->pool_count; i++) {
        struct pool_entry *entry = &file->pool[i];
        entry->tag = read_u8(reader);
        entry->length = entry_length(file, reader, entry->tag);
        entry->bytes = read_bytes(reader, entry->length).next;
        if (entry->tag == POOL_LONG || entry->tag == POOL_DOUBLE) i++;
    }
}

const char *read_attribute(struct class_file *file, struct reader *reader,
                           struct reader *contents) {
    const char *name = pool_text(file, read_u16(reader));
    *contents = read_bytes(reader, read_u32(reader));
    return name;
}

static GArray *read_members(struct class_file *file, struct reader *reader) {
    GArray *members = g_array_new(false, false, sizeof(struct member));
    for (int count = read_u16(reader); count > 0; count--) {
        struct member member = {.access = read_u16(reader)};
        member.name = pool_text(file, read_u16(reader));
        member.descriptor = pool_text(file, read_u16(reader));
        for (int attributes = read_u16(reader); attributes > 0; attributes--) {
            struct reader contents;
            const char *name = read_attribute(file, reader, &contents);
            if (g_str_equal(name, "Code")) member.code = contents;
            if (g_str_equal(name, "ConstantValue")) member.constant_value = read_u16(&contents);
        }
        g_array_append_val(members, member);
    }
    return members;
}

static void read_inner_classes(struct class_file *file, struct reader *reader) {
    for (int count = read_u16(reader); count > 0; count--) {
        const char *inner = pool_class_name(file, read_u16(reader));
        uint16_t outer = read_u16(reader);
        uint16_t name = read_u16(reader);
        uint16_t access = read_u16(reader);
        if (inner != file->name) continue;
        file->is_nested = true;
        file->is_member = outer != 0;
        file->nested_access = access;
        if (name) file->nested_name = pool_text(file, name);
        if (outer) file->enclosing_name = pool_class_name(file, outer);
    }
}

static void read_bootstraps(struct class_file *file, struct reader *reader) {
    for (int count = read_u16(reader); count > 0; count--) {
        g_array_append_val(file->bootstraps, *reader);
        read_u16(reader);
        read_bytes(reader, read_u16(reader) * sizeof(uint16_t));
    }
}

static void read_class_attributes(struct class_file *file, struct reader *reader) {
    file->bootstraps = g_array_new(false, false, sizeof(struct reader));
    for (int count = read_u16(reader); count > 0; count--) {
        struct reader contents;
        const char *name = read_attribute(file, reader, &contents);
        if (g_str_equal(name, "SourceFile"))
            file->source_file = pool_text(file, read_u16(&contents));
        if (g_str_equal(name, "Signature"))
            file->generic_signature = pool_text(file, read_u16(&contents));
        if (g_str_equal(name, "EnclosingMethod"))
            file->enclosing_name = pool_class_name(file, read_u16(&contents));
        if (g_str_equal(name, "NestHost"))
            file->nest_host = pool_class_name(file, read_u16(&contents));
        if (g_str_equal(name, "InnerClasses")) read_inner_classes(file, &contents);
        if (g_str_equal(name, "BootstrapMethods")) read_bootstraps(file, &contents);
    }
}

static const char *read_plain_class_name(struct class_file *file, uint16_t index) {
    const char *name = pool_class_name(file, index);
    if (*name == '[') fail_malformed(file, "an array, %s, stands where a class must", name);
    return name;
}

struct class_file *parse_class_file(const char *path, GBytes *bytes,
                                    const char *(*rename)(const char *text)) {
    size_t size = 0;
    const uint8_t *start = g_bytes_get_data(bytes, &size);
    if (size == 0) fail("%s: truncated class file: it is empty", path);
    struct reader reader = {path, start, start + size};
    struct class_file *file = g_new0(struct class_file, 1);
    file->path = path;
    file->rename = rename;

    read_version(file, &reader);
    read_pool(file, &reader);
    file->access = read_u16(&reader);
    file->name = read_plain_class_name(file, read_u16(&reader));
    uint16_t super = read_u16(&reader);
    if (super) file->super_name = read_plain_class_name(file, super);
    file->interface_names = g_ptr_array_new();
    for (int count = read_u16(&reader); count > 0; count--)
        g_ptr_array_add(file->interface_names,
                        (char *)read_plain_class_name(file, read_u16(&reader)));
    file->fields = read_members(file, &reader);
    file->methods = read_members(file, &reader);
    read_class_attributes(file, &reader);
    if (bytes_left(&reader)) fail_malformed(file, "extra bytes at the end");
    return file;
}
