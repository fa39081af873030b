// A lambda or a method reference becomes a hidden class with a field for each captured value.
#include "desugar.h"

enum { FLAG_SERIALIZABLE = 1, FLAG_MARKERS = 2, FLAG_BRIDGES = 4 };

struct lambda {
    struct call_site *site;
    struct class *class;
    struct method_handle target;
    const struct signature *instantiated; // the interface method's, with type arguments filled in
};

static enum opcode call_opcode(enum handle_kind kind) {
    switch (kind) {
    case HANDLE_INVOKE_VIRTUAL: return OP_INVOKEVIRTUAL;
    case HANDLE_INVOKE_STATIC: return OP_INVOKESTATIC;
    case HANDLE_INVOKE_INTERFACE: return OP_INVOKEINTERFACE;
    default: return OP_INVOKESPECIAL;
    }
}

static bool has_receiver(const struct method_handle *target) {
    return target->kind != HANDLE_INVOKE_STATIC && target->kind != HANDLE_NEW;
}

// Counts the receiver as the first.
static const char *target_parameter(const struct method_handle *target, int index) {
    index -= has_receiver(target);
    return index < 0 ? type_of_class_name(target->member.class_name)
                     : signature_of(target->member.descriptor)->parameters[index];
}

static void emit_arguments(struct assembler *assembler, const struct lambda *lambda) {
    const struct signature *own = signature_of(assembler->method->descriptor);
    int captured = lambda->site->signature->count;
    int wanted = signature_of(lambda->target.member.descriptor)->count;
    if (own->count != lambda->instantiated->count ||
        captured + own->count != wanted + has_receiver(&lambda->target))
        fail_in_code(lambda->site->caller, "a lambda has the wrong number of parameters");

    for (int i = 0; i < captured; i++) {
        struct field *field = lambda->class->fields->pdata[i];
        emit_load(assembler, 'A', 0);
        emit_field(assembler, OP_GETFIELD, field);
        emit_conversion(assembler, field->descriptor, target_parameter(&lambda->target, i));
    }
    for (int i = 0, local = 1; i < own->count; i++) {
        const char *type = lambda->instantiated->parameters[i];
        emit_parameter(assembler, &local, own->parameters[i], type);
        emit_conversion(assembler, type, target_parameter(&lambda->target, captured + i));
    }
}

static void add_forwarder(const struct lambda *lambda, const char *descriptor) {
    if (declared_method(lambda->class, lambda->site->name, descriptor)) return;
    struct assembler assembler =
        begin_hidden_method(lambda->class, lambda->site->name, descriptor, ACC_PUBLIC);
    g_ptr_array_add(lambda->class->methods, assembler.method);

    const struct reference *target = &lambda->target.member;
    const char *result = signature_of(target->descriptor)->result;
    if (lambda->target.kind == HANDLE_NEW) {
        result = type_of_class_name(target->class_name);
        emit_with_class(&assembler, OP_NEW, find_class(target->class_name));
        emit_opcode(&assembler, OP_DUP);
    }
    emit_arguments(&assembler, lambda);
    emit_bytecode(&assembler, resolve_call(lambda->site->caller->owner,
                                           call_opcode(lambda->target.kind), *target));
    emit_conversion(&assembler, result, signature_of(descriptor)->result);
    emit_return(&assembler);
}

static void implement(const struct lambda *lambda, struct class *interface) {
    if (!is_interface(interface) && !interface->source->problem)
        fail_in_code(lambda->site->caller, "a lambda's type %s is no interface", interface->name);
    add_interface(lambda->class, interface);
}

static struct lambda define_lambda(struct call_site *site) {
    static int count;
    const char *name = intern_printf("%s$$Lambda$%d", site->caller->owner->name, ++count);
    struct lambda lambda = {site, .class = new_hidden_class(name, require_class("java/lang/Object"),
                                                            site->caller->source->origin)};
    implement(&lambda, class_of_type(site->signature->result));
    for (int i = 0; i < site->signature->count; i++)
        g_ptr_array_add(lambda.class->fields,
                        new_field(lambda.class, intern_printf("captured%d", i),
                                  site->signature->parameters[i], ACC_PRIVATE | ACC_FINAL));
    lay_out_fields(lambda.class);

    const char *erased = pool_method_type(site->file, next_argument(site));
    lambda.target = pool_handle(site->file, next_argument(site));
    lambda.instantiated = signature_of(pool_method_type(site->file, next_argument(site)));
    bool names_constructor = *lambda.target.member.name == '<';
    if (lambda.target.kind < HANDLE_INVOKE_VIRTUAL ||
        names_constructor != (lambda.target.kind == HANDLE_NEW))
        fail_in_code(site->caller, "a lambda's target is no method");
    add_forwarder(&lambda, erased);
    return lambda;
}

// Threads that race here may each make one, which the language allows.
static void emit_shared_instance(struct assembler *assembler, struct class *class) {
    struct field *instance = new_field(class, "instance", OBJECT_TYPE, ACC_STATIC);
    g_ptr_array_add(class->fields, instance);
    emit_field(assembler, OP_GETSTATIC, instance);
    emit_opcode(assembler, OP_DUP);
    int made = emit_forward_jump(assembler, OP_IFNONNULL);
    emit_opcode(assembler, OP_POP);
    emit_with_class(assembler, OP_NEW, class);
    emit_opcode(assembler, OP_DUP);
    emit_field(assembler, OP_PUTSTATIC, instance);
    land(assembler, made);
}

static void emit_capturing_instance(struct assembler *assembler, struct class *class) {
    emit_with_class(assembler, OP_NEW, class);
    int local = 0;
    for (unsigned i = 0; i < class->fields->len; i++) {
        struct field *field = class->fields->pdata[i];
        emit_opcode(assembler, OP_DUP);
        emit_parameter(assembler, &local, field->descriptor, field->descriptor);
        emit_field(assembler, OP_PUTFIELD, field);
    }
}

static struct method *make_factory(const struct lambda *lambda) {
    struct assembler assembler =
        begin_hidden_method(lambda->class, "make", lambda->site->descriptor, ACC_STATIC);
    if (lambda->site->signature->count)
        emit_capturing_instance(&assembler, lambda->class);
    else
        emit_shared_instance(&assembler, lambda->class);
    emit_return(&assembler);
    assembler.method->source->problem = lambda->class->source->problem;
    return assembler.method;
}

struct method *link_lambda(struct call_site *site) {
    struct lambda lambda = define_lambda(site);
    return make_factory(&lambda);
}

static int64_t next_number(struct call_site *site) {
    return pool_literal(site->file, next_argument(site)).bits;
}

struct method *link_flagged_lambda(struct call_site *site) {
    struct lambda lambda = define_lambda(site);
    int64_t flags = next_number(site);
    for (int64_t count = flags & FLAG_MARKERS ? next_number(site) : 0; count > 0; count--)
        implement(&lambda, find_class(pool_class_name(site->file, next_argument(site))));
    for (int64_t count = flags & FLAG_BRIDGES ? next_number(site) : 0; count > 0; count--)
        add_forwarder(&lambda, pool_method_type(site->file, next_argument(site)));
    if (flags & FLAG_SERIALIZABLE) implement(&lambda, require_class("java/io/Serializable"));
    return make_factory(&lambda);
}
