// Checked access to a class file's constants.
#include "class_file.h"
#include "descriptor.h"

enum pool_tag pool_tag(const struct class_file *file, unsigned index) {
    if (index >= file->pool_count) fail_malformed(file, "there is no constant %u", index);
    return file->pool[index].tag;
}

struct reader pool_entry(const struct class_file *file, unsigned index, enum pool_tag tag) {
    if (pool_tag(file, index) != tag)
        fail_malformed(file, "constant %u is of the wrong kind", index);
    const struct pool_entry *entry = &file->pool[index];
    return (struct reader){file->path, entry->bytes, entry->bytes + entry->length};
}

// GLib's validator would refuse this encoding's surrogates and its two-byte zero.
static bool is_modified_utf8(struct reader text) {
    int expected = 0;
    for (const uint8_t *byte = text.next; byte < text.end; byte++) {
        bool continues = (*byte & 0xc0) == 0x80;
        if (*byte == 0 || *byte >= 0xf0 || continues != (expected > 0)) return false;
        if (continues)
            expected--;
        else if (*byte >= 0xc0)
            expected = *byte >= 0xe0 ? 2 : 1;
    }
    return expected == 0;
}

const char *pool_text(struct class_file *file, unsigned index) {
    struct reader bytes = pool_entry(file, index, POOL_TEXT);
    struct pool_entry *entry = &file->pool[index];
    if (!entry->text) {
        if (!is_modified_utf8(bytes)) fail_malformed(file, "constant %u is not UTF-8", index);
        g_autofree char *copy = g_strndup((const char *)bytes.next, bytes_left(&bytes));
        entry->text = g_intern_string(file->rename ? file->rename(copy) : copy);
    }
    return entry->text;
}

static const char *text_behind(struct class_file *file, unsigned index, enum pool_tag tag) {
    struct reader entry = pool_entry(file, index, tag);
    return pool_text(file, read_u16(&entry));
}

const char *pool_class_name(struct class_file *file, unsigned index) {
    const char *name = text_behind(file, index, POOL_CLASS);
    if (!is_class_name(name)) fail_malformed(file, "'%s' is no class name", name);
    return name;
}

const char *pool_method_type(struct class_file *file, unsigned index) {
    const char *descriptor = text_behind(file, index, POOL_METHOD_TYPE);
    if (!signature_of(descriptor)) fail_malformed(file, "'%s' is no method type", descriptor);
    return descriptor;
}

struct constant pool_literal(struct class_file *file, unsigned index) {
    enum pool_tag tag = pool_tag(file, index);
    if (tag < POOL_INTEGER || tag > POOL_DOUBLE)
        return (struct constant){CONSTANT_STRING, .text = text_behind(file, index, POOL_STRING)};
    struct reader entry = pool_entry(file, index, tag);
    uint64_t first = read_u32(&entry);
    if (tag < POOL_LONG) return (struct constant){CONSTANT_WORD, .bits = (int32_t)first};
    return (struct constant){CONSTANT_DOUBLE_WORD,
                             .bits = (int64_t)(first << 32 | read_u32(&entry))};
}

static struct reference read_reference(struct class_file *file, unsigned index, enum pool_tag tag) {
    struct reader entry = pool_entry(file, index, tag);
    struct reference reference = {.tag = tag};
    if (tag >= POOL_DYNAMIC)
        reference.bootstrap = read_u16(&entry);
    else
        reference.class_name = pool_class_name(file, read_u16(&entry));

    struct reader name_and_type = pool_entry(file, read_u16(&entry), POOL_NAME_AND_TYPE);
    reference.name = pool_text(file, read_u16(&name_and_type));
    reference.descriptor = pool_text(file, read_u16(&name_and_type));
    bool is_value = tag == POOL_FIELD || tag == POOL_DYNAMIC;
    if (is_value ? !is_field_descriptor(reference.descriptor) : !signature_of(reference.descriptor))
        fail_malformed(file, "'%s' is no descriptor for %s", reference.descriptor, reference.name);
    return reference;
}

struct reference pool_field(struct class_file *file, unsigned index) {
    return read_reference(file, index, POOL_FIELD);
}

struct reference pool_method(struct class_file *file, unsigned index) {
    bool of_interface = pool_tag(file, index) == POOL_INTERFACE_METHOD;
    return read_reference(file, index, of_interface ? POOL_INTERFACE_METHOD : POOL_METHOD);
}

struct reference pool_dynamic(struct class_file *file, unsigned index, enum pool_tag tag) {
    struct reference reference = read_reference(file, index, tag);
    if (reference.bootstrap >= file->bootstraps->len)
        fail_malformed(file, "there is no bootstrap method %u", reference.bootstrap);
    return reference;
}
