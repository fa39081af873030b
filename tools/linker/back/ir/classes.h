// What the closed world says about the class of a reference.
#ifndef CORTADO_IR_CLASSES_H
#define CORTADO_IR_CLASSES_H

#include "ir.h"

// Every class that the value can have, or NULL if there is no telling. It looks at no other node.
GPtrArray *possible_classes(const struct node *value);

// What a type test of the value can find, null apart. Every phi must have all its inputs.
enum { MAY_FIT = 1, MAY_NOT_FIT = 2 };
int type_test_outcomes(const struct node *value, struct class *type);

#endif
