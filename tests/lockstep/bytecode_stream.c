// A random bytecode program: its pool and objects, its methods, and their control flow.
#include "bytecode.h"

enum { MIDDLE_METHODS = LEAF_METHODS + 9, METHODS = MIDDLE_METHODS + 36 };

// The method being generated.
static struct {
    unsigned number, link_slot;
    unsigned callees; // it may call the methods below this
    unsigned loops;   // around the statement being generated
    unsigned folded_percent;
} method;

void bytecode(enum opcode opcode, uint32_t operands) { emit(".word 0x%08x", opcode | operands); }

void bytecode_to(enum opcode opcode, uint32_t operands, enum instruction_field field,
                 unsigned label) {
    emit(".word 0x%08x + (((.L%u - .) << %u) & 0xffffffff)", opcode | operands, label,
         field_lowest(field) - 2);
}

void call_method(enum opcode opcode, uint32_t operands, unsigned number) {
    emit(".word 0x%08x + ((method%u - methods + BYTECODE_BASE) / GRANULE_BYTES << %u)",
         opcode | operands, number, field_lowest(FIELD_METHOD));
}

void call_native(unsigned words) {
    static const enum opcode in_firmware[] = {
#define HARDWARE(opcode)
#define LINKER(opcode)
#define FIRMWARE(opcode) opcode,
#define OPCODE(name, number, effect, unit) unit(OP_##name)
#include "opcodes.def"
    };
    emit(".word 0x%08x + ((native%u - firmware) / 4 << %u)", PICK(in_firmware) | PUT(WORDS, words),
         below(NATIVES), field_lowest(FIELD_FUNCTION));
}

unsigned int_slot(void) {
    unsigned spare = MIN(method.link_slot, FOLDED_SLOTS) - FIXED_SLOTS;
    return spare > 0 && one_in(8) ? FIXED_SLOTS + below(spare) : SLOT_INTS + below(INT_SLOTS);
}

unsigned long_slot(void) {
    unsigned spare = method.link_slot - FIXED_SLOTS;
    return spare > 1 && one_in(4) ? FIXED_SLOTS + below(spare - 1)
                                  : SLOT_INTS + below(INT_SLOTS - 1);
}

unsigned reference_slot(enum type type) {
    return type == OBJECT && one_in(3) ? SLOT_RECEIVER : SLOT_REFERENCES + 2 * type + below(2);
}

uint32_t type_test(void) { return PUT(TYPE_ROW, below(TYPE_ROWS)) | PUT(TYPE_TAG, 1 + one_in(8)); }
uint32_t class_description(void) { return POOL_CLASSES + 8 * below(CLASSES); }

uint32_t primitive_offset(unsigned kind) {
    unsigned bytes = kind == KIND_LONG ? 8 : 1U << kind / 2;
    return OBJECT_FIELDS + (below(PRIMITIVE_BYTES) & -bytes);
}

uint32_t constant_address(enum type type) {
    return POOL_CONSTANTS + 4 * (CONSTANTS * type + below(CONSTANTS));
}

static bool choose_folded(void) { return below(100) < method.folded_percent; }
static bool can_fold_calls(void) { return method.link_slot + ARGUMENT_SLOTS + 1 < FOLDED_SLOTS; }

// Where the program goes on after a plain bytecode's trap.
static void landing(void) {
    bytecode(OP_NOP, 0);
    bytecode(OP_SETTOP, PUT(LOCAL, method.link_slot + 1));
}

static void statements(unsigned count, unsigned nesting);

static void branch_around(unsigned nesting) {
    unsigned end = new_label();
    if (choose_folded()) {
        folded_branch(end);
    } else if (one_in(10)) {
        bytecode_to(one_in(2) ? OP_GOTO : OP_GOTO_W, 0, FIELD_OPERAND, end);
    } else {
        plain_branch(end);
    }
    statements(below(3), nesting);
    place_label(end);
}

static void switch_between(unsigned nesting) {
    unsigned cases = below(4);
    unsigned index = int_slot();
    unsigned labels[4];
    if (!one_in(4)) bytecode(OP_F_ANDI, PUT(A, index) | PUT(B, int_slot()) | PUT(LITERAL12, 3));
    if (choose_folded()) {
        bytecode(OP_F_SWITCH, PUT(A, index) | PUT(LITERAL18, cases));
    } else {
        bytecode(OP_ILOAD, PUT(LOCAL, index));
        bytecode(OP_TABLESWITCH, PUT(OPERAND, cases));
    }
    for (unsigned i = 0; i <= cases; i++) {
        labels[i] = new_label();
        bytecode_to(OP_GOTO, 0, FIELD_OPERAND, labels[i]);
    }
    for (unsigned i = 0; i <= cases; i++) {
        place_label(labels[i]);
        statements(below(2), nesting);
    }
}

static void loop(unsigned count, unsigned nesting) {
    unsigned counter = SLOT_COUNTERS + method.loops++;
    unsigned top = new_label();
    bytecode(OP_F_CONST, PUT(A, counter) | PUT(LITERAL18, 2 + below(4)));
    place_label(top);
    statements(count, nesting);
    landing();
    bytecode(OP_IINC, PUT(LOCAL, counter) | PUT(INCREMENT, -1));
    // A folded branch reaches only a short way.
    if (count < 4 && nesting == 0) {
        bytecode_to(OP_F_IFGEI, PUT(A, counter) | PUT(LITERAL8, 1), FIELD_DISTANCE, top);
    } else {
        bytecode(OP_ILOAD, PUT(LOCAL, counter));
        bytecode_to(OP_IFGT, 0, FIELD_OPERAND, top);
    }
    method.loops--;
}

static void monitor(unsigned object, enum opcode plain, enum opcode folded) {
    if (choose_folded()) {
        bytecode(folded, PUT(A, object));
    } else {
        bytecode(OP_ALOAD, PUT(LOCAL, object));
        bytecode(plain, 0);
    }
}

static void synchronize(unsigned nesting) {
    unsigned object = reference_slot(below(REFERENCE_TYPES));
    unsigned times = one_in(8) ? 8 : 1 + below(2); // eight overflow the count
    for (unsigned i = 0; i < times; i++) monitor(object, OP_MONITORENTER, OP_F_MONITORENTER);
    statements(below(2), nesting);
    for (unsigned i = 0; i < times; i++) monitor(object, OP_MONITOREXIT, OP_F_MONITOREXIT);
}

// For a virtual call, `callee` is the table entry. `count` is what the recursion slot gets.
static void plain_call(unsigned callee, bool is_virtual, unsigned count_slot) {
    push_reference(OBJECT, below(2));
    bytecode(OP_ILOAD, PUT(LOCAL, count_slot));
    if (is_virtual) {
        bytecode(one_in(2) ? OP_INVOKEVIRTUAL : OP_INVOKEINTERFACE,
                 PUT(LOCAL, ARGUMENT_SLOTS) | PUT(VIRTUAL_INDEX, FIRST_VIRTUAL_INDEX + callee));
    } else if (one_in(2)) {
        call_method(OP_INVOKESPECIAL, PUT(A, ARGUMENT_SLOTS), callee);
    } else {
        call_method(OP_INVOKESTATIC, 0, callee);
    }
    if (callee % 3 == 1) bytecode(OP_ISTORE, PUT(LOCAL, int_slot()));
    if (callee % 3 == 2) bytecode(OP_LSTORE, PUT(LOCAL, long_slot()));
}

static void folded_call(unsigned callee, bool is_virtual, unsigned count_slot) {
    unsigned first = method.link_slot + 1;
    uint32_t depth = PUT(A, first + ARGUMENT_SLOTS);
    bytecode(OP_F_ADDI, PUT(A, first + 1) | PUT(B, count_slot));
    bytecode(OP_F_ADDI, PUT(A, first) | PUT(B, reference_slot(OBJECT)));
    if (is_virtual) {
        bytecode(OP_F_INVOKEVIRTUAL,
                 depth | PUT(B, first) | PUT(F_VIRTUAL_INDEX, FIRST_VIRTUAL_INDEX + callee));
    } else {
        call_method(OP_F_INVOKE, depth, callee);
    }
    for (unsigned i = 0; i < callee % 3; i++) {
        bytecode(OP_F_ADDI, PUT(A, int_slot()) | PUT(B, first + i));
    }
    landing();
}

static void call(unsigned callee, bool is_virtual, unsigned count_slot) {
    if (can_fold_calls() && choose_folded()) {
        folded_call(callee, is_virtual, count_slot);
    } else {
        plain_call(callee, is_virtual, count_slot);
    }
}

static void call_some_method(void) {
    unsigned count = int_slot();
    bytecode(OP_F_ANDI, PUT(A, count) | PUT(B, int_slot()) | PUT(LITERAL12, 31));
    bool is_virtual = one_in(3);
    call(below(is_virtual ? VIRTUAL_METHODS : method.callees), is_virtual, count);
}

static void statements(unsigned count, unsigned nesting) {
    for (; count > 0; count--) {
        unsigned choice = below(24);
        if (nesting > 0 && choice < 4) {
            branch_around(0);
        } else if (nesting > 0 && choice == 4) {
            switch_between(nesting - 1);
        } else if (nesting > 0 && choice == 5) {
            synchronize(nesting - 1);
        } else if (nesting > 0 && choice == 6 && method.loops < LOOP_NESTING) {
            loop(below(6), nesting - 1);
        } else if (method.callees > 0 && choice == 7) {
            call_some_method();
        } else if (choose_folded()) {
            folded_statement();
        } else {
            plain_statement();
            if (one_in(2)) landing();
        }
    }
}

static void enter(unsigned arguments) {
    emit(".balign GRANULE_BYTES; method%u:", method.number);
    bytecode(OP_ENTER, PUT(LOCAL, arguments) | PUT(LINK_SLOT, method.link_slot) |
                           PUT(FRAME_SLOTS, method.link_slot + 1 + OPERAND_SLOTS));
}

// The result is in slots `low` and `low + 1`.
static void leave(unsigned low) {
    static const enum opcode narrow[] = {OP_IRETURN, OP_FRETURN, OP_ARETURN};
    unsigned words = method.number % 3;
    uint32_t link = PUT(LINK_SLOT, method.link_slot);
    if (one_in(2)) {
        bytecode(OP_F_RETURN, link | PUT(F_RESULT_WORDS, words) | PUT(A, low + below(2)) |
                                  PUT(B, MAX(low + below(2), 1)));
    } else if (words == 0) {
        bytecode(OP_RETURN, link);
    } else {
        bytecode(words == 1 ? OP_ILOAD : OP_LLOAD, PUT(LOCAL, low));
        bytecode(words == 1 ? PICK(narrow) : one_in(2) ? OP_LRETURN : OP_DRETURN, link);
    }
}

static void initialize_slots(void) {
    for (unsigned slot = SLOT_INTS; slot < FIXED_SLOTS; slot++) {
        uint32_t address = POOL_STATICS + primitive_offset(KIND_WORD);
        if (slot >= SLOT_REFERENCES) address = constant_address((slot - SLOT_REFERENCES) / 2 % 3);
        if (slot == SLOT_SAFE_ARRAY) address = constant_address(VALUES);
        if (slot >= SLOT_COUNTERS) {
            bytecode(OP_F_CONST, PUT(A, slot));
        } else {
            bytecode(OP_F_GETSTATIC, PUT(A, slot) | PUT(F_POOL_INDEX, (address - POOL_BASE) / 4));
        }
    }
}

static void recurse(void) {
    unsigned end = new_label();
    statements(below(2), 0);
    landing();
    bytecode(OP_IINC, PUT(LOCAL, SLOT_RECURSION) | PUT(INCREMENT, -1));
    bytecode_to(OP_F_IFLTI, PUT(A, SLOT_RECURSION), FIELD_DISTANCE, end);
    call(method.number, false, SLOT_RECURSION);
    place_label(end);
    statements(below(2), 0);
}

static void generate_method(unsigned number) {
    static const unsigned folded_percents[] = {0, 50, 50, 100};
    enum { HIGHEST_LINK = MAX_FRAME_SLOTS - OPERAND_SLOTS - 1 };
    method.number = number;
    if (number < TINY_METHODS) {
        method.link_slot = ARGUMENT_SLOTS + below(2);
        enter(ARGUMENT_SLOTS);
        leave(0);
        return;
    }
    bool is_large = one_in(3) || number == LEAF_METHODS;
    method.link_slot = is_large ? HIGHEST_LINK - below(150) : FIXED_SLOTS + below(44);
    method.folded_percent = PICK(folded_percents);
    method.callees = number < MIDDLE_METHODS ? 0 : MIDDLE_METHODS;
    enter(ARGUMENT_SLOTS);
    initialize_slots();
    if (number < LEAF_METHODS) {
        statements(below(4), 1);
    } else if (number < MIDDLE_METHODS) {
        recurse();
    } else {
        for (unsigned i = 0; i < 4; i++) loop(4 + below(12), 2);
    }
    landing();
    leave(SLOT_INTS + below(INT_SLOTS - 1));
}

// It has no arguments and no locals, and returns to RISC-V code.
static void generate_main(void) {
    method.number = METHODS;
    method.link_slot = 0;
    enter(0);
    for (unsigned number = 0; number < METHODS; number++) {
        bytecode(OP_LDC, PUT(KIND, KIND_WORD) | PUT(OFFSET, constant_address(OBJECT)));
        bytecode(OP_BIPUSH, PUT(OPERAND, 30));
        call_method(OP_INVOKESTATIC, 0, number);
        landing();
    }
    bytecode(OP_RETURN, 0);
}

static void emit_fields(void) {
    for (unsigned i = 0; i < PRIMITIVE_BYTES; i += 4) emit(".word %u", interesting_word());
    for (unsigned type = 0; type < REFERENCE_TYPES; type++) {
        emit(".word constant%u_%u", type, below(CONSTANTS));
    }
    emit(".balign GRANULE_BYTES");
}

static void emit_constant(enum type type, unsigned number) {
    emit("constant%u_%u: .word class%u, %u", type, number, below(CLASSES),
         number == 0 ? LOCK_INFLATED : 0);
    if (type == OBJECT) {
        emit_fields();
        return;
    }
    emit(".word %u, 0", ARRAY_ITEMS);
    for (unsigned i = 0; i < ARRAY_ITEMS; i++) {
        if (type == VALUES) emit(".word %u, %u", interesting_word(), interesting_word());
        if (type == REFERENCES) emit(".word constant%u_%u", OBJECT, below(CONSTANTS));
    }
}

static void emit_class(unsigned number) {
    emit(".zero %u", GRANULE_BYTES - TYPE_ROWS);
    for (unsigned row = 0; row < TYPE_ROWS; row++) emit(".byte %u", number == row ? 2 : 1);
    emit("class%u: .half %d; .byte 1, 0", number, -1 - (int)below(TYPE_ROWS));
    for (unsigned i = 0; i < VIRTUAL_METHODS; i++) {
        emit(".word method%u", 3 * below(LEAF_METHODS / 3) + i % 3);
    }
    emit(".balign GRANULE_BYTES");
}

static void emit_pool(void) {
    emit(".section .pool, \"aw\"; .zero OBJECT_FIELDS");
    emit_fields();
    emit(".org %u", POOL_CLASSES - POOL_BASE);
    for (unsigned i = 0; i < CLASSES; i++) {
        emit(".word class%u, %u", i, OBJECT_BYTES + GRANULE_BYTES * below(2));
    }
    for (unsigned i = 0; i < REFERENCE_TYPES * CONSTANTS; i++) {
        emit(".word constant%u_%u", i / CONSTANTS, i % CONSTANTS);
    }
    emit(".data; .balign GRANULE_BYTES");
    for (unsigned i = 0; i < CLASSES; i++) emit_class(i);
    for (unsigned i = 0; i < REFERENCE_TYPES * CONSTANTS; i++) {
        emit_constant(i / CONSTANTS, i % CONSTANTS);
    }
}

void generate_bytecode_program(void) {
    for (unsigned i = 0; i < NATIVES; i++) generate_native(i);
    emit("program: call method%u; j finish", METHODS);
    emit_pool();
    emit(".section .methods, \"a\"; methods:");
    for (unsigned number = 0; number < METHODS; number++) generate_method(number);
    generate_main();
}
