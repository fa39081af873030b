#include "assembler.h"

#include <string.h>

// The order in which the JVM numbers the variants of a load, a store or a return.
static const char KINDS[] = "IJFDAV";

enum { SHORT_FORMS = 4 }; // iload_0 to iload_3

static int kind_index(char kind) { return (int)(strchr(KINDS, kind) - KINDS); }

enum opcode return_opcode(char kind) { return OP_IRETURN + kind_index(kind); }

char local_kind(enum opcode opcode) {
    switch (opcode) {
    case OP_ILOAD ... OP_ALOAD: return KINDS[opcode - OP_ILOAD];
    case OP_ISTORE ... OP_ASTORE: return KINDS[opcode - OP_ISTORE];
    case OP_ILOAD_0 ... OP_ALOAD_3: return KINDS[(opcode - OP_ILOAD_0) / SHORT_FORMS];
    case OP_ISTORE_0 ... OP_ASTORE_3: return KINDS[(opcode - OP_ISTORE_0) / SHORT_FORMS];
    default: return opcode == OP_IINC ? 'I' : 'V';
    }
}

struct assembler begin_code(struct method *method) {
    method->access &= ~(ACC_NATIVE | ACC_ABSTRACT);
    method->c_function = NULL;
    method->code = g_array_new(false, false, sizeof(struct bytecode));
    method->handlers = g_array_new(false, false, sizeof(struct handler));
    method->max_locals = method->argument_slots;
    return (struct assembler){.method = method};
}

struct assembler begin_hidden_method(struct class *owner, const char *name, const char *descriptor,
                                     uint16_t access) {
    struct method *method = new_method(owner, name, descriptor, access | ACC_SYNTHETIC);
    method->is_hidden = true;
    return begin_code(method);
}

struct assembler begin_helper(const char *name, const char *descriptor) {
    static int count;
    return begin_hidden_method(require_class(HELPER_CLASS), intern_printf("%s$%d", name, count++),
                               descriptor, ACC_STATIC);
}

struct assembler begin_rewrite(struct method *method) {
    GArray *old = method->code;
    method->code = g_array_sized_new(false, false, sizeof(struct bytecode), old->len);
    return (struct assembler){method, g_array_index(old, struct bytecode, 0).line, old, -1,
                              g_new(int, old->len + 1)};
}

const struct bytecode *next_to_rewrite(struct assembler *assembler) {
    assembler->moved[++assembler->index] = here(assembler);
    if (assembler->index == (int)assembler->old_code->len) return NULL;
    const struct bytecode *old =
        &g_array_index(assembler->old_code, struct bytecode, assembler->index);
    assembler->line = old->line;
    return old;
}

void end_rewrite(struct assembler *assembler) {
    const struct method *method = assembler->method;
    const int *moved = assembler->moved;
    for (int i = 0; i < here(assembler); i++) {
        struct bytecode *bytecode = code_at(method, i);
        if (bytecode_branches(bytecode)) bytecode->target = moved[bytecode->target];
        for (unsigned j = 0; j < case_count(bytecode); j++)
            case_at(bytecode, j)->target = moved[case_at(bytecode, j)->target];
    }
    unsigned kept = 0;
    for (unsigned i = 0; i < method->handlers->len; i++) {
        struct handler old = *handler_at(method, i);
        if (moved[old.start] == moved[old.end]) continue;
        *handler_at(method, kept++) =
            (struct handler){moved[old.start], moved[old.end], moved[old.target], old.type};
    }
    g_array_set_size(method->handlers, kept);
    g_array_unref(assembler->old_code);
    g_free(assembler->moved);
}

int here(const struct assembler *assembler) { return (int)assembler->method->code->len; }

void emit_bytecode(struct assembler *assembler, struct bytecode bytecode) {
    bytecode.line = assembler->line;
    g_array_append_val(assembler->method->code, bytecode);
}

void emit_opcode(struct assembler *assembler, enum opcode opcode) {
    emit_bytecode(assembler, (struct bytecode){.opcode = opcode});
}

void emit_jump(struct assembler *assembler, enum opcode opcode, int target) {
    emit_bytecode(assembler, (struct bytecode){opcode, .target = target});
}

int emit_forward_jump(struct assembler *assembler, enum opcode opcode) {
    emit_opcode(assembler, opcode);
    return here(assembler) - 1;
}

void land(struct assembler *assembler, int forward_jump) {
    code_at(assembler->method, forward_jump)->target = here(assembler);
}

void emit_constant(struct assembler *assembler, struct constant constant) {
    enum opcode opcode = constant.kind == CONSTANT_DOUBLE_WORD ? OP_LDC2_W : OP_LDC;
    emit_bytecode(assembler, (struct bytecode){opcode, .constant = constant});
}

static void emit_int(struct assembler *assembler, int32_t value) {
    if (value >= -1 && value <= OP_ICONST_5 - OP_ICONST_0)
        emit_opcode(assembler, OP_ICONST_0 + value);
    else if (value == (int16_t)value)
        emit_bytecode(assembler, (struct bytecode){OP_SIPUSH, .value = value});
    else
        emit_constant(assembler, (struct constant){CONSTANT_WORD, .bits = value});
}

void emit_number(struct assembler *assembler, char kind, int64_t value) {
    if (kind == 'A') emit_opcode(assembler, OP_ACONST_NULL);
    if (kind == 'I' || kind == 'F') emit_int(assembler, (int32_t)value);
    if (kind == 'J' || kind == 'D')
        emit_constant(assembler, (struct constant){CONSTANT_DOUBLE_WORD, .bits = value});
    if (kind == 'F') emit_opcode(assembler, OP_I2F);
    if (kind == 'D') emit_opcode(assembler, OP_L2D);
}

void emit_string(struct assembler *assembler, const char *text) {
    emit_constant(assembler, (struct constant){CONSTANT_STRING, .text = g_intern_string(text)});
}

void emit_class_literal(struct assembler *assembler, struct class *class) {
    emit_constant(assembler, (struct constant){CONSTANT_CLASS, .class = class});
}

void emit_load(struct assembler *assembler, char kind, int local) {
    emit_bytecode(assembler, (struct bytecode){OP_ILOAD + kind_index(kind), .local = local});
}

void emit_store(struct assembler *assembler, char kind, int local) {
    emit_bytecode(assembler, (struct bytecode){OP_ISTORE + kind_index(kind), .local = local});
    assembler->method->max_locals = MAX(assembler->method->max_locals, local + kind_slots(kind));
}

void emit_return(struct assembler *assembler) {
    emit_opcode(assembler, return_opcode(assembler->method->result));
}

// One slot at a time, so that each pop can cancel the push before it.
void emit_pop(struct assembler *assembler, int slots) {
    while (slots-- > 0) emit_opcode(assembler, OP_POP);
}

void emit_with_class(struct assembler *assembler, enum opcode opcode, struct class *class) {
    emit_bytecode(assembler, (struct bytecode){opcode, .class = class});
}

void emit_new_array(struct assembler *assembler, struct class *array) {
    emit_with_class(assembler, array->component->primitive ? OP_NEWARRAY : OP_ANEWARRAY, array);
}

void emit_field(struct assembler *assembler, enum opcode opcode, struct field *field) {
    emit_bytecode(assembler, (struct bytecode){opcode, .field = field,
                                               .is_volatile = field->access & ACC_VOLATILE});
}

void emit_call(struct assembler *assembler, struct method *method) {
    enum opcode opcode = is_interface(method->owner) ? OP_INVOKEINTERFACE : OP_INVOKEVIRTUAL;
    if ((method->access & ACC_PRIVATE) || *method->name == '<') opcode = OP_INVOKESPECIAL;
    if (method->access & ACC_STATIC) opcode = OP_INVOKESTATIC;
    emit_bytecode(assembler, (struct bytecode){opcode, .method = method});
}

void emit_call_of(struct assembler *assembler, const char *class_name, const char *name,
                  const char *descriptor) {
    emit_call(assembler, require_method(class_name, name, descriptor));
}

void emit_throw(struct assembler *assembler, const char *helper) {
    emit_call_of(assembler, HELPER_CLASS, helper, NULL);
    emit_opcode(assembler, OP_ATHROW);
}

void emit_field_place(struct assembler *assembler, struct field *field) {
    field->is_exposed = true;
    if (field->access & ACC_STATIC) {
        emit_constant(assembler, (struct constant){CONSTANT_STATIC_ADDRESS, .field = field});
        emit_opcode(assembler, OP_I2L);
    } else {
        emit_number(assembler, 'J', field->offset);
    }
}
