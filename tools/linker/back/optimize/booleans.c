// A branch that only chooses between 0 and 1 becomes a comparison, which is never mispredicted.
#include "../ir/arithmetic.h"
#include "../ir/branches.h"
#include "passes.h"

// 1 if the branch is taken and 0 if not, or the reverse.
static struct node *outcome_of(struct graph *graph, const struct node *branch, bool is_reversed) {
    struct node *left = branch->inputs[0], *right = branch->inputs[1];
    if (branch->function == IF_LESS) {
        return alu_with(graph, ALU_XOR, alu(graph, ALU_LESS, left, right), is_reversed);
    }
    struct node *bits = alu(graph, branch->function == IF_EQUAL ? ALU_XOR : ALU_AND, left, right);
    return alu_with(graph, ALU_XOR, alu_with(graph, ALU_BELOW, bits, 1), is_reversed);
}

static void compare_instead(struct graph *graph, struct block *block) {
    const struct node *branch = block->end;
    if (branch->operation != IR_BRANCH || branch->function == IF_LESS_LONG) return;
    // The difference of two references would be wrong once the collector had moved one of them.
    if (branch->inputs[0]->is_reference && !is_value(branch->inputs[1], 0)) return;
    if (branch->inputs[1]->is_reference) return;
    struct block *taken = successor(block, TAKEN), *other = successor(block, NOT_TAKEN);
    const struct block *join = join_of_empty_ways(block);
    if (!join || join->phis->len != 1) return;

    struct node **inputs = ((struct node *)join->phis->pdata[0])->inputs;
    struct node **if_taken = &inputs[block_predecessor_index(join, taken)];
    const struct node *if_not = inputs[block_predecessor_index(join, other)];
    bool is_reversed = is_value(*if_taken, 0);
    if (!is_value(*if_taken, !is_reversed) || !is_value(if_not, is_reversed)) return;
    graph->current = block;
    *if_taken = outcome_of(graph, branch, is_reversed);
    keep_only_successor(graph, block, TAKEN);
}

void compute_booleans(struct graph *graph) {
    EACH(struct block, block, graph->blocks) compare_instead(graph, block);
    graph_analyze(graph);
}
