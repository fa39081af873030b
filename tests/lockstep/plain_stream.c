// Random plain bytecode, as expressions on the operand stack.
#include "bytecode.h"

static enum opcode between(enum opcode first, enum opcode last) {
    return first + below(last - first + 1);
}

// Any of the forms of a load or a store; `letter` is the place of its type in "ilfda".
static void access_local(enum opcode first, enum opcode first_short, unsigned letter,
                         unsigned slot) {
    bytecode(one_in(2) ? first + letter : first_short + 4 * letter + below(4), PUT(LOCAL, slot));
}

enum { LETTER_I, LETTER_L, LETTER_F, LETTER_D, LETTER_A };

static void load_local(unsigned letter, unsigned slot) {
    access_local(OP_ILOAD, OP_ILOAD_0, letter, slot);
}

static void store_local(unsigned letter, unsigned slot) {
    access_local(OP_ISTORE, OP_ISTORE_0, letter, slot);
}

static unsigned narrow_letter(void) { return one_in(2) ? LETTER_I : LETTER_F; }
static unsigned wide_letter(void) { return one_in(2) ? LETTER_L : LETTER_D; }

static void push_value(unsigned kind, enum type type, unsigned nesting);

static void access_field(bool is_put, unsigned kind, enum type type, unsigned nesting) {
    bool is_static = one_in(3);
    uint32_t offset = kind == KIND_REFERENCE ? REFERENCE_FIELDS + 4 * type : primitive_offset(kind);
    if (!is_static) push_reference(OBJECT, nesting);
    if (is_put) push_value(kind, type, nesting);
    bytecode((is_static ? OP_GETSTATIC : OP_GETFIELD) + is_put,
             PUT(KIND, kind) | PUT(VOLATILE, one_in(6)) |
                 PUT(OFFSET, offset + (is_static ? POOL_STATICS : 0)));
}

// Usually small, so that it makes a good index or length.
static void push_count(unsigned nesting) {
    if (one_in(3)) {
        bytecode(between(OP_ICONST_0, OP_ICONST_5), 0);
        return;
    }
    push_int(nesting);
    if (one_in(24)) return;
    bytecode(OP_BIPUSH, PUT(OPERAND, one_in(4) ? ARRAY_ITEMS - 1 : 3));
    bytecode(OP_IAND, 0);
}

static void push_array_and_index(enum type type, unsigned nesting) {
    push_reference(type, nesting);
    push_count(nesting);
}

static void push_long(unsigned nesting) {
    static const enum opcode constants[] = {OP_LCONST_0, OP_LCONST_1, OP_DCONST_0, OP_DCONST_1};
    static const enum opcode widening[] = {OP_I2L, OP_I2L, OP_I2D, OP_F2L, OP_F2D};
    static const enum opcode unary[] = {OP_LNEG, OP_DNEG, OP_L2D, OP_D2L};
    static const enum opcode binary[] = {OP_LADD, OP_LSUB, OP_LMUL, OP_LAND, OP_LOR,
                                         OP_LXOR, OP_DADD, OP_DSUB, OP_DMUL, OP_DDIV};
    static const enum opcode shifts[] = {OP_LSHL, OP_LSHR, OP_LUSHR};
    switch (nesting == 0 ? below(4) : 4 + below(9)) {
    case 0: bytecode(PICK(constants), 0); break;
    case 1:
        bytecode(OP_LDC2_W,
                 PUT(KIND, KIND_LONG) | PUT(OFFSET, POOL_STATICS + primitive_offset(KIND_LONG)));
        break;
    case 2 ... 4: load_local(wide_letter(), long_slot()); break;
    case 5: access_field(false, KIND_LONG, OBJECT, nesting - 1); break;
    case 6:
        push_array_and_index(VALUES, nesting - 1);
        bytecode(one_in(2) ? OP_LALOAD : OP_DALOAD, 0);
        break;
    case 7:
        push_int(nesting - 1);
        bytecode(PICK(widening), 0);
        break;
    case 8:
        push_long(nesting - 1);
        bytecode(PICK(unary), 0);
        break;
    case 9:
    case 10:
        push_long(nesting - 1);
        push_int(nesting - 1);
        bytecode(PICK(shifts), 0);
        break;
    default:
        push_long(nesting - 1);
        push_long(nesting - 1);
        bytecode(PICK(binary), 0);
        break;
    }
}

static void push_simple_int(void) {
    switch (below(8)) {
    case 0: bytecode(between(OP_ICONST_M1, OP_ICONST_5), 0); break;
    case 1: bytecode(between(OP_FCONST_0, OP_FCONST_2), 0); break;
    case 2: bytecode(between(OP_BIPUSH, OP_SIPUSH), PUT(OPERAND, interesting_word())); break;
    default: load_local(narrow_letter(), int_slot()); break;
    }
}

void push_int(unsigned nesting) {
    static const enum opcode unary[] = {OP_INEG, OP_FNEG, OP_I2B, OP_I2C, OP_I2S, OP_I2F, OP_F2I};
    static const enum opcode on_floats[] = {OP_FADD, OP_FSUB, OP_FMUL, OP_FDIV, OP_FCMPL, OP_FCMPG};
    static const enum opcode narrowing[] = {OP_L2I, OP_L2I, OP_L2F, OP_D2I, OP_D2F};
    static const enum opcode binary[] = {OP_IADD, OP_ISUB, OP_IMUL, OP_IDIV, OP_IREM,  OP_ISHL,
                                         OP_ISHR, OP_IAND, OP_IOR,  OP_IXOR, OP_IUSHR, OP_IADD};
    static const enum opcode loads[] = {OP_IALOAD, OP_FALOAD, OP_BALOAD, OP_CALOAD, OP_SALOAD};
    if (nesting-- == 0) {
        push_simple_int();
        return;
    }
    switch (below(14)) {
    case 0: push_simple_int(); break;
    case 1:
    case 2: access_field(false, below(KIND_REFERENCE), OBJECT, nesting); break;
    case 3:
    case 4:
        push_array_and_index(VALUES, nesting);
        bytecode(PICK(loads), 0);
        break;
    case 5:
        push_reference(one_in(2) ? VALUES : REFERENCES, nesting);
        bytecode(OP_ARRAYLENGTH, 0);
        break;
    case 6:
        push_reference(below(REFERENCE_TYPES), nesting);
        bytecode(OP_INSTANCEOF, type_test());
        break;
    case 7:
        push_long(nesting);
        bytecode(PICK(narrowing), 0);
        break;
    case 8:
        push_long(nesting);
        push_long(nesting);
        bytecode(one_in(2) ? OP_LCMP : between(OP_DCMPL, OP_DCMPG), 0);
        break;
    case 9:
        push_int(nesting);
        bytecode(PICK(unary), 0);
        break;
    default:
        push_int(nesting);
        push_int(nesting);
        bytecode(one_in(5) ? PICK(on_floats) : PICK(binary), 0);
        break;
    }
}

static void push_new(enum type type, unsigned shift, unsigned nesting) {
    uint32_t description = PUT(OFFSET, class_description());
    if (type == OBJECT) {
        bytecode(OP_NEW, description);
        return;
    }
    push_count(nesting);
    bytecode(type == VALUES ? OP_NEWARRAY : OP_ANEWARRAY, description | PUT(ELEMENT_SHIFT, shift));
}

void push_reference(enum type type, unsigned nesting) {
    switch (nesting == 0 ? 5 + below(7) : below(12)) {
    case 0:
    case 1: access_field(false, KIND_REFERENCE, type, nesting - 1); break;
    case 2: push_new(type, type == VALUES ? 3 : 2, nesting - 1); break;
    case 3:
        push_reference(type, nesting - 1);
        bytecode(OP_CHECKCAST, type_test());
        break;
    case 4:
        if (type == OBJECT) push_array_and_index(REFERENCES, nesting - 1);
        bytecode(type == OBJECT ? OP_AALOAD : OP_ACONST_NULL, 0);
        break;
    case 5 ... 7:
        bytecode(between(OP_LDC, OP_LDC_W),
                 PUT(KIND, KIND_REFERENCE - below(2)) | PUT(OFFSET, constant_address(type)));
        break;
    default: load_local(LETTER_A, reference_slot(type)); break;
    }
}

static void push_value(unsigned kind, enum type type, unsigned nesting) {
    switch (kind) {
    case KIND_REFERENCE: push_reference(type, nesting); break;
    case KIND_LONG: push_long(nesting); break;
    default: push_int(nesting); break;
    }
}

void plain_branch(unsigned label) {
    enum opcode opcode =
        one_in(6) ? between(OP_IFNULL, OP_IFNONNULL) : between(OP_IFEQ, OP_IF_ACMPNE);
    push_int(below(2));
    if (opcode >= OP_IF_ICMPEQ && opcode <= OP_IF_ACMPNE) push_int(below(2));
    bytecode_to(opcode, 0, FIELD_OPERAND, label);
}

static void store_element(unsigned nesting) {
    enum opcode opcode = one_in(4) ? OP_AASTORE : between(OP_IASTORE, OP_SASTORE);
    bool is_wide = opcode == OP_LASTORE || opcode == OP_DASTORE;
    push_array_and_index(opcode == OP_AASTORE ? REFERENCES : VALUES, nesting);
    push_value(opcode == OP_AASTORE ? KIND_REFERENCE
               : is_wide            ? KIND_LONG
                                    : KIND_WORD,
               OBJECT, nesting);
    bytecode(opcode, 0);
}

static void store_ints(unsigned count) {
    for (; count > 0; count--) store_local(narrow_letter(), int_slot());
}

static void shuffle_stack(void) {
    static const int growth[] = {-1, -2, 1, 1, 1, 2, 2, 2, 0}; // from pop to swap
    int depth = 0;
    for (unsigned count = 1 + below(3); count > 0; count--) {
        for (; depth < 4; depth++) push_int(0);
        enum opcode opcode = between(OP_POP, OP_SWAP);
        bytecode(opcode, 0);
        depth += growth[opcode - OP_POP];
    }
    store_ints(depth);
}

static void use_native(void) {
    unsigned arguments = below(9);
    unsigned results = below(3);
    for (unsigned i = 0; i < arguments; i++) push_int(0);
    call_native(arguments);
    if (results > 0) bytecode(OP_RESULT, PUT(WORDS, results));
    store_ints(results);
}

static void check_initialization(void) {
    uint32_t flags = POOL_FLAGS + MAX_CORES * below(2);
    bytecode(OP_INITCHECK, PUT(OFFSET, flags));
    if (!one_in(3)) return;
    bytecode(OP_LCONST_0, 0);
    bytecode(OP_PUTSTATIC, PUT(KIND, KIND_LONG) | PUT(OFFSET, flags));
}

void plain_statement(void) {
    static const enum opcode simple[] = {OP_POLL, OP_POLL, OP_ACQUIRE, OP_JSR, OP_WIDE, 0xff};
    unsigned nesting = below(3);
    enum type type = below(REFERENCE_TYPES);
    switch (below(20)) {
    case 0 ... 2:
        push_long(nesting + 1);
        store_local(wide_letter(), long_slot());
        break;
    case 3:
    case 4:
        push_reference(type, nesting);
        store_local(LETTER_A, reference_slot(type));
        break;
    case 5 ... 7: access_field(true, below(KIND_LONG + 1), type, nesting); break;
    case 8 ... 10: store_element(nesting); break;
    case 11: bytecode(OP_IINC, PUT(LOCAL, int_slot()) | PUT(INCREMENT, interesting_word())); break;
    case 12: shuffle_stack(); break;
    case 13: use_native(); break;
    case 14: bytecode(PICK(simple), 0); break;
    case 15: check_initialization(); break;
    case 16:
        push_new(VALUES, below(4), nesting);
        store_ints(1);
        break;
    default:
        push_int(nesting + 1);
        store_ints(1);
        break;
    }
}
