#include "classes.h"

#include "../hierarchy.h"

enum { DEEPEST_LOOK = 3, MOST_PHI_INPUTS = 4 };

GPtrArray *possible_classes(const struct node *value) {
    if (value->is_exact_type) return class_alone(value->type);
    if (value->classes) return value->classes;
    return type_is_proof(value->type) ? all_subtypes(value->type) : NULL;
}

static int outcomes_among(GPtrArray *classes, const struct class *type) {
    if (!classes) return MAY_FIT | MAY_NOT_FIT;
    int outcomes = 0;
    EACH(struct class, class, classes) {
        outcomes |= class_is_subtype(class, type) ? MAY_FIT : MAY_NOT_FIT;
    }
    return outcomes;
}

static int outcomes_within(const struct node *value, struct class *type, int look) {
    if (is_value(value, 0)) return 0;
    if (value->operation == IR_PHI && look > 0 && value->input_count <= MOST_PHI_INPUTS) {
        int outcomes = 0;
        for (int i = 0; i < value->input_count; i++) {
            const struct node *input = node_resolved(value->inputs[i]);
            if (input != value) outcomes |= outcomes_within(input, type, look - 1);
        }
        return outcomes;
    }
    if (type_is_proof(value->type) && class_is_subtype(value->type, type)) return MAY_FIT;
    return outcomes_among(possible_classes(value), type);
}

int type_test_outcomes(const struct node *value, struct class *type) {
    if (type == known(KNOWN_OBJECT_ARRAY)->class->component) return MAY_FIT;
    return outcomes_within(value, type, DEEPEST_LOOK);
}
