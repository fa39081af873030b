#include "evaluate.h"

#include "../hierarchy.h"
#include "../ir/arithmetic.h"
#include "../layout/classes.h"
#include "../optimize/passes.h"
#include "../translate/translate.h"

struct activation {
    struct evaluation *evaluation;
    const struct value *arguments;
    struct value *values; // by the node's id
    struct value high_result;
};

static struct value input(const struct activation *activation, const struct node *node, int index) {
    const struct node *source = node->inputs[index];
    if (source->operation == IR_CONSTANT) return (struct value){source->value, source->object};
    return activation->values[source->id];
}

static uint64_t input_pair(const struct activation *activation, const struct node *node,
                           int first) {
    return (uint64_t)input(activation, node, first + 1).bits << 32 |
           (uint32_t)input(activation, node, first).bits;
}

static bool compute(const struct activation *activation, const struct node *node, int32_t *result) {
    if (is_float(node)) {
        int32_t words[4] = {0};
        for (int i = 0; i < node->input_count; i++) words[i] = input(activation, node, i).bits;
        *result = float_value(node, words);
    } else if (node->operation == IR_FUNNEL) {
        *result = (int32_t)(input_pair(activation, node, 0) >> node->value);
    } else if (node->operation != IR_ALU) {
        uint64_t left = input_pair(activation, node, 0), right = input_pair(activation, node, 2);
        *result = (int32_t)((node->operation == IR_ADD_HIGH ? left + right : left - right) >> 32);
    } else {
        struct value left = input(activation, node, 0);
        struct value right = input(activation, node, node->input_count - 1);
        if (left.object || right.object || (node->function >= ALU_DIV && right.bits == 0))
            return false;
        *result = (int32_t)alu_value(node->function, left.bits, right.bits);
    }
    return true;
}

static bool access_static(struct activation *activation, const struct node *node,
                          struct value *result) {
    struct evaluation *evaluation = activation->evaluation;
    const struct field *field = node->field;
    int word = node->value / 4;
    if (field->owner != evaluation->class) {
        *result = static_value(field, word);
        return is_load(node) && static_is_constant(field);
    }
    struct value *words = map_get(&evaluation->statics, field);
    if (!words) {
        words = map_put(&evaluation->statics, field, g_new(struct value, 2));
        for (int i = 0; i < 2; i++) words[i] = static_value(field, i);
    }
    if (is_store(node)) words[word] = input(activation, node, 0);
    *result = words[word];
    return true;
}

// Others may have changed their objects by the time that the initialiser would have run.
static bool may_access(const struct evaluation *evaluation, const struct image_object *object,
                       const struct node *node) {
    bool is_header = !node->field && !is_element_access(node);
    if (is_header) return node->value == ARRAY_LENGTH;
    if (object->maker == evaluation->class) return true;
    if (is_store(node)) return false;
    bool is_literals_text = !node->field && !object->maker;
    return is_literals_text || (node->field && field_is_constant(object, node->field));
}

static bool access_object(struct activation *activation, const struct node *node,
                          struct value *result) {
    struct image_object *object = input(activation, node, 0).object;
    if (object && !node->field && node->operation == IR_LOAD && node->value == OBJECT_CLASS) {
        result->object = class_info_address(object->class);
        return true;
    }
    if (!object || !may_access(activation->evaluation, object, node)) return false;
    uint32_t offset = node->value;
    if (is_element_access(node)) {
        uint32_t index = input(activation, node, 1).bits;
        if (index >= object->length) return false;
        offset = ARRAY_ELEMENTS + (index << element_shift(object->class)) +
                 (node->function == KIND_LONG_HIGH ? 4 : 0);
    }
    if (is_store(node)) {
        object_write(object, offset, node->function,
                     input(activation, node, node->input_count - 1));
    }
    *result = object_read(object, offset, node->function);
    return true;
}

static bool allocate(struct evaluation *evaluation, struct class *class, uint32_t length,
                     struct value *result) {
    const struct class *reference_class = known(KNOWN_REFERENT)->field->owner;
    if (length > (uint32_t)evaluation->bytes_left || class_is_subtype(class, reference_class))
        return false;
    result->object = image_object_new(class, length);
    result->object->maker = evaluation->class;
    g_ptr_array_add(evaluation->objects, result->object);
    evaluation->bytes_left -= (int)result->object->chunk->bytes->len;
    return evaluation->bytes_left >= 0;
}

static bool call(struct activation *activation, const struct node *node, struct value *result) {
    struct value arguments[MAX_FRAME_SLOTS] = {{0}}, results[2] = {{0}};
    for (int i = 0; i < node->input_count; i++) arguments[i] = input(activation, node, i);
    struct method *callee = node->method;
    if (node->operation == IR_CALL_VIRTUAL) {
        callee =
            arguments[0].object ? class_select_method(arguments[0].object->class, callee) : NULL;
    }
    if (!callee || !evaluate_method(activation->evaluation, callee, arguments, results))
        return false;
    *result = results[0];
    activation->high_result = results[1];
    return true;
}

static bool is_instance(const struct image_object *object, const struct class *class) {
    return object && class_is_subtype(object->class, class);
}

static bool step(struct activation *activation, const struct node *node) {
    struct evaluation *evaluation = activation->evaluation;
    struct value *result = &activation->values[node->id];
    struct value first = node->input_count > 0 ? input(activation, node, 0) : (struct value){0};
    if (is_arithmetic(node)) return compute(activation, node, &result->bits);
    if (is_static_access(node)) return access_static(activation, node, result);
    if (is_load(node) || is_store(node)) return access_object(activation, node, result);
    switch (node->operation) {
    case IR_KEEP: return true;
    case IR_PARAMETER: *result = activation->arguments[node->value]; return true;
    case IR_HIGH_RESULT: *result = activation->high_result; return true;
    case IR_INSTANCE_OF: result->bits = is_instance(first.object, node->class); return true;
    case IR_NULL_CHECK: return first.object != NULL;
    case IR_CAST_CHECK: return !first.object || is_instance(first.object, node->class);
    case IR_STORE_CHECK: {
        const struct image_object *value = input(activation, node, 2).object;
        return first.object && (!value || is_instance(value, first.object->class->component));
    }
    case IR_INIT_CHECK: return node->class == evaluation->class || preset_class(node->class);
    case IR_NEW:
    case IR_NEW_ARRAY: return allocate(evaluation, node->class, first.bits, result);
    case IR_CALL:
    case IR_CALL_VIRTUAL: return call(activation, node, result);
    default: return false;
    }
}

static bool is_taken(const struct activation *activation, const struct node *branch) {
    struct value left = input(activation, branch, 0), right = input(activation, branch, 1);
    switch (branch->function) {
    case IF_EQUAL: return left.bits == right.bits && left.object == right.object;
    case IF_LESS: return left.bits < right.bits;
    case IF_NO_BITS: return (left.bits & right.bits) == 0;
    default:
        return (int64_t)input_pair(activation, branch, 0) <
               (int64_t)input_pair(activation, branch, 2);
    }
}

// Leaves a block that does not return, and gives the phis of the next one their values.
static const struct block *go_on(struct activation *activation, const struct block *block) {
    const struct node *end = block->end;
    int way = end->operation == IR_BRANCH && !is_taken(activation, end);
    if (end->operation == IR_SWITCH) {
        guint index = MIN((uint32_t)input(activation, end, 0).bits, end->cases->len - 1);
        way = g_array_index(end->cases, int, index);
    }
    const struct block *next = successor(block, way);
    struct value arriving[MAX_FRAME_SLOTS];
    int from = block_predecessor_index(next, block), count = 0;
    EACH(struct node, phi, next->phis) arriving[count++] = input(activation, phi, from);
    while (count-- > 0)
        activation->values[((struct node *)next->phis->pdata[count])->id] = arriving[count];
    return next;
}

static bool run(struct activation *activation, const struct block *block, struct value results[2]) {
    for (;; block = go_on(activation, block)) {
        activation->evaluation->steps_left -= (int)block->nodes->len + 1;
        if (activation->evaluation->steps_left < 0) return false;
        EACH(struct node, node, block->nodes) {
            if (!step(activation, node)) return false;
        }
        if (block->end->operation != IR_RETURN) continue;
        for (int i = 0; i < block->end->input_count; i++)
            results[i] = input(activation, block->end, i);
        return true;
    }
}

static const struct graph *graph_of(struct method *method) {
    static struct map graphs;
    struct graph *graph = map_get(&graphs, method);
    if (graph || !method->is_reachable || !method->code) return graph;
    graph = map_put(&graphs, method, translate(method, 0, &(struct map){NULL}));
    if (graph) tidy(graph);
    return graph;
}

bool evaluate_method(struct evaluation *evaluation, struct method *method,
                     const struct value *arguments, struct value results[2]) {
    const struct graph *graph = graph_of(method);
    if (!graph || --evaluation->calls_left < 0) return false;
    g_autofree struct value *values = g_new0(struct value, graph->node_count);
    bool has_finished =
        run(&(struct activation){evaluation, arguments, values, {0}}, graph->entry, results);
    evaluation->calls_left++;
    return has_finished;
}
