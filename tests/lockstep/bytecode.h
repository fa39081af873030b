// What the parts of the bytecode generator share. Random code stays inside the memory because
// every slot and field has a fixed type, and all objects have the same layout.
#ifndef CORTADO_LOCKSTEP_BYTECODE_H
#define CORTADO_LOCKSTEP_BYTECODE_H

#include "generate.h"

enum type {
    OBJECT,
    VALUES,     // an array of 8-byte elements, so that every kind of access fits
    REFERENCES, // an array of objects
    REFERENCE_TYPES
};

// The frame of a generated method. Each takes an object and a recursion count.
enum {
    SLOT_RECEIVER,
    SLOT_RECURSION,
    SLOT_INTS,
    INT_SLOTS = 6,
    SLOT_REFERENCES = SLOT_INTS + INT_SLOTS,                 // two of each type
    SLOT_SAFE_ARRAY = SLOT_REFERENCES + 2 * REFERENCE_TYPES, // VALUES, never null
    SLOT_COUNTERS,
    LOOP_NESTING = 2,
    FIXED_SLOTS = SLOT_COUNTERS + LOOP_NESTING,
    OPERAND_SLOTS = 24,
    ARGUMENT_SLOTS = 2,
};

// An object has primitive fields, and then one reference of each type. So have the statics.
enum {
    PRIMITIVE_BYTES = 24,
    REFERENCE_FIELDS = OBJECT_FIELDS + PRIMITIVE_BYTES,
    OBJECT_BYTES = 48
};

enum { CLASSES = 4, TYPE_ROWS = 3, ARRAY_ITEMS = 16, CONSTANTS = 8, NATIVES = 16 };

// The pool, by address.
enum {
    POOL_STATICS = POOL_BASE,
    POOL_FLAGS = POOL_STATICS + OBJECT_BYTES,    // for initcheck
    POOL_CLASSES = POOL_FLAGS + 2 * MAX_CORES,   // each with a size
    POOL_CONSTANTS = POOL_CLASSES + 8 * CLASSES, // references of each type in turn
};

// Method n returns n % 3 words. Those below LEAF_METHODS call none, and fill the virtual tables.
enum { TINY_METHODS = 9, LEAF_METHODS = 18, VIRTUAL_METHODS = 6, FIRST_VIRTUAL_INDEX = 1 };

#define PUT(field, value) field_put(FIELD_##field, value)

void bytecode(enum opcode opcode, uint32_t operands);

// `field` counts the words to the label.
void bytecode_to(enum opcode opcode, uint32_t operands, enum instruction_field field,
                 unsigned label);
void call_method(enum opcode opcode, uint32_t operands, unsigned number);
void call_native(unsigned words);

unsigned int_slot(void);
unsigned long_slot(void);
unsigned reference_slot(enum type type);
uint32_t type_test(void);
uint32_t class_description(void);
uint32_t primitive_offset(unsigned kind);
uint32_t constant_address(enum type type);

// plain_stream.c. A statement leaves the operand stack as it was.
void push_int(unsigned nesting);
void push_reference(enum type type, unsigned nesting);
void plain_branch(unsigned label);
void plain_statement(void);

// folded_stream.c
void folded_branch(unsigned label);
void folded_statement(void);

#endif
