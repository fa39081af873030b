#include "aliases.h"

#include "../hierarchy.h"

// Instruction selection has a byte loaded without its sign, but from the same place.
static uint8_t stored_kind(const struct node *access) {
    return access->function == KIND_UNSIGNED_BYTE ? KIND_BYTE : access->function;
}

static bool same_sort(const struct node *a, const struct node *b) {
    return is_element_access(a) == is_element_access(b) && a->field == b->field &&
           a->value == b->value && stored_kind(a) == stored_kind(b);
}

bool same_location(const struct node *access, const struct node *other) {
    if (!same_sort(access, other)) return false;
    if (is_static_access(access)) return true;
    return access->inputs[0] == other->inputs[0] &&
           (!is_element_access(access) || access->inputs[1] == other->inputs[1]);
}

// Splits an index into a base, or NULL, and a constant.
static const struct node *index_base(const struct node *index, int32_t *constant) {
    bool is_sum = is_alu(index, ALU_ADD) && is_number(index->inputs[1]);
    *constant = is_number(index) ? index->value : is_sum ? index->inputs[1]->value : 0;
    return is_number(index) ? NULL : is_sum ? index->inputs[0] : index;
}

static bool indices_differ(const struct node *a, const struct node *b) {
    int32_t from_a, from_b;
    return index_base(a, &from_a) == index_base(b, &from_b) && from_a != from_b;
}

static bool may_overlap(const struct node *store, const struct node *access) {
    if (!same_sort(store, access)) return false;
    if (is_static_access(store)) return true;
    const struct node *a = store->inputs[0], *b = access->inputs[0];
    if (a != b && is_allocation(a) && is_allocation(b)) return false;
    return !is_element_access(store) || !indices_differ(store->inputs[1], access->inputs[1]);
}

// A final field may be read before an acquire and used after it (JLS 17.5.2), so only the code that
// sets it counts: its class's initialiser, or a constructor.
static bool may_set_final(const struct node *node, const struct field *field) {
    if (field->access & ACC_STATIC) return node->operation == IR_INIT_CHECK;
    return node->operation == IR_CALL && strcmp(node->method->name, "<init>") == 0;
}

bool may_change(const struct node *node, const struct node *access) {
    if (is_store(node)) return may_overlap(node, access);
    if (!(node->effects & EFFECT_ACQUIRES)) return false;
    if (is_element_access(access)) return true;
    if (!access->field) return false;
    return !field_is_set_once(access->field) || may_set_final(node, access->field);
}

static bool has_place_for(const struct class *class, const struct node *load) {
    if (!class) return false;
    if (load->field) return class_is_subtype(class, load->field->owner);
    return load->value == ARRAY_LENGTH && class->component;
}

// Whether the node, having run, shows that the load's object is there and has that field.
static bool vouches_for(const struct node *node, const struct node *load) {
    const struct node *object = load->inputs[0];
    bool is_access = (is_load(node) || is_store(node)) && !is_static_access(node);
    if ((!is_access && node->operation != IR_NULL_CHECK) || node->inputs[0] != object) return false;
    if (has_place_for(object->type, load)) return true;
    if (node->field) return has_place_for(node->field->owner, load);
    return is_element_access(node) && !load->field && load->value == ARRAY_LENGTH;
}

bool is_safe_after(const struct block *block, const struct node *load) {
    if (is_static_access(load)) return true;
    if (is_element_access(load)) return false;
    if (load->inputs[0]->is_never_null && has_place_for(load->inputs[0]->type, load)) return true;
    for (; block; block = block->dominator) {
        EACH(struct node, node, block->nodes) {
            if (node != block->end->thrower && vouches_for(node, load)) return true;
        }
    }
    return false;
}
