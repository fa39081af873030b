// The optimiser's passes. Each takes an analysed graph and leaves one. None knows of barriers.
#ifndef CORTADO_PASSES_H
#define CORTADO_PASSES_H

#include "../ir/ir.h"

// Drops dead code and needless phis, joins blocks and threads jumps.
void tidy(struct graph *graph);

// Simplifies each node, and drops computations and checks that a dominating one has done.
void number_values(struct graph *graph);

// Drops loads of values that are already at hand. If `carries`, what a loop stores is at hand in
// its next turn too.
void remove_redundant_loads(struct graph *graph, bool carries);

// Keeps the fields of objects that never leave the method as values. Says whether there were any.
bool replace_objects_by_fields(struct graph *graph);

// Works a remainder out from the quotient, where both are wanted.
void share_divisions(struct graph *graph);

// Drops stores that are overwritten unseen, or put zero into a new object.
void remove_dead_stores(struct graph *graph);

// Joins synchronized blocks on one object that follow each other.
void coarsen_locks(struct graph *graph);

// In a program of one thread, drops each lock that no call or loop lies within.
void drop_unseen_locks(struct graph *graph);

// Turns tests that only one class can pass into comparisons. Says whether there were any.
bool compare_classes(struct graph *graph);

// Notes the range of each loop counter that only rises.
void bound_counters(struct graph *graph);

// Turns branches that choose between 0 and 1 into comparisons.
void compute_booleans(struct graph *graph);

// Moves what a loop does not change in front of it.
void hoist_invariants(struct graph *graph);

// Notes the origin of each small loop that repeats a check which it would pass for good once its
// first turn had. Says whether there is any.
bool find_loops_to_peel(const struct graph *graph, struct map *origins);

#endif
