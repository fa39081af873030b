// An interpreter of the IR that gives up at anything that could throw, or be seen from outside.
#ifndef CORTADO_EVALUATE_H
#define CORTADO_EVALUATE_H

#include "preset.h"

struct evaluation {
    struct class *class; // whose initialiser is running
    struct map statics;  // struct value[2], for each field that it has set
    GPtrArray *objects;  // those that it has made
    int steps_left, bytes_left, calls_left;
};

// False if it gave up.
bool evaluate_method(struct evaluation *evaluation, struct method *method,
                     const struct value *arguments, struct value results[2]);

// Tries once. False while that try is still under way.
bool preset_class(struct class *class);

#endif
