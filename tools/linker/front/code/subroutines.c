// Removes jsr and ret, with which compilers before Java 6 shared a finally block's code.
//
// Each call of a subroutine gets a whole copy of the method, in which the subroutine's ret is a
// goto. Null stands in for the return address. What no path reaches is left as nop, to be dropped.
#include "code.h"

enum { MAX_INSTRUCTIONS = 1 << 18 };

struct copy {
    struct copy *caller;
    int start;         // of this copy in the new code
    int entry, resume; // the subroutine's first instruction, and the one after its jsr
};

struct place {
    struct copy *copy;
    int index;
};

struct inliner {
    struct method *method;
    struct method original;
    GArray *pending; // struct place
    GByteArray *is_reached;
};

static struct copy *add_copy(struct inliner *inliner, struct copy *caller, int entry, int resume) {
    struct method *method = inliner->method;
    struct copy *copy = g_new(struct copy, 1);
    *copy = (struct copy){caller, (int)method->code->len, entry, resume};
    unsigned length = inliner->original.code->len;
    if (method->code->len + length > MAX_INSTRUCTIONS ||
        method->handlers->len + inliner->original.handlers->len > MAX_INSTRUCTIONS)
        fail_in_code(method, "too large once its subroutines are inlined");

    static const uint8_t NO = false;
    for (unsigned i = 0; i < length; i++) {
        g_array_append_val(method->code, (struct bytecode){.opcode = OP_NOP});
        g_byte_array_append(inliner->is_reached, &NO, 1);
    }
    for (unsigned i = 0; i < inliner->original.handlers->len; i++) {
        struct handler handler = *handler_at(&inliner->original, i);
        handler.start += copy->start;
        handler.end += copy->start;
        handler.target += copy->start;
        g_array_append_val(method->handlers, handler);
    }
    return copy;
}

// Returns the instruction's index in the new code.
static int reach(struct inliner *inliner, struct copy *copy, int index) {
    if (index >= (int)inliner->original.code->len)
        fail_in_code(inliner->method, "execution runs past the end of the code");
    if (!inliner->is_reached->data[copy->start + index]) {
        inliner->is_reached->data[copy->start + index] = true;
        struct place place = {copy, index};
        g_array_append_val(inliner->pending, place);
    }
    return copy->start + index;
}

// A subroutine cannot call itself, so one that seems to has been left by a jump or an exception.
static struct copy *copy_for_call(struct inliner *inliner, struct place jsr, int entry) {
    struct copy *caller = jsr.copy;
    for (struct copy *active = jsr.copy; active->caller; active = active->caller) {
        if (active->entry != entry) continue;
        if (active->resume == jsr.index + 1) return active;
        caller = active->caller;
    }
    return add_copy(inliner, caller, entry, jsr.index + 1);
}

static int return_target(struct inliner *inliner, const struct copy *copy, int local) {
    for (; copy->caller; copy = copy->caller) {
        const struct bytecode *first = code_at(&inliner->original, copy->entry);
        if (!is_store(first->opcode) || first->local == local)
            return reach(inliner, copy->caller, copy->resume);
    }
    fail_in_code(inliner->method, "ret finds no return address in local variable %d", local);
}

// A jsr becomes two instructions, so it jumps to a pair at the end of the code.
static int add_call(struct inliner *inliner, struct place jsr, const struct bytecode *old) {
    int entry = reach(inliner, copy_for_call(inliner, jsr, old->target), old->target);
    struct assembler assembler = {inliner->method, .line = old->line};
    int start = here(&assembler);
    emit_opcode(&assembler, OP_ACONST_NULL);
    emit_jump(&assembler, OP_GOTO, entry);
    g_byte_array_set_size(inliner->is_reached, here(&assembler));
    return start;
}

static void copy_instruction(struct inliner *inliner, struct place place) {
    struct bytecode bytecode = *code_at(&inliner->original, place.index);
    if (bytecode.opcode == OP_JSR || bytecode.opcode == OP_JSR_W) {
        bytecode.target = add_call(inliner, place, &bytecode);
        bytecode.opcode = OP_GOTO;
    } else if (bytecode.opcode == OP_RET) {
        bytecode.target = return_target(inliner, place.copy, bytecode.local);
        bytecode.opcode = OP_GOTO;
    } else if (bytecode_branches(&bytecode)) {
        bytecode.target = reach(inliner, place.copy, bytecode.target);
    }
    if (bytecode.cases) bytecode.cases = g_array_copy(bytecode.cases);
    for (unsigned i = 0; i < case_count(&bytecode); i++)
        case_at(&bytecode, i)->target = reach(inliner, place.copy, case_at(&bytecode, i)->target);
    if (bytecode_falls_through(&bytecode)) reach(inliner, place.copy, place.index + 1);
    for (unsigned i = 0; i < inliner->original.handlers->len; i++) {
        const struct handler *handler = handler_at(&inliner->original, i);
        if (handler_covers(handler, place.index)) reach(inliner, place.copy, handler->target);
    }
    *code_at(inliner->method, place.copy->start + place.index) = bytecode;
}

static bool has_subroutines(const struct method *method) {
    for (int i = 0; i < (int)method->code->len; i++) {
        enum opcode opcode = code_at(method, i)->opcode;
        if (opcode == OP_JSR || opcode == OP_JSR_W || opcode == OP_RET) return true;
    }
    return false;
}

void inline_subroutines(struct method *method) {
    if (!has_subroutines(method)) return;
    g_autoptr(GArray) pending = g_array_new(false, false, sizeof(struct place));
    g_autoptr(GByteArray) is_reached = g_byte_array_new();
    struct inliner inliner = {method, *method, pending, is_reached};
    begin_code(method);
    method->max_locals = inliner.original.max_locals;
    reach(&inliner, add_copy(&inliner, NULL, 0, 0), 0);
    for (unsigned i = 0; i < pending->len; i++)
        copy_instruction(&inliner, g_array_index(pending, struct place, i));
}
