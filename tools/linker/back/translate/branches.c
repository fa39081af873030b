// Translates conditional branches and switches.
#include "../ir/branches.h"

#include "scope.h"

// A table pays once it replaces this many comparisons, if it is not mostly holes.
enum { FEWEST_TABLE_CASES = 4, MOST_ENTRIES_PER_CASE = 4 };

static void jump_from(struct scope *scope, struct block *block, int32_t target) {
    scope->graph->current = block;
    if (block) jump_to(scope, target);
}

// `relation` counts through eq, ne, lt, ge, gt and le, as the opcodes do.
static void translate_if(struct scope *scope, const struct bytecode *bytecode, unsigned relation,
                         struct node *right) {
    struct node *left = pop(scope);
    struct ways ways = relation < 2   ? emit_branch(scope, IF_EQUAL, left, right)
                       : relation < 4 ? emit_branch(scope, IF_LESS, left, right)
                                      : emit_branch(scope, IF_LESS, right, left);
    bool is_negated = relation % 2;
    jump_from(scope, is_negated ? ways.if_false : ways.if_true, bytecode->target);
    jump_from(scope, is_negated ? ways.if_true : ways.if_false, scope->region->end);
}

// The successor of the switch's block that leads to a target; `targets` has one for each.
static int way_to(struct graph *graph, GArray *targets, int32_t target) {
    for (guint way = 0; way < targets->len; way++) {
        if (g_array_index(targets, int32_t, way) == target) return (int)way;
    }
    g_array_append_val(targets, target);
    block_link(graph->current, block_new(graph));
    return (int)targets->len - 1;
}

static void switch_by_table(struct scope *scope, struct node *key, const struct switch_case *cases,
                            int count, int32_t otherwise) {
    struct graph *graph = scope->graph;
    struct block *block = graph->current;
    int32_t first = cases[0].key > 0 && cases[0].key <= count ? 0 : cases[0].key;
    struct node *index = alu_with(graph, ALU_SUB, key, first);
    GArray *table = graph_new_array(graph, sizeof(int));
    g_autoptr(GArray) targets = g_array_new(false, false, sizeof(int32_t));
    for (int next = 0; next <= count;) {
        bool is_case = next < count && cases[next].key - first == (int32_t)table->len;
        int way = way_to(graph, targets, is_case ? cases[next].target : otherwise);
        g_array_append_val(table, way);
        next += is_case || next == count;
    }
    block_end(graph, block,
              (struct node){IR_SWITCH, .cases = table, .position = scope->position, INPUTS(index)});
    for (guint way = 0; way < targets->len; way++) {
        jump_from(scope, successor(block, (int)way), g_array_index(targets, int32_t, way));
    }
}

static void switch_among(struct scope *scope, struct node *key, const struct switch_case *cases,
                         int count, int32_t otherwise) {
    struct graph *graph = scope->graph;
    if (!graph->current) return;
    if (count == 0) {
        jump_to(scope, otherwise);
    } else if (count < FEWEST_TABLE_CASES || is_number(key)) {
        struct ways ways = emit_branch(scope, IF_EQUAL, key, constant(graph, cases[0].key));
        jump_from(scope, ways.if_true, cases[0].target);
        graph->current = ways.if_false;
        switch_among(scope, key, cases + 1, count - 1, otherwise);
    } else if ((int64_t)cases[count - 1].key - cases[0].key <
               (int64_t)count * MOST_ENTRIES_PER_CASE) {
        switch_by_table(scope, key, cases, count, otherwise);
    } else {
        int half = count / 2;
        struct ways ways = emit_branch(scope, IF_LESS, key, constant(graph, cases[half].key));
        graph->current = ways.if_true;
        switch_among(scope, key, cases, half, otherwise);
        graph->current = ways.if_false;
        switch_among(scope, key, cases + half, count - half, otherwise);
    }
}

bool translate_branch(struct scope *scope, const struct bytecode *bytecode) {
    enum opcode opcode = bytecode->opcode;
    struct node *zero = constant(scope->graph, 0);
    switch (opcode) {
    case OP_IFEQ ... OP_IFLE: translate_if(scope, bytecode, opcode - OP_IFEQ, zero); break;
    case OP_IFNULL:
    case OP_IFNONNULL: translate_if(scope, bytecode, opcode - OP_IFNULL, zero); break;
    case OP_IF_ICMPEQ ... OP_IF_ACMPNE:
        translate_if(scope, bytecode, (opcode - OP_IF_ICMPEQ) % 6, pop(scope));
        break;
    case OP_GOTO:
    case OP_GOTO_W: jump_to(scope, bytecode->target); break;
    case OP_TABLESWITCH:
    case OP_LOOKUPSWITCH:
        switch_among(scope, pop(scope), (const void *)bytecode->cases->data,
                     (int)bytecode->cases->len, bytecode->target);
        break;
    default: return false;
    }
    return true;
}
