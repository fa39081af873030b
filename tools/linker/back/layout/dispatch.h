// Virtual method tables and type tags. In a closed world both can be packed by first fit, so a call
// through an interface, or a test for one, costs what it does for a class.
#ifndef CORTADO_DISPATCH_H
#define CORTADO_DISPATCH_H

#include "chunk.h"

// Where every receiver keeps its implementation of the method, in words from its class_info.
uint32_t virtual_index(struct method *method);

// The class's table, in which unused entries are NULL.
GPtrArray *virtual_methods(struct class *class);

struct type_tag {
    uint8_t row, tag;
};

struct type_tag type_tag(struct class *type);

// The tag as the fields of a checkcast or an instanceof.
uint32_t type_test_operands(struct class *type);

// These hold once every tag has been given out.
uint32_t type_row_count(void);
uint8_t tag_in_row(struct class *class, uint32_t row);
struct chunk *type_test_table(void);

#endif
