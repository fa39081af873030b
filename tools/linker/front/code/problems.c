// What is missing or unsupported becomes "ldc message; invokestatic helper; athrow".
#include "assembler.h"

static const char *const HELPERS[] = {
    [PROBLEM_UNSUPPORTED] = "unsupported",   [PROBLEM_NO_CLASS] = "noClass",
    [PROBLEM_NO_METHOD] = "noMethod",        [PROBLEM_NO_FIELD] = "noField",
    [PROBLEM_INCOMPATIBLE] = "incompatible", [PROBLEM_ABSTRACT] = "abstractMethod",
    [PROBLEM_ACCESS] = "illegalAccess",
};

static const struct problem *unsupported(const char *name) {
    return new_problem(PROBLEM_UNSUPPORTED, "%s is not supported", name);
}

const struct problem *method_problem(const struct method *method) {
    const struct rule *rule = method->source->rule;
    if (method->source->problem || method->source->is_polymorphic) return method->source->problem;
    if (rule) return rule->kind == RULE_THROW ? unsupported(method_title(method)) : NULL;
    if ((method->access & ACC_NATIVE) && !method->c_function)
        return unsupported(intern_printf("the native method %s", method_title(method)));
    // What a patch adds to a forbidden class is meant to run.
    const struct class_source *class = method->owner->source;
    if (class->is_forbidden && method->source->file == class->file)
        return unsupported(method_title(method));
    return NULL;
}

static const struct problem *field_problem(struct field *field) {
    if (field_source(field)->problem) return field_source(field)->problem;
    if (field->owner->source->is_forbidden && (field->access & ACC_STATIC) &&
        !field_source(field)->rule && !rules_for_class(field->owner->name))
        return unsupported(intern_printf("%s.%s", dotted(field->owner->name), field->name));
    return NULL;
}

static const struct problem *class_problem(const struct class *class, bool is_instantiated) {
    if (class->source->problem || !is_instantiated) return class->source->problem;
    if (class->source->is_forbidden && !rules_for_class(class->name))
        return unsupported(dotted(class->name));
    if (class->access & (ACC_ABSTRACT | ACC_INTERFACE))
        return new_problem(PROBLEM_INCOMPATIBLE, "%s is abstract", dotted(class->name));
    return NULL;
}

// Whether the call can run no other method. A forbidden class has no instances of subclasses
// either.
static bool is_bound(const struct bytecode *call) {
    const struct class *owner = call->method->owner;
    if (call->opcode == OP_INVOKESTATIC || call->opcode == OP_INVOKESPECIAL) return true;
    return ((call->method->access | owner->access) & ACC_FINAL) ||
           (owner->source->is_forbidden && !is_interface(owner));
}

const struct problem *bytecode_problem(const struct bytecode *bytecode) {
    if (bytecode->method)
        return is_bound(bytecode) ? method_problem(bytecode->method)
                                  : bytecode->method->source->problem;
    if (bytecode->field) return field_problem(bytecode->field);
    if (bytecode->class) return class_problem(bytecode->class, bytecode->opcode == OP_NEW);
    return bytecode->constant.class ? class_problem(bytecode->constant.class, false) : NULL;
}

void emit_problem(struct assembler *assembler, const struct problem *problem) {
    emit_string(assembler, problem->message);
    emit_throw(assembler, HELPERS[problem->kind]);
}

const char *problem_thrown_at(const struct method *method, int index) {
    const struct method *callee = code_at(method, index)->method;
    for (size_t i = 0; callee && index > 0 && i < G_N_ELEMENTS(HELPERS); i++)
        if (method_is(callee, HELPER_CLASS, HELPERS[i]))
            return code_at(method, index - 1)->constant.text;
    return NULL;
}
