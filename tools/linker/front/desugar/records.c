// A record's toString, hashCode and equals, as java.lang.runtime.ObjectMethods defines them.
#include "desugar.h"

#define BUILDER "java/lang/StringBuilder"
#define USUAL_TEXT_LENGTH 48

enum { HASH_MULTIPLIER = 31 };

static void emit_component(struct assembler *assembler, int local, struct field *field) {
    emit_load(assembler, 'A', local);
    emit_field(assembler, OP_GETFIELD, field);
}

static void emit_append(struct assembler *assembler, const char *type) {
    if (*type == 'B' || *type == 'S') type = "I";
    if (type_kind(type) == 'A' && !g_str_equal(type, STRING_TYPE)) type = OBJECT_TYPE;
    emit_call_of(assembler, BUILDER, "append", intern_printf("(%s)L" BUILDER ";", type));
}

static void emit_append_text(struct assembler *assembler, const char *text) {
    emit_string(assembler, text);
    emit_append(assembler, STRING_TYPE);
}

static void emit_to_string(struct assembler *assembler, const struct class *record,
                           const GPtrArray *fields) {
    emit_with_class(assembler, OP_NEW, require_class(BUILDER));
    emit_opcode(assembler, OP_DUP);
    emit_number(assembler, 'I', USUAL_TEXT_LENGTH);
    emit_call_of(assembler, BUILDER, "<init>", "(I)V");
    emit_append_text(assembler, intern_printf("%s[", record->simple_name));
    for (unsigned i = 0; i < fields->len; i++) {
        struct field *field = fields->pdata[i];
        emit_append_text(assembler, intern_printf("%s%s=", i ? ", " : "", field->name));
        emit_component(assembler, 0, field);
        emit_append(assembler, field->descriptor);
    }
    emit_append_text(assembler, "]");
    emit_call_of(assembler, BUILDER, "toString", NULL);
}

static void emit_hash_code(struct assembler *assembler, const GPtrArray *fields) {
    emit_number(assembler, 'I', 0);
    for (unsigned i = 0; i < fields->len; i++) {
        struct field *field = fields->pdata[i];
        const struct primitive *primitive = primitive_of_type(field->descriptor);
        emit_number(assembler, 'I', HASH_MULTIPLIER);
        emit_opcode(assembler, OP_IMUL);
        emit_component(assembler, 0, field);
        emit_call_of(assembler, primitive ? primitive->wrapper : "java/util/Objects", "hashCode",
                     intern_printf("(%s)I", primitive ? primitive->type : OBJECT_TYPE));
        emit_opcode(assembler, OP_IADD);
    }
}

static void emit_false_unless(struct assembler *assembler, enum opcode condition) {
    int holds = emit_forward_jump(assembler, condition);
    emit_number(assembler, 'I', false);
    emit_return(assembler);
    land(assembler, holds);
}

static void emit_comparison(struct assembler *assembler, const char *type) {
    const struct primitive *primitive = primitive_of_type(type);
    if (!primitive) {
        emit_call_of(assembler, "java/util/Objects", "equals", NULL);
        emit_false_unless(assembler, OP_IFNE);
    } else if (type_kind(type) == 'I') {
        emit_false_unless(assembler, OP_IF_ICMPEQ);
    } else {
        emit_call_of(assembler, primitive->wrapper, "compare", NULL);
        emit_false_unless(assembler, OP_IFEQ);
    }
}

// The JDK compares the last component first, which a component's own equals() can observe.
static void emit_equals(struct assembler *assembler, struct class *record,
                        const GPtrArray *fields) {
    emit_load(assembler, 'A', 0);
    emit_load(assembler, 'A', 1);
    int is_same = emit_forward_jump(assembler, OP_IF_ACMPEQ);
    emit_load(assembler, 'A', 1);
    emit_with_class(assembler, OP_INSTANCEOF, record);
    emit_false_unless(assembler, OP_IFNE);
    for (unsigned i = fields->len; i-- > 0;) {
        struct field *field = fields->pdata[i];
        emit_component(assembler, 0, field);
        emit_component(assembler, 1, field);
        emit_comparison(assembler, field->descriptor);
    }
    land(assembler, is_same);
    emit_number(assembler, 'I', true);
}

static bool is_method(const struct call_site *site, const struct class *record, const char *name,
                      const char *rest_of_descriptor) {
    return g_str_equal(site->name, name) &&
           site->descriptor == intern_printf("(%s%s", type_of_class(record), rest_of_descriptor);
}

struct method *link_record_method(struct call_site *site) {
    struct class *record = find_class(pool_class_name(site->file, next_argument(site)));
    if (record != site->caller->owner) fail_in_code(site->caller, "names another record");
    next_argument(site); // the components' names, which are their fields' too
    g_autoptr(GPtrArray) fields = g_ptr_array_new();
    while (site->arguments_left > 0) {
        struct method_handle getter = pool_handle(site->file, next_argument(site));
        if (getter.kind != HANDLE_GET_FIELD) fail_in_code(site->caller, "a component is no field");
        g_ptr_array_add(fields,
                        resolve_field(record, getter.member.name, getter.member.descriptor, false));
    }

    struct assembler assembler = begin_helper(site->name, site->descriptor);
    if (is_method(site, record, "toString", ")" STRING_TYPE))
        emit_to_string(&assembler, record, fields);
    else if (is_method(site, record, "hashCode", ")I"))
        emit_hash_code(&assembler, fields);
    else if (is_method(site, record, "equals", OBJECT_TYPE ")Z"))
        emit_equals(&assembler, record, fields);
    else
        fail_in_code(site->caller, "a record has no method %s%s", site->name, site->descriptor);
    emit_return(&assembler);
    return assembler.method;
}
