// What a method's frame holds before each of its bytecodes.
#ifndef CORTADO_FRAMES_H
#define CORTADO_FRAMES_H

#include "program.h"
#include "slot_set.h"

struct frame_state {
    struct slot_set references; // slots that hold a reference on every path to here
    struct slot_set live;       // slots that may yet be read
    uint8_t depth;              // the first free slot
    bool is_reached;
};

struct frames {
    uint8_t link_slot; // the locals lie below it, and the operand stack above
    uint8_t size;
    struct frame_state *before; // one for each bytecode
};

const struct frames *method_frames(struct method *method);

// The live references before a bytecode.
struct slot_set frame_roots(const struct frames *frames, int32_t index);

// The handlers that cover a bytecode, or NULL if none does. Equal lists are the same object.
GPtrArray *handlers_covering(const struct method *method, int32_t index);

// The frame with the exception on its stack, before one of the handlers is chosen.
struct frame_state frame_at_landing(const struct frames *frames, GPtrArray *handlers);

// How many slots a load or a store of a local moves.
int local_access_slots(const struct bytecode *bytecode);

// 'A' for each argument slot that holds a reference and 'I' for each other, and their descriptors.
struct argument_slots {
    char kinds[MAX_FRAME_SLOTS + 1];
    const char *descriptors[MAX_FRAME_SLOTS + 1]; // NULL for the receiver
};
void method_argument_slots(const struct method *method, struct argument_slots *slots);
int method_result_slots(const struct method *method);

// The lowest slot, from `first_free` up, that a return instruction can take the link from.
int link_slot_from(const struct method *method, int first_free);

// The indices that control can pass to from a bytecode, exceptions apart.
void bytecode_successors(const struct method *method, int32_t index, GArray *successors);

static inline struct bytecode *bytecode_at(const struct method *method, int32_t index) {
    return &g_array_index(method->code, struct bytecode, index);
}

static inline bool handler_covers(const struct handler *handler, int32_t index) {
    return handler->start <= index && index < handler->end;
}

static inline bool opcode_loads_local(enum opcode opcode) {
    return opcode >= OP_ILOAD && opcode <= OP_ALOAD_3;
}

static inline bool opcode_stores_local(enum opcode opcode) {
    return opcode >= OP_ISTORE && opcode <= OP_ASTORE_3;
}

static inline bool opcode_returns(enum opcode opcode) {
    return opcode >= OP_IRETURN && opcode <= OP_RETURN;
}

#endif
