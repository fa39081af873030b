// Runs a method's code on abstract values until nothing changes. What a value means is up to the
// analysis: the verifier's are types, and the folder's are the instructions that made them.
#ifndef CORTADO_DATAFLOW_H
#define CORTADO_DATAFLOW_H

#include "code.h"

enum outcome { OUTCOME_EITHER, OUTCOME_TAKEN, OUTCOME_NOT_TAKEN };

// The locals, and then the operand stack.
struct slots {
    bool is_pending;
    int size;
    int values[];
};

struct flow;

struct analysis {
    int (*merge)(const struct flow *flow, int one, int other);
    int (*caught)(const struct flow *flow, const struct handler *handler);
    // Applies the current instruction to `slots`, and says which way it branches.
    enum outcome (*execute)(struct flow *flow);
};

struct flow {
    struct method method;  // as it was when analysed
    struct slots **before; // each instruction; NULL if it cannot be reached
    int max_depth;         // of the operand stack

    const struct analysis *analysis;
    int depth_limit;
    int index; // of the current instruction
    struct slots *slots;
    int first_pending;
    int64_t steps, stored_slots;
};

// Between these two calls, set the locals in `slots` to what they hold on entry.
struct flow *new_flow(const struct method *method, const struct analysis *analysis,
                      int depth_limit);
void solve_flow(struct flow *flow);
void free_flow(struct flow *flow);

void push_value(struct flow *flow, int value);
int pop_value(struct flow *flow);

// Carries out pop, dup, swap or their like, and gives false for any other opcode.
bool shuffle_values(struct flow *flow, enum opcode opcode);

static inline bool is_reached(const struct flow *flow, int index) {
    return flow->before[index] != NULL;
}

#endif
