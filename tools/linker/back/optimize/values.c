// Value numbering: a walk down the dominator tree that remembers what has been done on the way.
#include "../hierarchy.h"
#include "../ir/arithmetic.h"
#include "../ir/branches.h"
#include "../ir/classes.h"
#include "../preset/preset.h"
#include "facts.h"
#include "passes.h"

struct walk {
    struct graph *graph;
    struct facts facts;
    GPtrArray **dominated; // by each block, at its order
};

static struct fact not_null(const struct node *object) {
    return (struct fact){IR_NULL_CHECK, .things = {object}};
}

static struct fact in_bounds(const struct node *array, const struct node *index) {
    return (struct fact){IR_LOAD_ELEMENT, .things = {array, index}};
}

static struct fact is_instance(const struct node *object, const struct class *class) {
    return (struct fact){IR_CAST_CHECK, .things = {object, class}};
}

static struct fact initialized(const struct class *class) {
    return (struct fact){IR_INIT_CHECK, .things = {class}};
}

static struct fact locked(const struct node *object) {
    return (struct fact){IR_LOCK, .things = {object}};
}

static struct fact computed(const struct node *node) {
    struct fact fact = {node->operation, node->value << 8 | node->function, {NULL, node->class}};
    for (int i = 0; i < node->input_count; i++) fact.things[i] = node->inputs[i];
    return fact;
}

static bool holds(const struct walk *walk, struct fact fact) {
    return facts_get(&walk->facts, fact) != NULL;
}

static bool is_not_null(const struct walk *walk, const struct node *object) {
    return object->is_never_null || holds(walk, not_null(object));
}

static bool is_null_or_instance(const struct walk *walk, const struct node *object,
                                struct class *class) {
    return holds(walk, is_instance(object, class)) ||
           !(type_test_outcomes(object, class) & MAY_NOT_FIT);
}

static struct class *likely_type(const struct node *value) {
    for (int i = 0; value->operation == IR_PHI && i < value->input_count; i++) {
        if (value->inputs[i]->type) return value->inputs[i]->type;
    }
    return value->type;
}

// Notes the class of array for which the check would pass, if it cannot be dropped.
static bool store_is_safe(const struct walk *walk, struct node *check) {
    const struct node *array = check->inputs[0], *value = check->inputs[2];
    if (is_value(value, 0)) return true;
    if (value->operation == IR_LOAD_ELEMENT && node_resolved(value->inputs[0]) == array)
        return true;
    struct class *type = likely_type(array), *element = type ? type->component : NULL;
    if (!element || !is_null_or_instance(walk, value, element)) return false;
    check->class = type;
    while (element->component) element = element->component;
    return type == array->type && (array->is_exact_type || class_has_no_subclass(element));
}

// The array's length, if it can be had without a load.
static struct node *length_of(const struct walk *walk, const struct node *array) {
    if (array->operation == IR_NEW_ARRAY) return node_resolved(array->inputs[0]);
    return array->object ? constant(walk->graph, (int32_t)array->object->length) : NULL;
}

static bool is_within(const struct node *length, const struct node *index) {
    struct range range = value_range(index);
    return length && range.low >= 0 && range.high < value_range(length).low;
}

static bool cannot_throw(const struct walk *walk, struct node *node) {
    struct node *first = node->input_count > 0 ? node->inputs[0] : NULL;
    switch (node->operation) {
    case IR_LOAD:
    case IR_STORE:
    case IR_LOCK:
    case IR_NULL_CHECK: return is_not_null(walk, first);
    case IR_UNLOCK: return holds(walk, locked(first));
    case IR_LOAD_ELEMENT:
    case IR_STORE_ELEMENT:
        return holds(walk, in_bounds(first, node->inputs[1])) ||
               is_within(length_of(walk, first), node->inputs[1]);
    case IR_STORE_CHECK: return store_is_safe(walk, node);
    case IR_CAST_CHECK: return is_null_or_instance(walk, first, node->class);
    case IR_INIT_CHECK: return !node->class->initializer || holds(walk, initialized(node->class));
    case IR_ALU: return value_range(node->inputs[1]).low > 0;
    default: return false;
    }
}

// What a load gives whenever it runs, or NULL.
static struct node *unchanging_value(const struct walk *walk, const struct node *load) {
    const struct field *field = load->field;
    if (is_static_access(load)) {
        if (!static_is_constant(field)) return NULL;
        return value_constant(walk->graph, static_value(field, load->value / 4));
    }
    const struct node *base = load->inputs[0];
    if (!field && load->value == OBJECT_CLASS && base->is_exact_type) {
        return class_constant(walk->graph, base->type);
    }
    if (!field) return load->value == ARRAY_LENGTH ? length_of(walk, base) : NULL;
    const struct image_object *object = base->object;
    if (!object || !field_is_constant(object, field)) return NULL;
    return value_constant(walk->graph, object_read(object, load->value, load->function));
}

static struct node *equivalent(struct walk *walk, struct node *node) {
    if (node->operation == IR_LOAD) return unchanging_value(walk, node);
    if (node->operation == IR_INSTANCE_OF) {
        const struct node *object = node->inputs[0];
        if (!(type_test_outcomes(object, node->class) & MAY_FIT)) return constant(walk->graph, 0);
        if (is_not_null(walk, object) && is_null_or_instance(walk, object, node->class)) {
            return constant(walk->graph, 1);
        }
    } else if (is_arithmetic(node)) {
        struct node *simpler = simplify_arithmetic(walk->graph, node);
        if (simpler) return simpler;
    } else {
        return NULL;
    }
    return facts_get(&walk->facts, computed(node));
}

static void learn_initialized(struct walk *walk, const struct class *class, struct node *node) {
    for (; class; class = class->super) facts_set(&walk->facts, initialized(class), node);
}

// What follows from the node's having run without an exception.
static void learn(struct walk *walk, struct node *node) {
    struct facts *facts = &walk->facts;
    enum operation operation = node->operation;
    struct node *first = node->input_count > 0 ? node->inputs[0] : NULL;
    if (is_arithmetic(node) || operation == IR_INSTANCE_OF) facts_set(facts, computed(node), node);
    // A store check tests the index too, but a later round may drop it, so it vouches for nothing.
    if (is_element_access(node)) facts_set(facts, in_bounds(first, node->inputs[1]), node);
    if (operation == IR_CAST_CHECK) facts_set(facts, is_instance(first, node->class), node);
    if (operation == IR_INIT_CHECK) learn_initialized(walk, node->class, node);
    if (operation == IR_LOCK) facts_set(facts, locked(first), node);
    if (operation == IR_UNLOCK) facts_set(facts, locked(first), NULL);
    if (((is_load(node) || is_store(node)) && !is_static_access(node)) || operation == IR_LOCK ||
        operation == IR_NULL_CHECK || operation == IR_CALL_VIRTUAL) {
        facts_set(facts, not_null(first), node);
    }
}

static struct fact went(const struct node *branch, int way) {
    struct fact fact = computed(branch);
    fact.detail += way << 8;
    return fact;
}

// What follows from the way by which a block's only predecessor came to it.
static void learn_from_edge(struct walk *walk, const struct block *block) {
    if (block->predecessors->len != 1) return;
    const struct block *from = predecessor(block, 0);
    struct node *end = from->end;
    int way = successor(from, 0) == block ? TAKEN : NOT_TAKEN;
    if (end->operation == IR_TRY && way == 0) learn(walk, end->thrower);
    if (end->operation != IR_BRANCH) return;
    facts_set(&walk->facts, went(end, way), end);
    if (end->function != IF_EQUAL || !is_value(end->inputs[1], 0) || way == TAKEN) return;
    struct node *tested = end->inputs[0];
    if (tested->operation == IR_INSTANCE_OF) {
        facts_set(&walk->facts, is_instance(tested->inputs[0], tested->class), end);
        tested = tested->inputs[0];
    }
    facts_set(&walk->facts, not_null(tested), end);
}

static void visit_node(struct walk *walk, struct block *block, struct node *node) {
    node_resolve_inputs(node);
    if ((node->effects & EFFECT_THROWS) && cannot_throw(walk, node)) {
        node->effects &= node->operation == IR_INIT_CHECK ? 0 : ~EFFECT_THROWS;
    }
    node->replacement = equivalent(walk, node);
    if (node->replacement) {
        node->effects = 0;
        return;
    }
    node_append(block, node);
    if (node != block->end->thrower || !(node->effects & EFFECT_THROWS)) learn(walk, node);
}

static void visit_end(struct walk *walk, struct block *block) {
    simplify_end(walk->graph, block);
    const struct node *end = block->end;
    if (end->operation != IR_BRANCH) return;
    bool tests_null = end->function == IF_EQUAL && is_value(end->inputs[1], 0);
    if (holds(walk, went(end, TAKEN))) {
        keep_only_successor(walk->graph, block, TAKEN);
    } else if (holds(walk, went(end, NOT_TAKEN)) ||
               (tests_null && is_not_null(walk, end->inputs[0]))) {
        keep_only_successor(walk->graph, block, NOT_TAKEN);
    }
}

static void visit(struct walk *walk, struct block *block) {
    guint mark = facts_mark(&walk->facts);
    learn_from_edge(walk, block);
    GPtrArray *nodes = block_take_nodes(walk->graph, block);
    EACH(struct node, node, nodes) visit_node(walk, block, node);
    visit_end(walk, block);
    EACH(struct block, child, walk->dominated[block->order]) visit(walk, child);
    facts_undo_to(&walk->facts, mark);
}

void number_values(struct graph *graph) {
    struct walk walk = {graph, facts_new(),
                        graph_allocate(graph, graph->blocks->len * sizeof(void *))};
    EACH(struct block, block, graph->blocks) {
        walk.dominated[block->order] = graph_new_list(graph);
        if (block->dominator) g_ptr_array_add(walk.dominated[block->dominator->order], block);
    }
    // Whoever calls a static method or a constructor has seen to its class.
    const struct method *method = graph->method;
    if (method == method->owner->initializer) {
        facts_set(&walk.facts, initialized(method->owner), graph->entry->end);
    } else if (!method->is_hidden &&
               ((method->access & ACC_STATIC) || strcmp(method->name, "<init>") == 0)) {
        learn_initialized(&walk, method->owner, graph->entry->end);
    }
    visit(&walk, graph->entry);
    facts_free(&walk.facts);
    graph_analyze(graph);
}
