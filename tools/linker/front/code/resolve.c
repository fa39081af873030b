// Replaces each index into the constant pool with the class, member or constant that it names.
#include <string.h>

#include "code.h"
#include "front/desugar/desugar.h"

enum { FIRST_ARRAY_TYPE = 4 };

const char *new_array_name(const struct method *method, const struct bytecode *bytecode) {
    static const char ELEMENTS[] = "ZCFDBSIJ";
    if (bytecode->opcode == OP_NEWARRAY) {
        unsigned index = bytecode->value - FIRST_ARRAY_TYPE;
        if (index >= strlen(ELEMENTS))
            fail_in_code(method, "unknown array type %d", bytecode->value);
        return intern_printf("[%c", ELEMENTS[index]);
    }
    const char *name = pool_class_name(method->source->file, bytecode->value);
    if (bytecode->opcode == OP_ANEWARRAY)
        name = intern_printf("[%s", type_of_class_name(name));
    else if (bytecode->local == 0 || bytecode->local > (int)strspn(name, "["))
        fail_in_code(method, "%s does not have %d dimensions", name, bytecode->local);
    if (!is_class_name(name)) fail_in_code(method, "an array has too many dimensions");
    return name;
}

const char *loaded_type(struct class_file *file, unsigned index) {
    switch (pool_tag(file, index)) {
    case POOL_INTEGER: return "I";
    case POOL_FLOAT: return "F";
    case POOL_LONG: return "J";
    case POOL_DOUBLE: return "D";
    case POOL_STRING: return STRING_TYPE;
    case POOL_CLASS: return CLASS_TYPE;
    case POOL_METHOD_HANDLE: return "Ljava/lang/invoke/MethodHandle;";
    case POOL_METHOD_TYPE: return "Ljava/lang/invoke/MethodType;";
    default: return pool_dynamic(file, index, POOL_DYNAMIC).descriptor;
    }
}

static void resolve_constant(struct class_file *file, struct bytecode *ldc, unsigned index) {
    const char *type = loaded_type(file, index);
    enum pool_tag tag = pool_tag(file, index);
    if (tag == POOL_CLASS) {
        ldc->constant.kind = CONSTANT_CLASS;
        ldc->constant.class = find_class(pool_class_name(file, index));
    } else if (tag <= POOL_STRING) {
        ldc->constant = pool_literal(file, index);
    } else {
        ldc->opcode = OP_INVOKESTATIC;
        ldc->method = unsupported_call(intern_printf("()%s", type),
                                       "a method handle, method type or dynamic constant");
    }
}

// javac writes int.class as Integer.TYPE.
static struct class *primitive_literal(const struct reference *field) {
    if (!g_str_equal(field->name, "TYPE") || !g_str_equal(field->descriptor, CLASS_TYPE))
        return NULL;
    const struct primitive *primitive = primitive_wrapped_by(type_of_class_name(field->class_name));
    return primitive ? class_of_type(primitive->type) : NULL;
}

static struct field *checked_field(const struct class *user, enum opcode opcode,
                                   struct reference wanted) {
    struct class *named = find_class(wanted.class_name);
    bool is_static = opcode <= OP_PUTSTATIC;
    struct field *field = resolve_field(named, wanted.name, wanted.descriptor, is_static);
    if (field_source(field)->problem) return field;
    const struct problem *problem =
        member_access_problem(user, named, field->owner, field->name, field->access);
    if (!problem && (opcode == OP_PUTSTATIC || opcode == OP_PUTFIELD))
        problem = store_problem(user, field);
    return problem ? stand_in_field(named, wanted.name, wanted.descriptor, is_static, problem)
                   : field;
}

static void resolve_access(const struct method *method, struct bytecode *access, unsigned index) {
    struct reference field = pool_field(method->source->file, index);
    struct class *literal = access->opcode == OP_GETSTATIC ? primitive_literal(&field) : NULL;
    if (literal) {
        *access = (struct bytecode){OP_LDC, .constant = {CONSTANT_CLASS, .class = literal}};
        return;
    }
    access->field = checked_field(method->owner, access->opcode, field);
    access->is_volatile = access->field->access & ACC_VOLATILE;
}

static bool is_array_clone(const struct class *named, const struct method *method) {
    return named->component && g_str_equal(method->name, "clone");
}

static const struct problem *call_problem(const struct class *caller, const struct class *named,
                                          const struct method *method, enum pool_tag tag) {
    if (method->source->problem) return NULL;
    if (is_interface(named) != (tag == POOL_INTERFACE_METHOD))
        return new_problem(PROBLEM_INCOMPATIBLE, "%s is %s interface", dotted(named->name),
                           is_interface(named) ? "an" : "no");
    if (method->source->is_for_libraries && caller->source->origin == ORIGIN_USER)
        return new_problem(PROBLEM_UNSUPPORTED, "%s is not supported", method_title(method));
    return member_access_problem(caller, named, method->owner, method->name,
                                 is_array_clone(named, method) ? ACC_PUBLIC : method->access);
}

struct bytecode resolve_call(struct class *caller, enum opcode opcode, struct reference callee) {
    struct class *named = find_class(callee.class_name);
    bool is_static = opcode == OP_INVOKESTATIC;
    struct method *method = resolve_method(named, callee.name, callee.descriptor, is_static);
    const struct problem *problem = call_problem(caller, named, method, callee.tag);
    if (problem)
        method = stand_in_method(named, callee.name, callee.descriptor, is_static, problem);
    if (opcode == OP_INVOKESPECIAL) method = select_special(caller, named, method);
    // Nothing overrides these, and a virtual call of an array's clone() would keep every class's.
    if (!is_static && ((method->access & ACC_PRIVATE) || is_array_clone(named, method)))
        opcode = OP_INVOKESPECIAL;
    return (struct bytecode){opcode, .method = method};
}

static struct bytecode resolve_instruction(struct method *method, struct bytecode bytecode) {
    struct class_file *file = method->source->file;
    int index = bytecode.value;
    struct bytecode resolved = {.opcode = bytecode.opcode};
    switch (bytecode.opcode) {
    case OP_LDC ... OP_LDC2_W: resolve_constant(file, &resolved, index); break;
    case OP_GETSTATIC ... OP_PUTFIELD: resolve_access(method, &resolved, index); break;
    case OP_INVOKEVIRTUAL ... OP_INVOKEINTERFACE:
        return resolve_call(method->owner, bytecode.opcode, pool_method(file, index));
    case OP_INVOKEDYNAMIC:
        return (struct bytecode){OP_INVOKESTATIC, .method = link_call_site(method, index)};
    case OP_NEW:
    case OP_CHECKCAST:
    case OP_INSTANCEOF: resolved.class = find_class(pool_class_name(file, index)); break;
    case OP_NEWARRAY:
    case OP_ANEWARRAY: resolved.class = find_class(new_array_name(method, &bytecode)); break;
    case OP_MULTIANEWARRAY:
        resolved.opcode = OP_INVOKESTATIC;
        resolved.method =
            array_factory(find_class(new_array_name(method, &bytecode)), bytecode.local);
        break;
    default: return bytecode;
    }
    return resolved;
}

void resolve_code(struct method *method) {
    method->code = g_array_copy(method->code);
    for (int i = 0; i < (int)method->code->len; i++) {
        struct bytecode resolved = resolve_instruction(method, *code_at(method, i));
        resolved.line = code_at(method, i)->line;
        *code_at(method, i) = resolved;
    }
}
