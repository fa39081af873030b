// The optimiser's form of a method: a graph of blocks in static single assignment form.
//
// Every value is one slot, so a long is two values. A block with several successors is the only
// predecessor of each, so there is always a place for the moves that a phi needs.
#ifndef CORTADO_IR_H
#define CORTADO_IR_H

#include "../collections.h"
#include "../encode/assembly.h"
#include "../layout/objects.h"

// Each operation, with its inputs.
#define IR_OPERATIONS(X)                                                                           \
    X(CONSTANT)      /* in no block: `value`, or else an `object` of the image */                  \
    X(LITERAL)       /* a CONSTANT, put into a slot */                                             \
    X(PARAMETER)     /* slot `value` on entry */                                                   \
    X(PHI)           /* one for each predecessor */                                                \
    X(CATCH)         /* the exception, first in its landing */                                     \
    X(COPY)          /* value */                                                                   \
    X(ALU)           /* left, right; or the operand of a unary `function` */                       \
    X(FUNNEL)        /* low, high: shifted right by `value` */                                     \
    X(ADD_HIGH)      /* left low, left high, right low, right high */                              \
    X(SUB_HIGH)      /* the same */                                                                \
    X(FLOAT_LOW)     /* left low, right low: split off a FLOAT at the last */                      \
    X(FLOAT)         /* left, right, of one word or two each: the result's low or only word */     \
    X(FLOAT_HIGH)    /* the same: its high word */                                                 \
    X(LOAD)          /* object, unless the field is static */                                      \
    X(STORE)         /* object, unless the field is static; value */                               \
    X(LOAD_ELEMENT)  /* array, index */                                                            \
    X(STORE_ELEMENT) /* array, index, value */                                                     \
    X(NULL_CHECK)    /* object */                                                                  \
    X(STORE_CHECK)   /* array, index, value; it passes if the array is of exactly `class` */       \
    X(CAST_CHECK)    /* object */                                                                  \
    X(INSTANCE_OF)   /* object */                                                                  \
    X(INIT_CHECK)                                                                                  \
    X(NEW)                                                                                         \
    X(NEW_ARRAY) /* length */                                                                      \
    X(LOCK)      /* object */                                                                      \
    X(UNLOCK)    /* object */                                                                      \
    X(KEEP)      /* object, which is a root until here */                                          \
    X(ACQUIRE)                                                                                     \
    X(RELEASE)                                                                                     \
    X(CALL)         /* arguments */                                                                \
    X(CALL_VIRTUAL) /* arguments */                                                                \
    X(PLAIN)        /* what the plain bytecode `value` pops */                                     \
    X(CALL_C)       /* arguments, in registers from a`value` */                                    \
    X(HIGH_RESULT)  /* the call that it follows */                                                 \
    X(GOTO)                                                                                        \
    X(BRANCH)   /* left, right, or four as for ADD_HIGH: to successor 0 if `condition` holds */    \
    X(SWITCH)   /* index */                                                                        \
    X(TRY)      /* to successor 0, or to 1 if `thrower` has thrown */                              \
    X(RETURN)   /* results */                                                                      \
    X(DEAD_END) /* after a throw */

enum operation {
#define X(name) IR_##name,
    IR_OPERATIONS(X)
#undef X
};

enum condition { IF_EQUAL, IF_LESS, IF_NO_BITS, IF_LESS_LONG };

enum effect {
    EFFECT_THROWS = 1,
    EFFECT_ACQUIRES = 2, // memory may read differently afterwards
    EFFECT_OTHER = 4,    // writes, allocates or orders
};

struct range {
    int64_t low, high;
};

struct node {
    enum operation operation;
    int id;
    struct block *block;
    struct node **inputs;
    int input_count;
    uint8_t effects;  // enum effect
    uint8_t function; // ALU_*, FLOAT_*, KIND_* of an access, or enum condition
    int32_t value;    // also an access's offset, within the static if it is one
    bool has_result, is_reference, is_volatile;
    bool has_barrier; // set only by the barrier stage
    bool is_glued;    // nothing, not even a poll, may come between the previous node and this

    struct field *field;   // NULL for a word of an object's header
    struct method *method; // the callee
    struct class *class;   // what is tested for, initialised or made
    const char *c_function;
    struct image_object *object;
    struct node *thrower;
    GArray *cases; // int: the successor for each index, and last for any other
    const struct source_position *position;

    struct class *type; // a reference's class is this or a subtype; NULL if nothing is known
    GPtrArray *classes; // all that it can have, if the type flow has found them
    bool is_exact_type, is_never_null;
    bool has_bounds;
    struct range bounds; // of a loop's counter

    struct node *replacement;
    int use_count; // after graph_count_uses()
};

struct loop {
    struct block *header, *preheader;
    struct loop *parent;
    GPtrArray *blocks; // in order, inner loops' included
    int depth;
};

struct block {
    int id;
    GPtrArray *phis, *nodes;
    struct node *end;
    GPtrArray *predecessors, *successors;
    const struct source_position *position; // of a loop's header
    const void *origin; // of a loop's header: stands for that loop in the bytecode

    // After graph_analyze():
    int order; // -1 until it is found to be reachable
    struct block *dominator;
    struct loop *loop;
    bool is_cold; // runs only before or after an exception
};

struct graph {
    struct method *method;
    struct block *entry;
    GPtrArray *blocks; // after graph_analyze(): the reachable ones, in reverse postorder
    GPtrArray *loops;  // outer ones first
    int node_count, block_count;
    struct block *current;              // where new nodes go
    struct map numbers, objects;        // the constants
    GPtrArray *memory, *lists, *arrays; // freed with the graph
};

struct graph *graph_new(struct method *method);
void graph_free(struct graph *graph);
void *graph_allocate(struct graph *graph, size_t size);
GPtrArray *graph_new_list(struct graph *graph);
GArray *graph_new_array(struct graph *graph, guint element_size);

#define INPUTS(...)                                                                                \
    .inputs = (struct node *[]){__VA_ARGS__},                                                      \
    .input_count = sizeof((struct node *[]){__VA_ARGS__}) / sizeof(struct node *)

// A copy of the pattern, with an id and inputs of its own.
struct node *node_new(struct graph *graph, struct node pattern);
struct node *node_append(struct block *block, struct node *node);
void node_add_input(struct graph *graph, struct node *node, struct node *input);
struct node *constant(struct graph *graph, int32_t value);
struct node *value_constant(struct graph *graph, struct value value);
// What an instance of the class has at OBJECT_CLASS, and the pattern for loading that from an
// object that is not null.
struct node *class_constant(struct graph *graph, struct class *class);
struct node class_load(struct node **object);
struct node *phi_new(struct graph *graph, struct block *block, bool is_reference);

// Uses of a replaced node are redirected when they are next looked at.
void node_resolve_inputs(struct node *node);
struct node *node_resolved(struct node *node);

struct block *block_new(struct graph *graph);
void block_end(struct graph *graph, struct block *block, struct node pattern);
void block_link(struct block *from, struct block *to);
void block_goto(struct graph *graph, struct block *from, struct block *to);
// Takes the edge away, with its inputs of the phis.
void block_unlink(struct block *from, struct block *to);
int block_predecessor_index(const struct block *block, const struct block *predecessor);
// Makes the block current and empty, for a pass to put back the nodes that it keeps.
GPtrArray *block_take_nodes(struct graph *graph, struct block *block);

// Finds the order, the dominators, the loops and the cold blocks, and drops unreachable blocks.
void graph_analyze(struct graph *graph);
bool block_dominates(const struct block *dominator, const struct block *block);
struct block *common_dominator(struct block *a, struct block *b);
bool loop_contains(const struct loop *loop, const struct block *block);
bool has_invariant_inputs(const struct loop *loop, const struct node *node);

void graph_count_uses(struct graph *graph);
void graph_print(const struct graph *graph, GString *text);

static inline bool is_number(const struct node *node) {
    return node->operation == IR_CONSTANT && !node->object;
}

static inline bool is_value(const struct node *node, int32_t value) {
    return is_number(node) && node->value == value;
}

static inline bool is_alu(const struct node *node, uint8_t function) {
    return node->operation == IR_ALU && node->function == function;
}

static inline bool is_division(const struct node *node) {
    return is_alu(node, ALU_DIV) || is_alu(node, ALU_REM);
}

static inline bool is_allocation(const struct node *node) {
    return node->operation == IR_NEW || node->operation == IR_NEW_ARRAY;
}

static inline bool is_load(const struct node *node) {
    return node->operation == IR_LOAD || node->operation == IR_LOAD_ELEMENT;
}

static inline bool is_store(const struct node *node) {
    return node->operation == IR_STORE || node->operation == IR_STORE_ELEMENT;
}

static inline bool is_element_access(const struct node *node) {
    return node->operation == IR_LOAD_ELEMENT || node->operation == IR_STORE_ELEMENT;
}

static inline bool is_static_access(const struct node *node) {
    return node->field && (node->field->access & ACC_STATIC);
}

static inline bool is_arithmetic(const struct node *node) {
    return node->operation >= IR_ALU && node->operation <= IR_FLOAT_HIGH;
}

static inline bool is_float(const struct node *node) {
    return node->operation >= IR_FLOAT_LOW && node->operation <= IR_FLOAT_HIGH;
}

// Whether the node takes its inputs from the top of the frame, and overwrites all above them.
static inline bool uses_stack(const struct node *node) {
    return node->operation >= IR_CALL && node->operation <= IR_PLAIN;
}

static inline bool reads(const struct node *node, const struct node *value) {
    for (int i = 0; i < node->input_count; i++) {
        if (node->inputs[i] == value) return true;
    }
    return false;
}

static inline struct node *last_node(const struct block *block) {
    return block->nodes->len > 0 ? block->nodes->pdata[block->nodes->len - 1] : NULL;
}

static inline struct node *stored_value(const struct node *store) {
    return store->inputs[store->input_count - 1];
}

static inline struct block *successor(const struct block *block, int index) {
    return block->successors->pdata[index];
}

static inline struct block *predecessor(const struct block *block, int index) {
    return block->predecessors->pdata[index];
}

static inline int loop_depth(const struct block *block) {
    return block->loop ? block->loop->depth : 0;
}

#endif
