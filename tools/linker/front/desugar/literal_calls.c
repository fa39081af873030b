// Reflection that the linker can do itself, because the call's arguments are literals.
#include <string.h>

#include "desugar.h"

#define ATOMIC "java/util/concurrent/atomic/Atomic"

struct call {
    struct assembler *assembler;
    const struct flow *flow;
    int index;
    const struct method *callee;
};

static void drop_arguments(const struct call *call) {
    emit_pop(call->assembler, call->callee->argument_slots);
}

// The instance field that an instruction's operands name: a class, and on top a string.
static struct field *named_field(const struct flow *flow, int index, int class_depth) {
    const struct class *class = class_operand(flow, index, class_depth);
    const char *name = string_operand(flow, index, 0);
    struct field *field = class && name ? declared_field(class, name, NULL) : NULL;
    return field && !(field->access & ACC_STATIC) ? field : NULL;
}

static bool is_reflected_field(const struct flow *flow, int producer) {
    return is_result_of(flow, producer, "java/lang/Class", "getDeclaredField") &&
           code_at(&flow->method, producer)->method->argument_slots == 2 &&
           named_field(flow, producer, 1);
}

static bool fold_field_offset(const struct call *call) {
    struct field *field = NULL;
    int producer = producer_of(call->flow, call->index, 0);
    if (is_reflected_field(call->flow, producer))
        field = named_field(call->flow, producer, 1);
    else if (call->callee->argument_slots == 3)
        field = named_field(call->flow, call->index, 1);
    if (!field) return false;
    drop_arguments(call);
    emit_field_place(call->assembler, field);
    return true;
}

// No Field object is needed if all that happens to it is that its offset is taken.
static bool drop_reflected_field(const struct call *call) {
    const struct flow *flow = call->flow;
    if (!is_reflected_field(flow, call->index) ||
        !is_result_of(flow, call->index + 1, UNSAFE, "objectFieldOffset"))
        return false;
    drop_arguments(call);
    emit_opcode(call->assembler, OP_ACONST_NULL);
    return true;
}

static bool fold_array_layout(const struct call *call) {
    const struct class *array = class_operand(call->flow, call->index, 0);
    if (!array || !array->component) return false;
    drop_arguments(call);
    bool wants_base = g_str_equal(call->callee->name, "arrayBaseOffset");
    emit_number(call->assembler, 'I', wants_base ? ARRAY_ELEMENTS : type_bytes(array->name + 1));
    return true;
}

// The runtime has factories that take an offset in place of the name.
static bool fold_updater(const struct call *call) {
    int class_depth = call->callee->argument_slots - 1;
    struct field *field = named_field(call->flow, call->index, class_depth);
    const struct class *value = class_operand(call->flow, call->index, 1);
    if (!field || !value || !(field->access & ACC_VOLATILE)) return false;
    const char *type = g_str_has_prefix(call->callee->owner->name, ATOMIC "Long") ? "J" : "I";
    if (!g_str_equal(field->descriptor, class_depth == 2 ? type_of_class(value) : type))
        return false;
    emit_pop(call->assembler, 1);
    emit_field_place(call->assembler, field);
    const char *factory = *type == 'J' ? "ofLong" : "ofInt";
    emit_call_of(call->assembler, "cortado/runtime/FieldUpdaters",
                 class_depth == 2 ? "ofReference" : factory, NULL);
    return true;
}

static bool fold_for_name(const struct call *call) {
    int slots = call->callee->argument_slots;
    const char *name = string_operand(call->flow, call->index, slots - 1);
    int64_t initializes = true;
    if (!name || (slots > 1 && !int_operand(call->flow, call->index, 1, &initializes)))
        return false;
    g_autofree char *internal = g_strdelimit(g_strdelimit(g_strdup(name), "/", ';'), ".", '/');
    struct class *class = is_class_name(internal) ? find_class(internal) : NULL;
    drop_arguments(call);
    if (!class || class->source->problem) {
        emit_string(call->assembler, name);
        emit_throw(call->assembler, "classNotFound");
        return true;
    }
    if (initializes) emit_with_class(call->assembler, OP_INITCHECK, class);
    emit_class_literal(call->assembler, class);
    return true;
}

static bool fold_ensure_initialized(const struct call *call) {
    struct class *class = class_operand(call->flow, call->index, 0);
    if (!class) return false;
    drop_arguments(call);
    emit_with_class(call->assembler, OP_INITCHECK, class);
    if (call->callee->result == 'A') emit_class_literal(call->assembler, class);
    return true;
}

static bool fold_primitive_class(const struct call *call) {
    const char *name = string_operand(call->flow, call->index, 0);
    if (!name || !primitive_named(name)) return false;
    drop_arguments(call);
    emit_class_literal(call->assembler, class_of_type(primitive_named(name)->type));
    return true;
}

static bool fold_lookup_class(const struct call *call) {
    int lookup = producer_of(call->flow, call->index, 0);
    if (!is_result_of(call->flow, lookup, "java/lang/invoke/MethodHandles", "lookup")) return false;
    drop_arguments(call);
    emit_class_literal(call->assembler, call->flow->method.owner);
    return true;
}

static bool fold_assertion_status(const struct call *call) {
    if (!class_operand(call->flow, call->index, 0)) return false;
    drop_arguments(call);
    emit_number(call->assembler, 'I', false);
    return true;
}

// The only class loader is null, so a library's getResource() on it means getSystemResource().
static bool drop_loader(const struct call *call) {
    const struct method *callee = call->callee;
    if (call->flow->method.source->origin == ORIGIN_USER || callee->source->problem) return false;
    emit_opcode(call->assembler, OP_SWAP);
    emit_opcode(call->assembler, OP_POP);
    emit_call_of(call->assembler, callee->owner->name,
                 intern_printf("getSystem%s", callee->name + strlen("get")), callee->descriptor);
    return true;
}

static const struct {
    const char *class_name, *name;
    int operands; // the fewest that the call may have
    char result;
    bool (*rewrite)(const struct call *call);
} REWRITES[] = {
    {UNSAFE, "objectFieldOffset", 2, 'J', fold_field_offset},
    {UNSAFE, "arrayBaseOffset", 2, 'I', fold_array_layout},
    {UNSAFE, "arrayIndexScale", 2, 'I', fold_array_layout},
    {UNSAFE, "ensureClassInitialized", 2, 'V', fold_ensure_initialized},
    {"java/lang/invoke/MethodHandles$Lookup", "ensureInitialized", 2, 'A', fold_ensure_initialized},
    {"java/lang/invoke/MethodHandles$Lookup", "lookupClass", 1, 'A', fold_lookup_class},
    {ATOMIC "IntegerFieldUpdater", "newUpdater", 2, 'A', fold_updater},
    {ATOMIC "LongFieldUpdater", "newUpdater", 2, 'A', fold_updater},
    {ATOMIC "ReferenceFieldUpdater", "newUpdater", 3, 'A', fold_updater},
    {"java/lang/Class", "getDeclaredField", 2, 'A', drop_reflected_field},
    {"java/lang/Class", "forName", 1, 'A', fold_for_name},
    {"java/lang/Class", "getPrimitiveClass", 1, 'A', fold_primitive_class},
    {"java/lang/Class", "desiredAssertionStatus", 1, 'I', fold_assertion_status},
    {"java/lang/ClassLoader", "getResource", 2, 'A', drop_loader},
    {"java/lang/ClassLoader", "getResources", 2, 'A', drop_loader},
    {"java/lang/ClassLoader", "getResourceAsStream", 2, 'A', drop_loader},
};

bool rewrite_literal_call(struct assembler *assembler, const struct flow *flow) {
    struct call call = {assembler, flow, assembler->index,
                        code_at(&flow->method, assembler->index)->method};
    // Before Java 5, a class literal was a call of this wrapper of forName.
    if (g_str_equal(call.callee->name, "class$") &&
        g_str_equal(call.callee->descriptor, "(" STRING_TYPE ")" CLASS_TYPE) &&
        (call.callee->access & ACC_STATIC))
        return fold_for_name(&call);
    for (size_t i = 0; i < G_N_ELEMENTS(REWRITES); i++)
        if (call.callee->result == REWRITES[i].result &&
            call.callee->argument_slots >= REWRITES[i].operands &&
            method_is(call.callee, REWRITES[i].class_name, REWRITES[i].name))
            return REWRITES[i].rewrite(&call);
    return false;
}
