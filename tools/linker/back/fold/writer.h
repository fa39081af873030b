// What the parts that write a block's instructions share.
#ifndef CORTADO_WRITER_H
#define CORTADO_WRITER_H

#include "instructions.h"

struct writer {
    const struct allocation *allocation;
    GArray *body;
    struct instruction next; // all but the word, for the node at hand
    bool has_overflowed;
};

static inline uint32_t slot_of(const struct writer *writer, const struct node *value) {
    return writer->allocation->slot[value->id];
}

// The rest of the node's instructions are glued to this one.
void write_word(struct writer *writer, uint32_t word);

// A move's source is a slot, unless it is a constant.
struct move {
    uint8_t to, from;
    const struct node *constant;
};

struct move move_of(const struct writer *writer, uint32_t to, const struct node *value);
void write_move(struct writer *writer, struct move move);
// The moves take place as if all at once.
void write_moves(struct writer *writer, struct move *moves, int count);

// The one instruction of a node that neither calls nor works in place.
uint32_t node_word(struct writer *writer, const struct node *node);
uint32_t branch_word(const struct writer *writer, const struct node *branch, bool is_opposite);
uint32_t checked_field(struct writer *writer, enum instruction_field field, uint32_t value);
uint32_t pool_index(uint32_t address);

#endif
