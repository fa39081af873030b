// What the program's own fields, parameters and results really hold. A `List` that is always an
// `ArrayList` needs no virtual calls.
#ifndef CORTADO_TYPE_FLOW_H
#define CORTADO_TYPE_FLOW_H

#include "ir/ir.h"

void trace_type_flow(struct program *program);

// Gives a load, a call or a parameter of `method` the classes that can reach it, if they are few.
void narrow_type(struct node *node, const struct method *method);

#endif
