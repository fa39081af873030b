// What the parts of the translator share. It runs the bytecode on nodes in place of values.
#ifndef CORTADO_SCOPE_H
#define CORTADO_SCOPE_H

#include "../ir/arithmetic.h"
#include "regions.h"

struct translation {
    struct graph *graph;
    int inline_budget;
    const struct map *peeled;
    bool has_failed;
};

// One activation: the method itself, or a method inlined into it.
struct scope {
    struct translation *translation;
    struct graph *graph;
    struct scope *caller;
    struct method *method;
    const struct frames *frames;
    const struct regions *regions;

    const struct region *region; // the one being translated
    const struct source_position *position;
    struct node **slots;
    int depth;

    struct arrival *arrivals; // for each region, and last for the return to the caller
};

static inline void push(struct scope *scope, struct node *value) {
    scope->slots[scope->depth++] = value;
}

static inline struct node *pop(struct scope *scope) { return scope->slots[--scope->depth]; }

static inline void push_pair(struct scope *scope, struct pair pair) {
    push(scope, pair.low);
    push(scope, pair.high);
}

static inline struct pair pop_pair(struct scope *scope) {
    scope->depth -= 2;
    return (struct pair){scope->slots[scope->depth], scope->slots[scope->depth + 1]};
}

// Appends a node at the scope's position. If it may throw to a handler, that ends the block.
struct node *emit(struct scope *scope, struct node pattern);

// The same for a node whose inputs are popped, and whose results are pushed.
void emit_on_stack(struct scope *scope, struct node pattern, int popped, int pushed);

void emit_null_check(struct scope *scope, struct node *object);

// These end the current block, and leave none current.
void jump_to(struct scope *scope, int32_t target);
void throw_value(struct scope *scope, struct node *exception);

// Ends the current block with a test. A way that is never taken is NULL.
struct ways {
    struct block *if_true, *if_false;
};
struct ways emit_branch(struct scope *scope, enum condition condition, struct node *left,
                        struct node *right);

// The end of a block, and the values that it passes on.
struct edge {
    struct block *from;
    struct node **slots;
};

// Starts a block where the edges meet, and pushes the callee's result, which each of them has.
void join_results(struct scope *scope, GArray *edges, const struct method *callee);

// Translates a call's callee in place. Afterwards no block is current if it never returns.
void translate_inline(struct scope *caller, struct method *callee);
bool should_inline(const struct scope *caller, struct method *callee);

// An operation of the floating-point unit, which pops and pushes this many slots.
void translate_float(struct scope *scope, uint8_t operation, int popped, int pushed);

// Each of these says whether the bytecode was of its kind.
bool translate_arithmetic(struct scope *scope, const struct bytecode *bytecode);
bool translate_object_access(struct scope *scope, const struct bytecode *bytecode);
bool translate_call(struct scope *scope, const struct bytecode *bytecode);
bool translate_branch(struct scope *scope, const struct bytecode *bytecode);

#endif
