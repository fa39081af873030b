// Puts the end of a block into its simplest form.
#ifndef CORTADO_BRANCHES_H
#define CORTADO_BRANCHES_H

#include "ir.h"

// The block must be current. An end that can go only one way becomes a goto.
void simplify_end(struct graph *graph, struct block *block);

// Replaces the block's end by a goto to this one of its successors.
void keep_only_successor(struct graph *graph, struct block *block, int index);

// Where both ways of a branch meet, if neither does anything before that; or else NULL.
struct block *join_of_empty_ways(const struct block *block);

// The successor that a branch takes for these operands, or UNDECIDED.
enum { TAKEN, NOT_TAKEN, UNDECIDED };
int branch_outcome(enum condition condition, const struct node *left, const struct node *right);

#endif
