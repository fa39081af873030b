// Bounds on loop counters. A counter that cannot be negative is cheaper to divide.
#include "../ir/arithmetic.h"
#include "../ir/branches.h"
#include "passes.h"

// The largest value that `counter` can have in `block`, going by the loop's tests on the way there.
static int64_t ceiling_in(const struct block *block, const struct node *counter) {
    int64_t ceiling = INT32_MAX;
    for (; block != counter->block; block = block->dominator) {
        const struct node *test = block->dominator->end;
        if (block->predecessors->len != 1 || test->operation != IR_BRANCH) continue;
        if (test->function != IF_LESS) continue;
        bool is_taken = successor(block->dominator, TAKEN) == block;
        if (test->inputs[is_taken ? 0 : 1] != counter) continue;
        ceiling = MIN(ceiling, value_range(test->inputs[is_taken ? 1 : 0]).high - is_taken);
    }
    return ceiling;
}

static void bound_if_rising(const struct loop *loop, struct node *counter) {
    struct range range = {INT32_MAX, INT32_MIN};
    for (int way = 0; way < counter->input_count; way++) {
        const struct node *input = counter->inputs[way];
        const struct block *from = predecessor(loop->header, way);
        if (from == loop->preheader) {
            range.low = value_range(input).low;
            range.high = MAX(range.high, value_range(input).high);
        } else if (is_alu(input, ALU_ADD) && input->inputs[0] == counter &&
                   value_range(input->inputs[1]).low >= 0) {
            int64_t next = ceiling_in(from, counter) + value_range(input->inputs[1]).high;
            range.high = MAX(range.high, next);
        } else if (input != counter) {
            return;
        }
    }
    if (range.high > INT32_MAX) return;
    counter->bounds = range;
    counter->has_bounds = true;
}

void bound_counters(struct graph *graph) {
    EACH(struct loop, loop, graph->loops) {
        EACH(struct node, phi, loop->header->phis) bound_if_rising(loop, phi);
    }
}
