// Turns a method's bytecode into IR, and with it that of the methods that it inlines.
#ifndef CORTADO_TRANSLATE_H
#define CORTADO_TRANSLATE_H

#include "../ir/ir.h"

// With any other budget, even 0, a callee that is smaller than its call is inlined.
enum { NO_INLINING = INT_MIN };

// `inline_budget` is the most bytecodes to take in from methods that are not tiny.
// `peeled` has the `origin` of each loop whose first turn is to be written out in front of it.
// NULL if the method's loops are so tangled that it is better left plain.
struct graph *translate(struct method *method, int inline_budget, const struct map *peeled);

#endif
