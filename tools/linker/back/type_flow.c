#include "type_flow.h"

#include "hierarchy.h"
#include "translate/translate.h"

enum { RESULT = -1, DEEPEST_PHIS = 4 };

// A field, a parameter or a result. Those of the library are not followed, since the firmware and
// the linker write to some of them.
struct place {
    struct class *class; // of all that has reached it so far
    bool is_mixed;
    GPtrArray *outflows;
};

static struct map places;
static struct place unknown = {.is_mixed = true};
static bool is_traced;

static struct place *places_of(const void *owner, int count) {
    struct place *known_places = map_get(&places, owner);
    return known_places ? known_places : map_put(&places, owner, g_new0(struct place, count));
}

static struct place *field_place(const struct field *field) {
    if (!field || field->is_exposed || class_is_in_library(field->owner)) return &unknown;
    return constant_object(&field->initial) ? &unknown : places_of(field, 1);
}

static struct place *method_place(const struct method *method, int slot) {
    if (!method->code || is_in_library(method)) return &unknown;
    return places_of(method, method->argument_slots + 1) + 1 + slot;
}

// `class` is NULL for an object of any class.
static void receive(struct place *place, struct class *class) {
    if (place->is_mixed || (class && class == place->class)) return;
    place->is_mixed = !class || place->class;
    place->class = place->is_mixed ? NULL : class;
    if (!place->outflows) return;
    EACH(struct place, next, place->outflows) receive(next, place->class);
}

static void connect(struct place *from, struct place *to) {
    if (from->is_mixed || from->class) receive(to, from->class);
    if (from->is_mixed) return;
    if (!from->outflows) from->outflows = g_ptr_array_new();
    g_ptr_array_add(from->outflows, to);
}

static struct place *source_of(const struct node *value, const struct method *method) {
    switch (value->operation) {
    case IR_PARAMETER: return method_place(method, value->value);
    case IR_LOAD: return field_place(value->field);
    case IR_CALL: return method_place(value->method, RESULT);
    default: return &unknown;
    }
}

static void flow(const struct node *value, const struct method *method, struct place *to,
                 int depth) {
    if (to->is_mixed || is_value(value, 0)) return;
    if (value->is_exact_type) {
        receive(to, value->type);
    } else if (value->operation == IR_PHI && depth < DEEPEST_PHIS &&
               value->input_count <= DEEPEST_PHIS) {
        for (int i = 0; i < value->input_count; i++) flow(value->inputs[i], method, to, depth + 1);
    } else {
        connect(source_of(value, method), to);
    }
}

static void pass_arguments(const struct node *call, const struct method *caller,
                           const struct method *callee) {
    for (int slot = 0; slot < call->input_count; slot++) {
        flow(call->inputs[slot], caller, method_place(callee, slot), 0);
    }
}

static void trace_node(const struct node *node, const struct method *method) {
    if (node->operation == IR_STORE) {
        flow(stored_value(node), method, field_place(node->field), 0);
    } else if (node->operation == IR_RETURN && node->input_count > 0) {
        flow(node->inputs[0], method, method_place(method, RESULT), 0);
    } else if (node->operation == IR_CALL) {
        pass_arguments(node, method, node->method);
    } else if (node->operation == IR_CALL_VIRTUAL && node->method->implementations) {
        EACH(struct method, callee, node->method->implementations) {
            pass_arguments(node, method, callee);
        }
    }
}

static void pass_anything(const struct method *callee) {
    for (int slot = 0; slot < callee->argument_slots; slot++) {
        receive(method_place(callee, slot), NULL);
    }
}

// For a method that is not looked into: whatever it stores, passes or returns may be anything.
static void assume_the_worst(const struct method *method) {
    static struct map called;
    receive(method_place(method, RESULT), NULL);
    EACH_ELEMENT(struct bytecode, bytecode, method->code) {
        if (stores_field(bytecode)) receive(field_place(bytecode->field), NULL);
        struct method *target = bytecode->method;
        if (!target || map_get(&called, target)) continue;
        pass_anything(map_put(&called, target, target));
        if (!target->implementations) continue;
        EACH(struct method, callee, target->implementations) pass_anything(callee);
    }
}

static void trace_method(struct method *method) {
    struct graph *graph =
        is_in_library(method) ? NULL : translate(method, NO_INLINING, &(struct map){NULL});
    if (!graph) {
        assume_the_worst(method);
        return;
    }
    EACH(struct block, block, graph->blocks) {
        EACH(struct node, node, block->nodes) trace_node(node, method);
        trace_node(block->end, method);
    }
    graph_free(graph);
}

void trace_type_flow(struct program *program) {
    EACH(struct method, method, program->methods) {
        if (method->code) trace_method(method);
    }
    is_traced = true;
}

void narrow_type(struct node *node, const struct method *method) {
    struct class *class = is_traced && node->is_reference ? source_of(node, method)->class : NULL;
    if (!class) return;
    node->type = class;
    node->is_exact_type = true;
}
