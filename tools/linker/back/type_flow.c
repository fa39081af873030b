#include "type_flow.h"

#include "hierarchy.h"
#include "ir/classes.h"
#include "translate/translate.h"

enum { RESULT = -1, DEEPEST_LOOK = 4, MOST_PHI_INPUTS = 4, MOST_CLASSES = 16 };

// A field, a parameter or a result. Those of the library are not followed, since the firmware and
// the linker write to some of them.
struct place {
    GPtrArray *classes; // of all that has reached it so far
    bool is_mixed;      // too many to list
    GPtrArray *outflows;
    struct place *elements; // what can be loaded from the arrays that are here
};

static struct map places;
static struct place unknown = {.is_mixed = true, .elements = &unknown};
static bool is_traced;

static struct place *place_new(void) {
    struct place place = {.classes = g_ptr_array_new(), .outflows = g_ptr_array_new()};
    return g_memdup2(&place, sizeof place);
}

static struct place *place_of(const void *owner, int index) {
    struct map *owned = map_get(&places, owner);
    if (!owned) owned = map_put(&places, owner, g_new0(struct map, 1));
    struct place *place = map_get(owned, GINT_TO_POINTER(index));
    return place ? place : map_put(owned, GINT_TO_POINTER(index), place_new());
}

static struct place *field_place(const struct field *field) {
    if (!field || field->is_exposed || class_is_in_library(field->owner)) return &unknown;
    return constant_object(&field->initial) ? &unknown : place_of(field, 0);
}

static struct place *method_place(const struct method *method, int slot) {
    return !method->code || is_in_library(method) ? &unknown : place_of(method, slot);
}

static void receive_all(struct place *place, GPtrArray *classes);

// Every store into an array is checked against its class, so even an interface is proof there.
static void receive_elements(struct place *elements, const struct class *array) {
    if (array->kind == CLASS_REFERENCE_ARRAY) receive_all(elements, all_subtypes(array->component));
}

static void receive_anything(struct place *place) {
    if (place->is_mixed) return;
    place->is_mixed = true;
    EACH(struct place, next, place->outflows) receive_anything(next);
    if (place->elements) receive_anything(place->elements);
}

static void receive(struct place *place, struct class *class) {
    if (place->classes && place->classes->len == MOST_CLASSES) receive_anything(place);
    if (place->is_mixed || g_ptr_array_find(place->classes, class, NULL)) return;
    g_ptr_array_add(place->classes, class);
    EACH(struct place, next, place->outflows) receive(next, class);
    if (place->elements) receive_elements(place->elements, class);
}

// `classes` is NULL for an object of any class.
static void receive_all(struct place *place, GPtrArray *classes) {
    if (!classes) {
        receive_anything(place);
        return;
    }
    EACH(struct class, class, classes) receive(place, class);
}

static void connect(struct place *from, struct place *to) {
    if (!from->is_mixed) g_ptr_array_add(from->outflows, to);
    receive_all(to, from->is_mixed ? NULL : from->classes);
}

static struct place *elements_of(struct place *arrays) {
    if (arrays->elements) return arrays->elements;
    arrays->elements = place_new();
    if (arrays->is_mixed) receive_anything(arrays->elements);
    EACH(struct class, class, arrays->classes) receive_elements(arrays->elements, class);
    return arrays->elements;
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
                 int look) {
    if (to->is_mixed || is_value(value, 0)) return;
    if (value->operation == IR_PHI && look > 0 && value->input_count <= MOST_PHI_INPUTS) {
        for (int i = 0; i < value->input_count; i++) {
            if (value->inputs[i] != value) flow(value->inputs[i], method, to, look - 1);
        }
        return;
    }
    struct place *from = value->operation == IR_LOAD_ELEMENT && !possible_classes(value)
                             ? elements_of(source_of(value->inputs[0], method))
                             : source_of(value, method);
    if (from == &unknown) {
        receive_all(to, possible_classes(value));
    } else {
        connect(from, to);
    }
}

static void pass_arguments(const struct node *call, const struct method *caller,
                           const struct method *callee) {
    for (int slot = 0; slot < call->input_count; slot++) {
        flow(call->inputs[slot], caller, method_place(callee, slot), DEEPEST_LOOK);
    }
}

static void trace_node(const struct node *node, const struct method *method) {
    if (node->operation == IR_STORE) {
        flow(stored_value(node), method, field_place(node->field), DEEPEST_LOOK);
    } else if (node->operation == IR_RETURN && node->input_count > 0) {
        flow(node->inputs[0], method, method_place(method, RESULT), DEEPEST_LOOK);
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
        receive_anything(method_place(callee, slot));
    }
}

// For a method that is not looked into: whatever it stores, passes or returns may be anything.
static void assume_the_worst(const struct method *method) {
    static struct map called;
    receive_anything(method_place(method, RESULT));
    EACH_ELEMENT(struct bytecode, bytecode, method->code) {
        if (stores_field(bytecode)) receive_anything(field_place(bytecode->field));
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

// The flow takes no notice of casts and dispatch, so it brings classes that cannot really come.
static GPtrArray *keep_subtypes(GPtrArray *classes, const struct class *type) {
    for (guint i = classes->len; i > 0 && type_is_proof(type); i--) {
        if (!class_is_subtype(classes->pdata[i - 1], type))
            g_ptr_array_remove_index(classes, i - 1);
    }
    return classes;
}

static GPtrArray *classes_reaching(const struct node *node, const struct method *method) {
    if (node->operation == IR_LOAD_ELEMENT) {
        const struct node *array = node->inputs[0];
        return array->is_exact_type && node->type ? all_subtypes(node->type) : NULL;
    }
    const struct place *place = source_of(node, method);
    return is_traced && !place->is_mixed ? keep_subtypes(place->classes, node->type) : NULL;
}

void narrow_type(struct node *node, const struct method *method) {
    GPtrArray *classes = node->is_reference ? classes_reaching(node, method) : NULL;
    if (!classes || classes->len == 0) return;
    node->classes = classes;
    if (classes->len > 1) return;
    node->type = classes->pdata[0];
    node->is_exact_type = true;
}
