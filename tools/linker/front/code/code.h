// The steps from a Code attribute to resolved instructions, in the order that they are taken.
#ifndef CORTADO_CODE_H
#define CORTADO_CODE_H

#include "assembler.h"

// Until it is resolved, an instruction that uses the constant pool has the index in `value`, and
// multianewarray has its dimensions in `local`. Returns the attribute's max_stack.
int decode_code(struct method *method);

void inline_subroutines(struct method *method);

// Gives the types before each instruction, for the caller to free.
struct flow *verify_code(const struct method *method, int max_stack);

// Also replaces invokedynamic and multianewarray with calls of hidden methods. The method gets a
// new array of instructions, each at its old index.
void resolve_code(struct method *method);

void add_null_messages(struct method *method, const struct method *unresolved);

void add_narrowing(struct method *method, const struct flow *verified);

void load_code(struct method *method); // all of the above; the JDK is neither verified nor narrowed

void verify_class(const struct class *class); // those of its methods that were never loaded

struct bytecode resolve_call(struct class *caller, enum opcode opcode, struct reference callee);
const char *loaded_type(struct class_file *file, unsigned index); // what ldc pushes
const char *new_array_name(const struct method *method, const struct bytecode *bytecode);

_Noreturn void fail_in_code(const struct method *method, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

#endif
