// Which accesses can see which: the Java memory model, as the optimiser needs it.
#ifndef CORTADO_ALIASES_H
#define CORTADO_ALIASES_H

#include "../ir/ir.h"

bool same_location(const struct node *access, const struct node *other);

// Whether a load of what `access` reads or writes can give a different value after `node`.
bool may_change(const struct node *node, const struct node *access);

// Whether the load is harmless at the block's end, even on a way that would not have reached it.
bool is_safe_after(const struct block *block, const struct node *load);

// Whether the node can change anything that a load reads.
static inline bool changes_memory(const struct node *node) {
    return is_store(node) || (node->effects & EFFECT_ACQUIRES);
}

#endif
