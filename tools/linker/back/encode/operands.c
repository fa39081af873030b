#include "operands.h"

#include "../layout/elf_file.h"
#include "../layout/pool.h"

bool opcode_calls_c(enum opcode opcode) {
    enum { HARDWARE, FIRMWARE, LINKER };
    static const uint8_t units[256] = {
#define OPCODE(name, number, effect, unit) [number] = (unit),
#include "opcodes.def"
#undef OPCODE
    };
    return units[opcode] == FIRMWARE;
}

int opcode_float_operation(enum opcode opcode) {
    switch (opcode) {
#define SAME(name)                                                                                 \
    case OP_##name: return FLOAT_##name;
        // clang-format off
    SAME(FADD) SAME(DADD) SAME(FSUB) SAME(DSUB) SAME(FMUL) SAME(DMUL) SAME(FDIV) SAME(DDIV)
    SAME(FCMPL) SAME(DCMPL) SAME(FCMPG) SAME(DCMPG) SAME(I2F) SAME(I2D) SAME(L2F) SAME(L2D)
    SAME(F2I) SAME(D2I) SAME(F2L) SAME(D2L) SAME(F2D) SAME(D2F)
        // clang-format on
#undef SAME
                    default : return -1;
    }
}

const char *opcode_c_function(enum opcode opcode) {
    g_autofree char *name = g_strconcat("native_", opcode_name(opcode), NULL);
    return g_intern_string(name);
}

uint32_t c_call_word(enum opcode opcode, const char *function, uint32_t argument_slots) {
    return opcode | field_put(FIELD_WORDS, argument_slots) |
           field_put(FIELD_FUNCTION, firmware_function(function) / 4);
}

uint32_t field_kind(const struct field *field) {
    char type = field->descriptor[0];
    if (type == 'J' || type == 'D') return KIND_LONG;
    if (type == 'L' || type == '[') return KIND_REFERENCE;
    if (field->access & ACC_STATIC) return KIND_WORD;
    if (type == 'B' || type == 'Z') return KIND_BYTE;
    if (type == 'C') return KIND_CHAR;
    return type == 'S' ? KIND_SHORT : KIND_WORD;
}

uint32_t field_access_word(enum opcode opcode, struct field *field, bool is_volatile) {
    uint32_t offset = field->access & ACC_STATIC ? pool_static(field) : field->offset;
    return opcode | field_put(FIELD_KIND, field_kind(field)) |
           field_put(FIELD_VOLATILE, is_volatile) | field_put(FIELD_OFFSET, offset);
}

int64_t small_constant(const struct bytecode *bytecode) {
    enum opcode opcode = bytecode->opcode;
    if (opcode == OP_ACONST_NULL) return 0;
    if (opcode <= OP_ICONST_5) return (int)opcode - OP_ICONST_0;
    if (opcode <= OP_LCONST_1) return opcode - OP_LCONST_0;
    if (opcode >= OP_BIPUSH) return bytecode->value;
    union {
        float single;
        int32_t single_bits;
        double twice;
        int64_t twice_bits;
    } number;
    if (opcode <= OP_FCONST_2) {
        number.single = (float)(opcode - OP_FCONST_0);
        return number.single_bits;
    }
    number.twice = opcode - OP_DCONST_0;
    return number.twice_bits;
}
