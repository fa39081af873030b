// What is known at a point of a walk down the dominator tree.
#ifndef CORTADO_FACTS_H
#define CORTADO_FACTS_H

#include "../ir/ir.h"

// An operation on some things, such as a null check of an object or a sum of two values.
struct fact {
    enum operation operation;
    int32_t detail;
    const void *things[4];
};

struct facts {
    GHashTable *table;
    GArray *changes;
};

struct facts facts_new(void);
void facts_free(struct facts *facts);

// The node that established the fact, or NULL.
struct node *facts_get(const struct facts *facts, struct fact fact);
void facts_set(struct facts *facts, struct fact fact, struct node *node);

guint facts_mark(const struct facts *facts);
void facts_undo_to(struct facts *facts, guint mark);

#endif
