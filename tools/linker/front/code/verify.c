// The bytecode verifier. It infers types (JVMS 4.10.2), so it needs no stack maps and serves class
// files of every version. The processor checks no types itself, and the collector relies on them.
#include <string.h>

#include "dataflow.h"
#include "types.h"

static const struct bytecode *current(const struct flow *flow) {
    return code_at(&flow->method, flow->index);
}

static struct class_file *file_of(const struct flow *flow) { return flow->method.source->file; }

static _Noreturn void reject(const struct flow *flow, const char *cause) {
    const struct bytecode *bytecode = current(flow);
    fail_in_code(&flow->method, "ill-typed bytecode: %s%s %s", opcode_name(bytecode->opcode),
                 bytecode->line ? intern_printf(" on line %d", bytecode->line) : "", cause);
}

static _Noreturn void reject_type(const struct flow *flow, const char *wanted, int found) {
    reject(flow, intern_printf("needs %s, but finds %s", wanted, describe_type(found)));
}

static void expect_type(const struct flow *flow, int found, int wanted) {
    if (!is_assignable(found, wanted)) reject_type(flow, describe_type(wanted), found);
}

static bool is_wide(int type) { return type == TYPE_LONG || type == TYPE_DOUBLE; }

static void push_type(struct flow *flow, int type) {
    push_value(flow, type);
    if (is_wide(type)) push_value(flow, type + 1);
}

static void pop_type(struct flow *flow, int type) {
    int found = pop_value(flow);
    if (!is_wide(type))
        expect_type(flow, found, type);
    else if (found != type + 1 || pop_value(flow) != type)
        reject_type(flow, describe_type(type), found);
}

static int pop_reference(struct flow *flow) {
    int type = pop_value(flow);
    if (!is_reference_type(type)) reject_type(flow, "a reference", type);
    return type;
}

static void push_descriptor(struct flow *flow, const char *descriptor) {
    if (*descriptor != 'V') push_type(flow, descriptor_type(descriptor));
}

static void pop_parameters(struct flow *flow, const struct signature *signature) {
    for (int i = signature->count; i-- > 0;)
        pop_type(flow, descriptor_type(signature->parameters[i]));
}

static void check_load(struct flow *flow, char kind, int local) {
    const int *locals = flow->slots->values;
    int type = kind == 'A' ? locals[local] : kind_type(kind);
    if (kind == 'A' && !is_reference_type(type)) reject_type(flow, "a reference", type);
    for (int i = 0; i < kind_slots(kind); i++) expect_type(flow, locals[local + i], type + i);
    if (current(flow)->opcode != OP_IINC) push_type(flow, type);
}

static void check_store(struct flow *flow, char kind, int local) {
    int type = kind == 'A' ? pop_reference(flow) : kind_type(kind);
    if (kind != 'A') pop_type(flow, type);
    for (int i = 0; i < kind_slots(kind); i++) flow->slots->values[local + i] = type + i;
}

// Returns the type of the elements, which start with one of these letters.
static int pop_array(struct flow *flow, const char *letters) {
    int type = pop_value(flow);
    if (type == TYPE_NULL) return TYPE_NULL;
    const char *name = type_class_name(type);
    if (!name || *name != '[' || !strchr(letters, name[1]))
        reject_type(flow, "an array of its kind", type);
    return descriptor_type(g_intern_string(name + 1));
}

static void check_element(struct flow *flow, enum opcode opcode) {
    static const char *const ELEMENTS[] = {"I", "J", "F", "D", "L[", "BZ", "C", "S"};
    bool stores = opcode >= OP_IASTORE;
    const char *letters = ELEMENTS[opcode - (stores ? OP_IASTORE : OP_IALOAD)];
    int value = descriptor_type(*letters == 'L' ? OBJECT_TYPE : letters);
    if (stores) pop_type(flow, value);
    pop_type(flow, TYPE_INT);
    int element = pop_array(flow, letters);
    if (!stores) push_type(flow, *letters == 'L' ? element : value);
}

// Neither the deepest slot that is taken, nor the first that is put back, may be a second half.
static void check_shuffle(struct flow *flow, enum opcode opcode) {
    const char *effect = opcode_effect(opcode);
    const char *pushed = strchr(effect, ':') + 1;
    const struct slots *before = flow->before[flow->index];
    shuffle_values(flow, opcode);
    const int *popped = before->values + before->size - (pushed - 1 - effect);
    const int edges[] = {popped[0], popped[*pushed ? *pushed - 'a' : 0]};
    for (size_t i = 0; i < G_N_ELEMENTS(edges); i++)
        if (edges[i] == TYPE_LONG_HIGH || edges[i] == TYPE_DOUBLE_HIGH)
            reject_type(flow, "a whole value", edges[i]);
}

static void check_return(struct flow *flow, enum opcode opcode) {
    const char *result = signature_of(flow->method.descriptor)->result;
    if (opcode != return_opcode(flow->method.result))
        reject(flow, "does not fit the result's type");
    if (*result != 'V') pop_type(flow, descriptor_type(result));
    for (int i = 0; i < flow->method.max_locals; i++)
        if (flow->slots->values[i] == TYPE_UNINITIALIZED_THIS)
            reject(flow, "comes before the call of a superclass's constructor");
}

static void check_field(struct flow *flow, enum opcode opcode, struct reference field) {
    bool reads = opcode == OP_GETFIELD || opcode == OP_GETSTATIC;
    if (!reads) pop_type(flow, descriptor_type(field.descriptor));
    if (opcode >= OP_GETFIELD) {
        int object = pop_value(flow);
        bool sets_own_early = !reads && object == TYPE_UNINITIALIZED_THIS &&
                              field.class_name == flow->method.owner->name;
        if (!sets_own_early) expect_type(flow, object, class_type(field.class_name));
    }
    if (reads) push_descriptor(flow, field.descriptor);
}

static void check_construction(struct flow *flow, const char *class_name) {
    const struct class *owner = flow->method.owner;
    int object = pop_value(flow);
    int constructed = class_type(owner->name);
    bool fits = class_name == owner->name || class_name == owner->source->file->super_name;
    if (object < 0) {
        constructed = exact_class_type(class_name);
        fits = class_name == pool_class_name(file_of(flow), code_at(&flow->method, ~object)->value);
    } else if (object != TYPE_UNINITIALIZED_THIS) {
        reject_type(flow, "an uninitialised object", object);
    }
    if (!fits) reject(flow, "calls another class's constructor");
    for (int i = 0; i < flow->slots->size; i++)
        if (flow->slots->values[i] == object) flow->slots->values[i] = constructed;
}

static void check_call(struct flow *flow, enum opcode opcode, struct reference callee) {
    const struct signature *signature = signature_of(callee.descriptor);
    bool constructs = opcode == OP_INVOKESPECIAL && g_str_equal(callee.name, "<init>") &&
                      *signature->result == 'V';
    if (*callee.name == '<' && !constructs) reject(flow, "may not call an initialiser");
    pop_parameters(flow, signature);
    if (constructs) {
        check_construction(flow, callee.class_name);
    } else if (opcode == OP_INVOKESPECIAL) {
        if (!class_is_subtype(flow->method.owner, find_class(callee.class_name)))
            reject(flow, "calls a method of no supertype");
        pop_type(flow, class_type(flow->method.owner->name));
    } else if (opcode == OP_INVOKEVIRTUAL || opcode == OP_INVOKEINTERFACE) {
        pop_type(flow, class_type(callee.class_name));
    }
    push_descriptor(flow, signature->result);
}

static void check_constant(struct flow *flow, const struct bytecode *ldc) {
    const char *type = loaded_type(file_of(flow), ldc->value);
    if ((type_slots(type) == 2) != (ldc->opcode == OP_LDC2_W))
        reject(flow, "loads a constant of the other size");
    push_descriptor(flow, type);
}

static void check_new(struct flow *flow, const char *class_name) {
    if (*class_name == '[') reject(flow, "cannot make an array");
    // In a loop, the object that this instruction made last time must not pass for the new one.
    for (int i = 0; i < flow->slots->size; i++)
        if (flow->slots->values[i] == ~flow->index) flow->slots->values[i] = TYPE_UNUSABLE;
    push_value(flow, ~flow->index);
}

static void check_new_array(struct flow *flow, const struct bytecode *bytecode) {
    int lengths = bytecode->opcode == OP_MULTIANEWARRAY ? bytecode->local : 1;
    while (lengths-- > 0) pop_type(flow, TYPE_INT);
    push_type(flow, class_type(new_array_name(&flow->method, bytecode)));
}

// For an opcode whose types isa/opcodes.def gives in full.
static void check_by_table(struct flow *flow, enum opcode opcode) {
    const char *effect = opcode_effect(opcode);
    const char *colon = strchr(effect, ':');
    for (const char *letter = colon; letter-- > effect;) {
        if (*letter == 'A')
            pop_reference(flow);
        else
            pop_type(flow, kind_type(*letter));
    }
    if (colon[1]) push_type(flow, colon[1] == 'A' ? TYPE_NULL : kind_type(colon[1]));
}

static void check_type_test(struct flow *flow, enum opcode opcode, const char *class_name) {
    pop_type(flow, descriptor_type(OBJECT_TYPE));
    push_type(flow, opcode == OP_CHECKCAST ? class_type(class_name) : TYPE_INT);
}

static enum outcome check_instruction(struct flow *flow) {
    const struct bytecode *bytecode = current(flow);
    struct class_file *file = file_of(flow);
    enum opcode opcode = bytecode->opcode;
    switch (opcode) {
    case OP_LDC ... OP_LDC2_W: check_constant(flow, bytecode); break;
    case OP_ILOAD ... OP_ALOAD_3:
    case OP_IINC: check_load(flow, local_kind(opcode), bytecode->local); break;
    case OP_ISTORE ... OP_ASTORE_3: check_store(flow, local_kind(opcode), bytecode->local); break;
    case OP_IALOAD ... OP_SALOAD:
    case OP_IASTORE ... OP_SASTORE: check_element(flow, opcode); break;
    case OP_POP ... OP_SWAP: check_shuffle(flow, opcode); break;
    case OP_IRETURN ... OP_RETURN: check_return(flow, opcode); break;
    case OP_GETSTATIC ... OP_PUTFIELD:
        check_field(flow, opcode, pool_field(file, bytecode->value));
        break;
    case OP_INVOKEVIRTUAL ... OP_INVOKEINTERFACE:
        check_call(flow, opcode, pool_method(file, bytecode->value));
        break;
    case OP_INVOKEDYNAMIC:
        check_call(flow, opcode, pool_dynamic(file, bytecode->value, POOL_INVOKE_DYNAMIC));
        break;
    case OP_NEW: check_new(flow, pool_class_name(file, bytecode->value)); break;
    case OP_NEWARRAY:
    case OP_ANEWARRAY:
    case OP_MULTIANEWARRAY: check_new_array(flow, bytecode); break;
    case OP_ARRAYLENGTH:
        pop_array(flow, "ZBCSIJFDL[");
        push_type(flow, TYPE_INT);
        break;
    case OP_ATHROW: pop_type(flow, class_type("java/lang/Throwable")); break;
    case OP_CHECKCAST:
    case OP_INSTANCEOF:
        check_type_test(flow, opcode, pool_class_name(file, bytecode->value));
        break;
    default: check_by_table(flow, opcode);
    }
    return OUTCOME_EITHER;
}

static int merge(const struct flow *flow G_GNUC_UNUSED, int one, int other) {
    return merge_types(one, other);
}

static int caught_type(const struct flow *flow, const struct handler *handler) {
    const struct class *throwable = require_class("java/lang/Throwable");
    if (handler->type && !is_subclass(handler->type, throwable))
        reject(flow, intern_printf("has a handler for %s, which is no Throwable",
                                   dotted(handler->type->name)));
    return class_type((handler->type ? handler->type : throwable)->name);
}

static void set_entry_types(const struct method *method, int *locals) {
    for (int i = 0; i < method->max_locals; i++) locals[i] = TYPE_UNUSABLE;
    bool is_constructor = g_str_equal(method->name, "<init>") && method->owner->super;
    if (!(method->access & ACC_STATIC))
        *locals++ = is_constructor ? TYPE_UNINITIALIZED_THIS : class_type(method->owner->name);
    const struct signature *signature = signature_of(method->descriptor);
    for (int i = 0; i < signature->count; i++) {
        int type = descriptor_type(signature->parameters[i]);
        for (int half = 0; half <= is_wide(type); half++) *locals++ = type + half;
    }
}

struct flow *verify_code(const struct method *method, int max_stack) {
    static const struct analysis TYPES = {merge, caught_type, check_instruction};
    struct flow *flow = new_flow(method, &TYPES, max_stack);
    set_entry_types(method, flow->slots->values);
    solve_flow(flow);
    return flow;
}

void verify_class(const struct class *class) {
    for (unsigned i = 0; i < class->methods->len; i++) {
        struct method copy = *(struct method *)class->methods->pdata[i];
        if (copy.code || !copy.source->code.next) continue;
        int max_stack = decode_code(&copy);
        inline_subroutines(&copy);
        free_flow(verify_code(&copy, max_stack));
        g_array_unref(copy.code);
        g_array_unref(copy.handlers);
    }
}
