// The linker's front stages. docs/linker.md describes them.
#ifndef CORTADO_FRONT_H
#define CORTADO_FRONT_H

#include "front/desugar/desugar.h"

// reachability.c: adds the roots, and then all that they lead to.
struct program *begin_program(void);
void use_class(struct class *class);
void instantiate(struct class *class);
void reach_method(struct method *method);
void close_program(void);

// unsupported.c: fails if the user's own code cannot avoid something that is missing.
void check_user_code(const struct program *program);

// dump.c
void dump_program(const struct program *program, const char *folder);

#endif
