// The methods' code, and the tables with which the firmware finds its way around their frames.
#ifndef CORTADO_METHODS_H
#define CORTADO_METHODS_H

#include "../encode/assembly.h"
#include "chunk.h"

// A method is compiled only if something asks for its code, so one that is always inlined is not.
struct chunk *method_code(struct method *method);

// A method that has been asked for and not yet added, or NULL.
struct method *methods_next_wanted(void);
void methods_add(const struct assembly *assembly);

// Every method that has been added, by rising address.
GPtrArray *methods_added(void);
struct chunk *methods_table(void);
// The code must have its addresses.
struct chunk *methods_index(void);

// "java.lang.String.charAt(I)C"
char *method_full_name(const struct method *method);

#endif
