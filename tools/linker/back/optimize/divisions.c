// Where a quotient and its remainder are both wanted, one division serves.
#include "../ir/arithmetic.h"
#include "passes.h"

enum { MOST_QUOTIENTS = 64 };

static bool has_quotient(GPtrArray *quotients, const struct node *remainder) {
    EACH(struct node, quotient, quotients) {
        if (quotient->inputs[0] == remainder->inputs[0] &&
            quotient->inputs[1] == remainder->inputs[1] &&
            (block_dominates(quotient->block, remainder->block) ||
             block_dominates(remainder->block, quotient->block)))
            return true;
    }
    return false;
}

// Value numbering then finds that the two divisions are one.
static void divide_instead(struct graph *graph, struct node *remainder) {
    struct node *quotient = node_append(graph->current, node_new(graph, *remainder));
    quotient->function = ALU_DIV;
    struct node *product = alu(graph, ALU_MUL, quotient, remainder->inputs[1]);
    remainder->replacement = alu(graph, ALU_SUB, remainder->inputs[0], product);
}

void share_divisions(struct graph *graph) {
    g_autoptr(GPtrArray) quotients = g_ptr_array_new();
    EACH(struct block, block, graph->blocks) {
        EACH(struct node, node, block->nodes) {
            if (is_alu(node, ALU_DIV) && !is_number(node->inputs[1]) &&
                quotients->len < MOST_QUOTIENTS)
                g_ptr_array_add(quotients, node);
        }
    }
    if (quotients->len == 0) return;
    EACH(struct block, block, graph->blocks) {
        GPtrArray *nodes = block_take_nodes(graph, block);
        EACH(struct node, node, nodes) {
            if (is_alu(node, ALU_REM) && node != block->end->thrower &&
                has_quotient(quotients, node)) {
                divide_instead(graph, node);
            } else {
                node_append(block, node);
            }
        }
    }
}
