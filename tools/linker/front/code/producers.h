// Finds which instructions can be reached, and which instruction made each operand. Values are
// followed through locals and copies, and a branch on a constant goes only one way.
#ifndef CORTADO_PRODUCERS_H
#define CORTADO_PRODUCERS_H

#include "dataflow.h"

struct flow *find_producers(const struct method *method);

enum outcome outcome_at(const struct flow *flow, int index);

enum { UNKNOWN_PRODUCER = -1 };

int caught_from_nowhere(const struct flow *flow, const struct handler *handler);

// The instruction that made the slot which lies this deep in the stack; 0 is the top.
int producer_of(const struct flow *flow, int index, int depth);

// These give NULL unless the slot holds such a thing.
const char *string_operand(const struct flow *flow, int index, int depth);
struct class *class_operand(const struct flow *flow, int index, int depth);
bool is_result_of(const struct flow *flow, int producer, const char *class_name, const char *name);

bool int_operand(const struct flow *flow, int index, int depth, int64_t *value);

// The rule that turns this call or this read of a field into a constant, or NULL.
const struct rule *folding_rule(const struct bytecode *bytecode);

#endif
