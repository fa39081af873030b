// Translates calls: binds those that have one possible callee, and inlines some.
#include "../hierarchy.h"
#include "scope.h"

enum { CALL_EFFECTS = EFFECT_THROWS | EFFECT_ACQUIRES | EFFECT_OTHER };

// The one method that a virtual call can run on this receiver, or NULL.
static struct method *devirtualize(struct method *method, const struct node *receiver) {
    if (method->access & ACC_PRIVATE) return method;
    struct method *only = only_implementation(method);
    if (only || !receiver->type || receiver->type == method->owner) return only;
    GPtrArray *classes = instantiable_subtypes(receiver->type);
    EACH(struct class, class, classes) {
        if (receiver->is_exact_type && class != receiver->type) continue;
        if (!class_is_subtype(class, method->owner)) continue;
        struct method *selected = class_select_method(class, method);
        if (only && selected != only) return NULL;
        only = selected;
    }
    return only && only->is_reachable ? only : NULL;
}

static void emit_call(struct scope *scope, enum operation operation, struct method *callee) {
    struct node call = {
        operation,
        .effects = CALL_EFFECTS,
        .method = callee,
        .c_function = operation == IR_CALL_C ? callee->c_function : NULL,
        .is_reference = callee->result == 'A',
        .type = class_of_descriptor(strchr(callee->descriptor, ')') + 1),
    };
    emit_on_stack(scope, call, callee->argument_slots, method_result_slots(callee));
}

static void translate_get_class(struct scope *scope) {
    struct node load = {IR_LOAD, .function = KIND_WORD, .value = OBJECT_CLASS};
    emit_on_stack(scope, load, 1, 1);
    load.value = offsetof(struct class_info, object);
    load.is_reference = load.is_never_null = load.is_exact_type = true;
    load.type = known(KNOWN_CLASS)->class;
    emit_on_stack(scope, load, 1, 1);
}

// Between a reference and an int the value is copied, so that the collector sees only the former.
static void translate_same_bits(struct scope *scope, const struct method *method) {
    if (method->result != 'A' && !strchr("L[", method->descriptor[1])) return;
    struct node copy = {IR_COPY, .effects = EFFECT_OTHER, .is_reference = method->result == 'A'};
    emit_on_stack(scope, copy, 1, 1);
}

static void translate_native(struct scope *scope, struct method *method) {
    switch (method->intrinsic) {
    case INTRINSIC_NONE: emit_call(scope, IR_CALL_C, method); break;
    case INTRINSIC_SAME_BITS: translate_same_bits(scope, method); break;
    case INTRINSIC_ACQUIRE:
        emit(scope, (struct node){IR_ACQUIRE, .effects = EFFECT_ACQUIRES});
        break;
    case INTRINSIC_RELEASE: emit(scope, (struct node){IR_RELEASE, .effects = EFFECT_OTHER}); break;
    case INTRINSIC_GET_CLASS: translate_get_class(scope); break;
    }
}

bool translate_call(struct scope *scope, const struct bytecode *bytecode) {
    enum opcode opcode = bytecode->opcode;
    if (opcode < OP_INVOKEVIRTUAL || opcode > OP_INVOKEINTERFACE) return false;
    struct method *callee = bytecode->method;
    if (opcode != OP_INVOKESTATIC) {
        struct node *receiver = scope->slots[scope->depth - callee->argument_slots];
        if (opcode != OP_INVOKESPECIAL) callee = devirtualize(callee, receiver);
        if (!callee) {
            emit_call(scope, IR_CALL_VIRTUAL, bytecode->method);
            return true;
        }
        emit_null_check(scope, receiver);
    }
    if (!callee->code) {
        translate_native(scope, callee);
    } else if (should_inline(scope, callee)) {
        scope->translation->inline_budget -= (int)callee->code->len;
        translate_inline(scope, callee);
    } else {
        emit_call(scope, IR_CALL, callee);
    }
    return true;
}
