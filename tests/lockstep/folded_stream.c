// Random folded bytecode.
#include "bytecode.h"

static uint32_t two_ints(void) { return PUT(A, int_slot()) | PUT(B, int_slot()); }

static uint32_t any_c(void) {
    return one_in(3) ? PUT(C, interesting_word()) | PUT(C_IS_LITERAL, 1) : PUT(C, int_slot());
}

static uint32_t pool_index(uint32_t address) {
    return PUT(F_POOL_INDEX, (address - POOL_BASE) / 4);
}

static void operate(unsigned function) {
    bytecode(OP_F_ALU, two_ints() | any_c() | PUT(ALU, function));
}

static void floating_point(void) {
    struct float_operation operation = any_float_operation();
    if (operation.takes_two_words) bytecode(OP_F_FLOAT_LOW, two_ints() | any_c());
    bytecode(OP_F_FLOAT, two_ints() | any_c() | PUT(ALU, operation.number));
    if (operation.gives_two_words) bytecode(OP_F_FLOAT_HIGH, PUT(A, int_slot()));
}

static void arithmetic(void) {
    static const unsigned slow[] = {ALU_MUL, ALU_MUL_HIGH, ALU_MUL_HIGH_UNSIGNED, ALU_DIV, ALU_REM};
    unsigned low = one_in(2) ? ALU_ADD_LOW : ALU_SUB_LOW;
    switch (below(10)) {
    case 0: operate(PICK(slow)); break;
    case 1:
        operate(low);
        operate(low + 1);
        break;
    case 2: bytecode(OP_F_CONST, PUT(A, int_slot()) | PUT(LITERAL18, interesting_word())); break;
    case 3: bytecode(OP_F_FUNNEL, two_ints() | PUT(C, int_slot()) | PUT(ALU, below(32))); break;
    case 4 ... 6:
        bytecode(OP_F_ADDI + below(OP_F_MULI - OP_F_ADDI + 1),
                 two_ints() | PUT(LITERAL12, interesting_word()));
        break;
    default: operate(below(ALU_I2S + 1)); break;
    }
}

void folded_branch(unsigned label) {
    enum opcode opcode = one_in(3) ? OP_F_IF + below(2) : OP_F_IFEQI + below(6);
    unsigned condition = below(4);
    if (opcode == OP_F_IFWIDE && condition >= 2) operate(ALU_SUB_LOW);
    uint32_t operands = opcode <= OP_F_IFWIDE
                            ? two_ints() | PUT(CONDITION, condition)
                            : PUT(A, int_slot()) | PUT(LITERAL8, interesting_word());
    bytecode_to(opcode, operands, FIELD_DISTANCE, label);
}

static unsigned value_slot(unsigned kind, enum type type) {
    return kind == KIND_REFERENCE ? reference_slot(type) : int_slot();
}

static void access_field(enum type type) {
    unsigned kind = below(KIND_REFERENCE + 1);
    uint32_t offset = kind == KIND_REFERENCE ? REFERENCE_FIELDS + 4 * type : primitive_offset(kind);
    bytecode((one_in(2) ? OP_F_GETFIELD : OP_F_PUTFIELD) + one_in(5),
             PUT(A, value_slot(kind, type)) | PUT(B, reference_slot(OBJECT)) | PUT(F_KIND, kind) |
                 PUT(F_OFFSET, offset));
}

static void access_static(enum type type) {
    unsigned kind = KIND_WORD + below(2);
    uint32_t offset = kind == KIND_REFERENCE ? REFERENCE_FIELDS + 4 * type : primitive_offset(kind);
    bytecode(OP_F_GETSTATIC + below(2),
             PUT(A, value_slot(kind, type)) | PUT(F_REFERENCE, kind == KIND_REFERENCE) |
                 PUT(F_VOLATILE, one_in(5)) | pool_index(POOL_STATICS + offset));
}

static unsigned small_int(void) {
    unsigned slot = int_slot();
    bytecode(OP_F_ANDI,
             PUT(A, slot) | PUT(B, int_slot()) | PUT(LITERAL12, one_in(4) ? ARRAY_ITEMS - 1 : 3));
    return slot;
}

static void access_element(void) {
    unsigned kind = below(KIND_LONG_HIGH + 1);
    bool in_bounds = kind != KIND_REFERENCE && one_in(3);
    unsigned array = in_bounds                ? SLOT_SAFE_ARRAY
                     : kind == KIND_REFERENCE ? reference_slot(REFERENCES)
                                              : reference_slot(VALUES);
    uint32_t index = !in_bounds && one_in(16) ? any_c()
                     : one_in(2)              ? PUT(C, below(ARRAY_ITEMS)) | PUT(C_IS_LITERAL, 1)
                                              : PUT(C, small_int());
    for (unsigned count = 1 + below(2); count > 0; count--) {
        bytecode(count == 1 && one_in(2) ? OP_F_ARRAYLOAD : OP_F_ARRAYSTORE,
                 PUT(A, value_slot(kind, OBJECT)) | PUT(B, array) | index |
                     PUT(F_ELEMENT_KIND, kind) | PUT(F_IN_BOUNDS, in_bounds));
    }
}

static void copy(unsigned to, unsigned from) { bytecode(OP_F_ORI, PUT(A, to) | PUT(B, from)); }

static void test_type(enum type type) {
    unsigned object = reference_slot(type);
    unsigned answer = int_slot();
    switch (below(4)) {
    case 0: bytecode(OP_F_NULLCHECK, PUT(A, object)); break;
    case 1: bytecode(OP_F_CHECKCAST, PUT(A, object) | type_test()); break;
    case 2: bytecode(OP_F_STORECHECK, PUT(A, object) | PUT(B, SLOT_SAFE_ARRAY)); break;
    default:
        copy(answer, object);
        bytecode(OP_F_INSTANCEOF, PUT(A, answer) | type_test());
        break;
    }
}

static void allocate(enum type type) {
    uint32_t description = pool_index(class_description());
    if (type == OBJECT) {
        bytecode(OP_F_NEW, PUT(A, reference_slot(OBJECT)) | description);
    } else if (one_in(4)) { // may fail, and so stays an int
        bytecode(OP_F_NEWARRAY, PUT(A, int_slot()) | description | PUT(F_ELEMENT_SHIFT, below(4)));
    } else {
        unsigned array = small_int();
        bytecode(OP_F_NEWARRAY,
                 PUT(A, array) | description | PUT(F_ELEMENT_SHIFT, type == VALUES ? 3 : 2));
        copy(reference_slot(type), array);
    }
}

static void use_native(void) {
    for (unsigned count = below(4); count > 0; count--) {
        bytecode(OP_F_ARGUMENT, PUT(A, int_slot()) | PUT(F_REGISTER, below(8)));
    }
    if (!one_in(4)) call_native(0);
    bytecode(OP_F_RESULT, PUT(A, int_slot()) | PUT(F_REGISTER, below(8)));
}

void folded_statement(void) {
    enum type type = below(REFERENCE_TYPES);
    switch (below(20)) {
    case 0 ... 2: access_field(type); break;
    case 3: access_static(type); break;
    case 4 ... 6: access_element(); break;
    case 7:
    case 8: test_type(type); break;
    case 9: allocate(type); break;
    case 10: use_native(); break;
    case 11:
        bytecode(OP_F_GETSTATIC, PUT(A, reference_slot(type)) | pool_index(constant_address(type)));
        break;
    case 12: floating_point(); break;
    default: arithmetic(); break;
    }
}
