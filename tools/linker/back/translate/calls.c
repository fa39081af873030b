// Translates calls: binds those that have one possible callee, and inlines some.
#include "../hierarchy.h"
#include "../ir/classes.h"
#include "scope.h"

enum { CALL_EFFECTS = EFFECT_THROWS | EFFECT_ACQUIRES | EFFECT_OTHER };

enum { MOST_TARGETS = 3 };

// A method that a virtual call can run.
struct target {
    struct method *method;
    struct class *only_class; // the receiver's, unless several select the method
};

// Gives the number of targets, or 0 if there are too many.
static int find_targets(struct method *method, const struct node *receiver,
                        struct target *targets) {
    targets[0] =
        (struct target){method->access & ACC_PRIVATE ? method : only_implementation(method), NULL};
    if (targets[0].method) return 1;
    int count = 0;
    GPtrArray *classes = possible_classes(receiver);
    if (!classes) classes = instantiable_subtypes(receiver->type ? receiver->type : method->owner);
    EACH(struct class, class, classes) {
        if (!class_is_subtype(class, method->owner)) continue;
        struct method *selected = class_select_method(class, method);
        int index = 0;
        while (index < count && targets[index].method != selected) index++;
        if (index == MOST_TARGETS || !selected || !selected->is_reachable) return 0;
        bool is_alone = index == count && !class_is_array(class); // arrays are made at run time too
        targets[index] = (struct target){selected, is_alone ? class : NULL};
        count = MAX(count, index + 1);
    }
    return count;
}

// No C function looks at the one Unsafe, and to load it would miss the cache after every atomic.
static bool ignores_receiver(const struct method *native) {
    return !(native->access & ACC_STATIC) &&
           g_str_equal(native->owner->name, "jdk/internal/misc/Unsafe");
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
    if (operation == IR_CALL_C && ignores_receiver(callee)) {
        struct node **receiver = scope->slots + scope->depth-- - callee->argument_slots;
        memmove(receiver, receiver + 1, (callee->argument_slots - 1) * sizeof(struct node *));
        call.value = 1;
    }
    emit_on_stack(scope, call, callee->argument_slots - call.value, method_result_slots(callee));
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
    if (g_strcmp0(method->c_function, "native_StrictMath_sqrt") == 0) {
        translate_float(scope, FLOAT_DSQRT, 2, 2);
        return;
    }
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

static void translate_bound_call(struct scope *scope, struct method *callee) {
    if (!callee->code) {
        translate_native(scope, callee);
    } else if (should_inline(scope, callee)) {
        scope->translation->inline_budget -= (int)callee->code->len;
        translate_inline(scope, callee);
    } else {
        emit_call(scope, IR_CALL, callee);
    }
}

// It pays to choose by the class if that lets each target be inlined. One may go untested, last.
static bool order_for_choice(const struct scope *scope, struct target *targets, int count) {
    for (int i = 0; i < count; i++) {
        if (!targets[i].method->code || !should_inline(scope, targets[i].method)) return false;
        if (targets[i].only_class || i == count - 1) continue;
        if (!targets[count - 1].only_class) return false;
        struct target untested = targets[i];
        targets[i--] = targets[count - 1];
        targets[count - 1] = untested;
    }
    return count > 0;
}

static void translate_choice(struct scope *scope, const struct target *targets, int count) {
    struct graph *graph = scope->graph;
    const struct method *callee = targets[0].method;
    int base = scope->depth - callee->argument_slots;
    size_t size = MAX(callee->argument_slots, 2) * sizeof(struct node *);
    struct node **arguments = memcpy(graph_allocate(graph, size), scope->slots + base, size);
    struct node *class = emit(scope, class_load(arguments));
    GArray *returns = graph_new_array(graph, sizeof(struct edge));
    for (int i = 0; i < count; i++) {
        struct ways ways = {graph->current, NULL};
        if (i < count - 1) {
            ways =
                emit_branch(scope, IF_EQUAL, class, class_constant(graph, targets[i].only_class));
        }
        graph->current = ways.if_true;
        memcpy(scope->slots + base, arguments, size);
        scope->depth = base + callee->argument_slots;
        translate_bound_call(scope, targets[i].method);
        struct edge edge = {graph->current,
                            memcpy(graph_allocate(graph, size), scope->slots + base, size)};
        if (graph->current) g_array_append_val(returns, edge);
        graph->current = ways.if_false;
    }
    scope->depth = base;
    join_results(scope, returns, callee);
}

bool translate_call(struct scope *scope, const struct bytecode *bytecode) {
    enum opcode opcode = bytecode->opcode;
    if (opcode < OP_INVOKEVIRTUAL || opcode > OP_INVOKEINTERFACE) return false;
    struct target targets[MOST_TARGETS] = {{.method = bytecode->method}};
    int count = 1;
    if (opcode != OP_INVOKESTATIC) {
        struct node *receiver = scope->slots[scope->depth - bytecode->method->argument_slots];
        if (opcode != OP_INVOKESPECIAL) count = find_targets(bytecode->method, receiver, targets);
        if (count != 1 && !order_for_choice(scope, targets, count)) {
            emit_call(scope, IR_CALL_VIRTUAL, bytecode->method);
            return true;
        }
        emit_null_check(scope, receiver);
    }
    if (count == 1) {
        translate_bound_call(scope, targets[0].method);
    } else {
        translate_choice(scope, targets, count);
    }
    return true;
}
