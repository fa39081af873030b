// The JVM's bytecodes, and those that the linker adds around them.
#include "arithmetic.h"
#include "data_cache.h"
#include "float_instructions.h"
#include "java.h"
#include "window.h"

#define SIGN_BIT 0x80000000U

// Cases for the int, float and reference forms of a load or a store, and for the two wide ones.
#define LOCAL_FORMS(name)                                                                          \
    case name:                                                                                     \
    case name##_0... name##_3
#define NARROW(access)                                                                             \
    LOCAL_FORMS(OP_I##access) : LOCAL_FORMS(OP_F##access) : LOCAL_FORMS(OP_A##access)
#define WIDE(access) LOCAL_FORMS(OP_L##access) : LOCAL_FORMS(OP_D##access)

static void push_value(struct core *core, unsigned kind, uint64_t value) {
    if (kind == KIND_LONG) {
        push_long(core, value);
    } else {
        push(core, value);
    }
}

static uint64_t pop_value(struct core *core, unsigned kind) {
    return kind == KIND_LONG ? pop_long(core) : pop(core);
}

static void load_long(struct core *core, unsigned local) {
    push_long(core, (uint64_t)*slot(core, local + 1) << 32 | *slot(core, local));
}

static void store_long(struct core *core, unsigned local) {
    uint64_t value = pop_long(core);
    *slot(core, local) = value;
    *slot(core, local + 1) = value >> 32;
}

// Copies the top `count` slots to below the top `count + skip`.
static void duplicate(struct core *core, unsigned count, unsigned skip) {
    uint32_t bottom = core->depth - count - skip;
    for (unsigned i = count + skip; i-- > 0;) {
        *slot(core, bottom + count + i) = *slot(core, bottom + i);
    }
    for (unsigned i = 0; i < count; i++) *slot(core, bottom + i) = *slot(core, core->depth + i);
    core->depth += count;
}

static void swap(struct core *core) {
    uint64_t pair = pop_long(core);
    push_long(core, pair << 32 | pair >> 32);
}

static inline void int_operation(struct core *core, unsigned function) {
    uint32_t right = pop(core);
    push(core, alu(core, function, pop(core), right));
}

static void long_operation(struct core *core, enum opcode opcode) {
    uint64_t right = pop_long(core);
    uint64_t left = pop_long(core);
    switch (opcode) {
    case OP_LADD: push_long(core, left + right); break;
    case OP_LSUB: push_long(core, left - right); break;
    case OP_LMUL: push_long(core, left * right); break;
    case OP_LAND: push_long(core, left & right); break;
    case OP_LOR: push_long(core, left | right); break;
    case OP_LXOR: push_long(core, left ^ right); break;
    default: push(core, (int64_t)left < (int64_t)right ? -1 : left != right); break;
    }
}

static void long_shift(struct core *core, enum opcode opcode) {
    unsigned distance = pop(core) % 64;
    uint64_t value = pop_long(core);
    switch (opcode) {
    case OP_LSHL: push_long(core, value << distance); break;
    case OP_LSHR: push_long(core, (int64_t)value >> distance); break;
    default: push_long(core, value >> distance); break;
    }
}

// `condition` counts from ifeq or from if_icmpeq; the two series have the same order.
static void compare_and_branch(struct core *core, uint32_t word, unsigned condition,
                               uint32_t right) {
    uint32_t left = pop(core);
    bool less = (int32_t)left < (int32_t)right;
    bool equal = left == right;
    const bool holds[] = {equal, !equal, less, !less, !less && !equal, less || equal};
    branch(core, holds[condition], field_get_signed(word, FIELD_OPERAND));
}

// In the order of iaload to saload, and of iastore to sastore.
static const uint8_t ELEMENT_KINDS[] = {KIND_WORD,      KIND_LONG, KIND_WORD, KIND_LONG,
                                        KIND_REFERENCE, KIND_BYTE, KIND_CHAR, KIND_SHORT};

static void load_element(struct core *core, unsigned kind) {
    uint32_t index = pop(core);
    uint32_t array = pop(core);
    check_bounds(core, array, index);
    push_value(core, kind, get_value(core, element(array, index, kind)));
}

static void store_element(struct core *core, unsigned kind) {
    uint64_t value = pop_value(core, kind);
    uint32_t index = pop(core);
    uint32_t array = pop(core);
    check_bounds(core, array, index);
    if (kind == KIND_REFERENCE) check_store(core, array, value);
    put_value(core, element(array, index, kind), value);
}

static struct place field(uint32_t word, uint32_t base) {
    return (struct place){base + field_get(word, FIELD_OFFSET), field_get(word, FIELD_KIND),
                          field_get(word, FIELD_VOLATILE), base};
}

static void get_field(struct core *core, uint32_t word, uint32_t base) {
    push_value(core, field_get(word, FIELD_KIND), get_value(core, field(word, base)));
}

static void put_field(struct core *core, uint32_t word, bool is_static) {
    uint64_t value = pop_value(core, field_get(word, FIELD_KIND));
    put_value(core, field(word, is_static ? 0 : non_null(core, pop(core))), value);
}

static void invoke(struct core *core, uint32_t word, enum opcode opcode) {
    safepoint(core);
    if (opcode == OP_INVOKEVIRTUAL || opcode == OP_INVOKEINTERFACE) {
        uint32_t receiver = peek(core, field_get(word, FIELD_LOCAL));
        call(core, virtual_method(core, receiver, field_get(word, FIELD_VIRTUAL_INDEX)));
        return;
    }
    if (opcode == OP_INVOKESPECIAL) non_null(core, peek(core, field_get(word, FIELD_A)));
    call(core, field_get(word, FIELD_METHOD) * GRANULE_BYTES);
}

static void return_words(struct core *core, uint32_t word, unsigned words) {
    safepoint(core);
    uint64_t result = words == 2 ? pop_long(core) : peek(core, 1);
    leave_frame(core, field_get(word, FIELD_LINK_SLOT), words, result);
}

static void call_firmware(struct core *core, uint32_t word) {
    for (unsigned i = field_get(word, FIELD_WORDS); i-- > 0;) {
        core->file.registers[REG_ARGUMENT + i] = pop(core);
    }
    core->mepc = core->pc;
    core->undefined &= ~UNDEFINED_MEPC;
    call(core, 4 * field_get(word, FIELD_FUNCTION));
    announce(core, EVENT_CALL, core->next_pc);
}

static void push_result(struct core *core, unsigned words) {
    for (unsigned i = 0; i < words; i++) push(core, core->file.registers[REG_ARGUMENT + i]);
}

static void check_initialized(struct core *core, uint32_t flags) {
    uint32_t flag = flags + core->id;
    if (load(core, flag, 1) == 0) trap_with(core, TRAP_INITIALIZE, flag, 0);
    announce(core, EVENT_INITCHECK, flags);
}

static bool is_in_firmware(enum opcode opcode) {
    enum { HARDWARE, FIRMWARE, LINKER };
    static const uint8_t units[256] = {
#define OPCODE(name, number, effect, unit) [number] = (unit),
#include "opcodes.def"
#undef OPCODE
    };
    return units[opcode] == FIRMWARE;
}

// Each of these takes one family of opcodes, and hands the rest on to the one above it.
// clang-format off

static void execute_heap_access(struct core *core, uint32_t word) {
    unsigned opcode = field_get(word, FIELD_OPCODE);
    uint32_t offset = field_get(word, FIELD_OFFSET);
    switch (opcode) {
    case OP_LDC ... OP_LDC2_W:
    case OP_GETSTATIC: get_field(core, word, 0); break;
    case OP_GETFIELD: get_field(core, word, non_null(core, pop(core))); break;
    case OP_PUTSTATIC:
    case OP_PUTFIELD: put_field(core, word, opcode == OP_PUTSTATIC); break;
    case OP_IALOAD ... OP_SALOAD: load_element(core, ELEMENT_KINDS[opcode - OP_IALOAD]); break;
    case OP_IASTORE ... OP_SASTORE: store_element(core, ELEMENT_KINDS[opcode - OP_IASTORE]); break;
    case OP_ARRAYLENGTH: push(core, array_length(core, pop(core))); break;

    case OP_NEW: push(core, new_object(core, offset)); break;
    case OP_NEWARRAY:
    case OP_ANEWARRAY:
        push(core, new_array(core, offset, field_get(word, FIELD_ELEMENT_SHIFT), pop(core)));
        break;
    case OP_CHECKCAST: check_cast(core, peek(core, 1), word); break;
    case OP_INSTANCEOF: push(core, is_instance(core, pop(core), word)); break;
    case OP_INITCHECK: check_initialized(core, offset); break;
    case OP_MONITORENTER: monitor_enter(core, pop(core)); break;
    case OP_MONITOREXIT: monitor_exit(core, pop(core)); break;
    case OP_ACQUIRE: cache_empty(core); break;
    default:
        if (!is_in_firmware(opcode)) trap(core, TRAP_ILLEGAL);
        call_firmware(core, word);
    }
}

static void execute_control_flow(struct core *core, uint32_t word) {
    unsigned opcode = field_get(word, FIELD_OPCODE);
    switch (opcode) {
    case OP_IFEQ ... OP_IFLE: compare_and_branch(core, word, opcode - OP_IFEQ, 0); break;
    case OP_IFNULL:
    case OP_IFNONNULL: compare_and_branch(core, word, opcode - OP_IFNULL, 0); break;
    case OP_IF_ICMPEQ ... OP_IF_ICMPLE:
        compare_and_branch(core, word, opcode - OP_IF_ICMPEQ, pop(core));
        break;
    case OP_IF_ACMPEQ:
    case OP_IF_ACMPNE: compare_and_branch(core, word, opcode - OP_IF_ACMPEQ, pop(core)); break;
    case OP_GOTO:
    case OP_GOTO_W: branch(core, true, field_get_signed(word, FIELD_OPERAND)); break;
    case OP_TABLESWITCH: switch_on(core, pop(core), field_get(word, FIELD_OPERAND)); break;
    case OP_POLL: safepoint(core); break;

    case OP_INVOKEVIRTUAL ... OP_INVOKEINTERFACE: invoke(core, word, opcode); break;
    case OP_ENTER:
        enter_frame(core, field_get(word, FIELD_LOCAL), field_get(word, FIELD_FRAME_SLOTS),
                    field_get(word, FIELD_LINK_SLOT));
        break;
    case OP_RETURN: return_words(core, word, 0); break;
    case OP_IRETURN: case OP_FRETURN: case OP_ARETURN: return_words(core, word, 1); break;
    case OP_LRETURN: case OP_DRETURN: return_words(core, word, 2); break;
    case OP_RESULT: push_result(core, field_get(word, FIELD_WORDS)); break;
    default: execute_heap_access(core, word);
    }
}

static void execute_arithmetic(struct core *core, uint32_t word) {
    unsigned opcode = field_get(word, FIELD_OPCODE);
    switch (opcode) {
    case OP_IADD: int_operation(core, ALU_ADD); break;
    case OP_ISUB: int_operation(core, ALU_SUB); break;
    case OP_IMUL: int_operation(core, ALU_MUL); break;
    case OP_IDIV: int_operation(core, ALU_DIV); break;
    case OP_IREM: int_operation(core, ALU_REM); break;
    case OP_ISHL: int_operation(core, ALU_SHL); break;
    case OP_ISHR: int_operation(core, ALU_SHR); break;
    case OP_IUSHR: int_operation(core, ALU_USHR); break;
    case OP_IAND: int_operation(core, ALU_AND); break;
    case OP_IOR: int_operation(core, ALU_OR); break;
    case OP_IXOR: int_operation(core, ALU_XOR); break;
    case OP_LADD: case OP_LSUB: case OP_LMUL: case OP_LAND: case OP_LOR: case OP_LXOR:
    case OP_LCMP: long_operation(core, opcode); break;
    case OP_LSHL: case OP_LSHR: case OP_LUSHR: long_shift(core, opcode); break;
    case OP_INEG: push(core, -pop(core)); break;
    case OP_LNEG: push_long(core, -pop_long(core)); break;
    case OP_FNEG:
    case OP_DNEG: push(core, pop(core) ^ SIGN_BIT); break;
    case OP_I2L: push_long(core, (int32_t)pop(core)); break;
    case OP_I2B: push(core, (int8_t)pop(core)); break;
    case OP_I2C: push(core, (uint16_t)pop(core)); break;
    case OP_I2S: push(core, (int16_t)pop(core)); break;
    case OP_FADD: case OP_DADD: case OP_FSUB: case OP_DSUB: case OP_FMUL: case OP_DMUL:
    case OP_FDIV: case OP_DDIV: case OP_I2F: case OP_I2D: case OP_L2F ... OP_D2F:
    case OP_FCMPL ... OP_DCMPG: execute_plain_float(core, opcode); break;
    default: execute_control_flow(core, word);
    }
}

void execute_plain(struct core *core, uint32_t word) {
    unsigned opcode = field_get(word, FIELD_OPCODE);
    unsigned local = field_get(word, FIELD_LOCAL);
    switch (opcode) {
    case OP_NOP: break;
    case OP_ACONST_NULL:
    case OP_FCONST_0: push(core, 0); break;
    case OP_ICONST_M1 ... OP_ICONST_5: push(core, opcode - OP_ICONST_0); break;
    case OP_LCONST_0:
    case OP_DCONST_0: push_long(core, 0); break;
    case OP_LCONST_1: push_long(core, 1); break;
    case OP_FCONST_1: push(core, 0x3f800000); break;
    case OP_FCONST_2: push(core, 0x40000000); break;
    case OP_DCONST_1: push_long(core, 0x3ff0000000000000); break;
    case OP_BIPUSH:
    case OP_SIPUSH: push(core, field_get_signed(word, FIELD_OPERAND)); break;

    NARROW(LOAD): push(core, *slot(core, local)); break;
    NARROW(STORE): *slot(core, local) = pop(core); break;
    WIDE(LOAD): load_long(core, local); break;
    WIDE(STORE): store_long(core, local); break;
    case OP_IINC: *slot(core, local) += field_get_signed(word, FIELD_INCREMENT); break;

    case OP_POP:
    case OP_L2I: pop(core); break;
    case OP_POP2: pop_long(core); break;
    case OP_DUP ... OP_DUP_X2: duplicate(core, 1, opcode - OP_DUP); break;
    case OP_DUP2 ... OP_DUP2_X2: duplicate(core, 2, opcode - OP_DUP2); break;
    case OP_SWAP: swap(core); break;
    case OP_SETTOP: core->depth = local; break;
    default: execute_arithmetic(core, word);
    }
}

// clang-format on
