// A class's own fields and methods, and where its fields lie.
#include <string.h>

#include "classes.h"

enum { MAX_INSTANCE_BYTES = 0xfff0 }; // a class lists its reference fields' offsets in 16 bits

const char *method_title(const struct method *method) {
    return intern_printf("%s.%s", dotted(method->owner->name), method->name);
}

bool method_is(const struct method *method, const char *class_name, const char *name) {
    return g_str_equal(method->name, name) && g_str_equal(method->owner->name, class_name);
}

struct method *new_method(struct class *owner, const char *name, const char *descriptor,
                          uint16_t access) {
    struct method *method = g_new0(struct method, 1);
    method->owner = owner;
    method->name = g_intern_string(name);
    method->descriptor = g_intern_string(descriptor);
    method->access = access;
    const struct signature *signature = signature_of(method->descriptor);
    int slots = signature ? signature->slots + !(access & ACC_STATIC) : INT_MAX;
    if (slots > MAX_ARGUMENT_SLOTS) fail("%s has too many parameters", method_title(method));
    method->argument_slots = slots;
    method->result = type_kind(signature->result);
    method->source = g_new0(struct method_source, 1);
    method->source->origin = owner->source->origin;
    return method;
}

struct field *new_field(struct class *owner, const char *name, const char *descriptor,
                        uint16_t access) {
    struct field *field = g_malloc0(sizeof(struct field_source));
    field->owner = owner;
    field->name = g_intern_string(name);
    field->descriptor = g_intern_string(descriptor);
    field->access = access;
    return field;
}

struct method *method_from_file(struct class *owner, struct class_file *file, unsigned index) {
    const struct member *member = &g_array_index(file->methods, struct member, index);
    if (!signature_of(member->descriptor))
        fail_malformed(file, "method %s has the descriptor '%s'", member->name, member->descriptor);
    uint16_t access = g_str_equal(member->name, "<clinit>") ? ACC_STATIC : member->access;
    if (!member->code.next != !!(access & (ACC_NATIVE | ACC_ABSTRACT)))
        fail_malformed(file, "method %s %s code", member->name,
                       member->code.next ? "has" : "lacks");
    if ((access & ACC_ABSTRACT) &&
        ((access & (ACC_STATIC | ACC_PRIVATE | ACC_NATIVE)) || *member->name == '<'))
        fail_malformed(file, "method %s cannot be abstract", member->name);
    struct method *method = new_method(owner, member->name, member->descriptor, access);
    method->source->file = file;
    method->source->code = member->code;
    return method;
}

static enum pool_tag tag_of_constant_value(const char *type) {
    switch (type_kind(type)) {
    case 'I': return POOL_INTEGER;
    case 'J': return POOL_LONG;
    case 'F': return POOL_FLOAT;
    case 'D': return POOL_DOUBLE;
    default: return g_str_equal(type, STRING_TYPE) ? POOL_STRING : POOL_UNUSED;
    }
}

struct field *field_from_file(struct class *owner, struct class_file *file, unsigned index) {
    static const struct rule NO_ASSERTIONS = {RULE_FIELD, .value = "true"};
    const struct member *member = &g_array_index(file->fields, struct member, index);
    if (!is_field_descriptor(member->descriptor))
        fail_malformed(file, "field %s has the descriptor '%s'", member->name, member->descriptor);
    struct field *field = new_field(owner, member->name, member->descriptor, member->access);
    if (!(member->access & ACC_STATIC)) {
        if (is_interface(owner)) fail_malformed(file, "field %s must be static", member->name);
        return field;
    }
    if (member->constant_value) {
        if (pool_tag(file, member->constant_value) != tag_of_constant_value(field->descriptor))
            fail_malformed(file, "field %s has a constant of another type", member->name);
        field->initial = pool_literal(file, member->constant_value);
    }
    if (g_str_equal(field->name, "$assertionsDisabled") && *field->descriptor == 'Z')
        field_source(field)->rule = &NO_ASSERTIONS;
    return field;
}

void define_members(struct class *class) {
    struct class_file *file = class->source->file;
    for (unsigned i = 0; i < file->fields->len; i++)
        g_ptr_array_add(class->fields, field_from_file(class, file, i));
    for (unsigned i = 0; i < file->methods->len; i++)
        g_ptr_array_add(class->methods, method_from_file(class, file, i));
}

// Takes the first free, aligned run of bytes from `offset` up.
static uint32_t take_bytes(GByteArray *taken, uint32_t offset, uint32_t size) {
    static const uint8_t FREE = 0;
    for (;; offset += size) {
        while (taken->len < offset + size) g_byte_array_append(taken, &FREE, 1);
        if (!memchr(taken->data + offset, true, size)) break;
    }
    for (uint32_t i = 0; i < size; i++) taken->data[offset + i] = true;
    return offset;
}

static void place_fields(struct class *class, int size, bool are_references) {
    uint32_t offset = 0;
    for (unsigned i = 0; i < class->fields->len; i++) {
        struct field *field = class->fields->pdata[i];
        bool is_reference = *field->descriptor == 'L' || *field->descriptor == '[';
        if (field->access & ACC_STATIC || is_reference != are_references) continue;
        if (type_bytes(field->descriptor) == size)
            offset = field->offset = take_bytes(class->source->taken_bytes, offset, size);
    }
}

void lay_out_fields(struct class *class) {
    GByteArray *taken = class->source->taken_bytes = g_byte_array_new();
    const GByteArray *inherited = class->super ? class->super->source->taken_bytes : NULL;
    if (inherited)
        g_byte_array_append(taken, inherited->data, inherited->len);
    else
        take_bytes(taken, 0, OBJECT_FIELDS);

    // References go first, so that the collector mostly finds them in the header's cache line.
    place_fields(class, sizeof(uint32_t), true);
    for (int size = sizeof(int64_t); size > 0; size /= 2) place_fields(class, size, false);
    class->fields_end = taken->len;
    if (class->fields_end > MAX_INSTANCE_BYTES)
        fail("class %s is too large: its fields take more than %d bytes", dotted(class->name),
             MAX_INSTANCE_BYTES);
}
