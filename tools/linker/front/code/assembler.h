// Writes a method's code: from nothing, or in place of the code that it has.
#ifndef CORTADO_ASSEMBLER_H
#define CORTADO_ASSEMBLER_H

#include "front/classes/classes.h"

#define HELPER_CLASS "cortado/runtime/Desugared"

struct assembler {
    struct method *method;
    uint16_t line;
    // While rewriting:
    GArray *old_code;
    int index;  // of the old instruction that is being replaced
    int *moved; // where each old instruction's replacement starts
};

static inline struct bytecode *code_at(const struct method *method, int index) {
    return &g_array_index(method->code, struct bytecode, index);
}

static inline struct handler *handler_at(const struct method *method, unsigned index) {
    return &g_array_index(method->handlers, struct handler, index);
}

static inline struct switch_case *case_at(const struct bytecode *bytecode, unsigned index) {
    return &g_array_index(bytecode->cases, struct switch_case, index);
}

static inline unsigned case_count(const struct bytecode *bytecode) {
    return bytecode->cases ? bytecode->cases->len : 0;
}

static inline bool handler_covers(const struct handler *handler, int index) {
    return handler->start <= index && index < handler->end;
}

static inline bool is_return(enum opcode opcode) {
    return opcode >= OP_IRETURN && opcode <= OP_RETURN;
}

static inline bool is_load(enum opcode opcode) {
    return opcode >= OP_ILOAD && opcode <= OP_ALOAD_3;
}

static inline bool is_store(enum opcode opcode) {
    return opcode >= OP_ISTORE && opcode <= OP_ASTORE_3;
}

const char *opcode_effect(enum opcode opcode); // as isa/opcodes.def writes it
enum opcode return_opcode(char kind);
char local_kind(enum opcode opcode); // of a load, a store or iinc, and otherwise 'V'

struct assembler begin_code(struct method *method);
struct assembler begin_hidden_method(struct class *owner, const char *name, const char *descriptor,
                                     uint16_t access);
struct assembler begin_helper(const char *name, const char *descriptor); // static, in HELPER_CLASS

// In a rewrite, whatever is emitted between two calls of next_to_rewrite() replaces the instruction
// that the first returned. Emitted branches name old instructions, and end_rewrite() moves them.
struct assembler begin_rewrite(struct method *method);
const struct bytecode *next_to_rewrite(struct assembler *assembler);
void end_rewrite(struct assembler *assembler);

int here(const struct assembler *assembler);
void emit_bytecode(struct assembler *assembler, struct bytecode bytecode);
void emit_opcode(struct assembler *assembler, enum opcode opcode);
void emit_jump(struct assembler *assembler, enum opcode opcode, int target);
int emit_forward_jump(struct assembler *assembler, enum opcode opcode);
void land(struct assembler *assembler, int forward_jump);

void emit_constant(struct assembler *assembler, struct constant constant);
// Pushes the long by which Unsafe finds the field: a static's address, or else an offset.
void emit_field_place(struct assembler *assembler, struct field *field);

void emit_number(struct assembler *assembler, char kind, int64_t value); // any reference is null
void emit_string(struct assembler *assembler, const char *text);
void emit_class_literal(struct assembler *assembler, struct class *class);

void emit_load(struct assembler *assembler, char kind, int local);
void emit_store(struct assembler *assembler, char kind, int local);
void emit_return(struct assembler *assembler);
void emit_pop(struct assembler *assembler, int slots);
void emit_with_class(struct assembler *assembler, enum opcode opcode, struct class *class);
void emit_new_array(struct assembler *assembler, struct class *array);
void emit_field(struct assembler *assembler, enum opcode opcode, struct field *field);
void emit_call(struct assembler *assembler, struct method *method);
void emit_call_of(struct assembler *assembler, const char *class_name, const char *name,
                  const char *descriptor);
void emit_throw(struct assembler *assembler, const char *helper); // which makes the exception

// conversions.c: casts, boxes, unboxes or widens the value on top, as a method handle would.
void emit_conversion(struct assembler *assembler, const char *from, const char *to);

// Loads the next parameter of the method, converts it, and advances `local` past it.
void emit_parameter(struct assembler *assembler, int *local, const char *from, const char *to);

// problems.c: what cannot be linked becomes code that throws.
const struct problem *method_problem(const struct method *method);
const struct problem *bytecode_problem(const struct bytecode *bytecode);
void emit_problem(struct assembler *assembler, const struct problem *problem);
const char *problem_thrown_at(const struct method *method, int index); // its message, or NULL

#endif
