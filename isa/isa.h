// The instruction set for C: the tables of this folder as enumerations and constants.
#ifndef CORTADO_ISA_H
#define CORTADO_ISA_H

#include <stdint.h>

#include "isa_constants.h"

enum opcode {
#define OPCODE(name, number, effect, unit) OP_##name = (number),
#include "opcodes.def"
#undef OPCODE
};

// Each value packs the field's lowest bit and its width, so that the functions below fold away.
enum instruction_field {
#define FIELD(name, lowest, width, meaning) FIELD_##name = (lowest) << 8 | (width),
#include "fields.def"
#undef FIELD
};

static inline unsigned field_lowest(enum instruction_field field) { return (unsigned)field >> 8; }
static inline unsigned field_width(enum instruction_field field) { return (unsigned)field & 0xff; }

static inline uint32_t field_get(uint32_t word, enum instruction_field field) {
    return word >> field_lowest(field) & ((1U << field_width(field)) - 1);
}

static inline int32_t field_get_signed(uint32_t word, enum instruction_field field) {
    unsigned unused = 32 - field_width(field);
    return (int32_t)(word << (unused - field_lowest(field))) >> unused;
}

static inline uint32_t field_put(enum instruction_field field, uint32_t value) {
    return (value & ((1U << field_width(field)) - 1)) << field_lowest(field);
}

#endif
