// The folded bytecodes, which name their slots.
#include "arithmetic.h"
#include "float_instructions.h"
#include "java.h"
#include "window.h"

static uint32_t operand_c(struct core *core, uint32_t word) {
    if (field_get(word, FIELD_C_IS_LITERAL)) return field_get_signed(word, FIELD_C);
    return *slot(core, field_get(word, FIELD_C));
}

// An odd condition is the opposite of the even one before it.
static bool compare(uint32_t word, int32_t a, int32_t b) {
    unsigned condition = field_get(word, FIELD_CONDITION);
    return (condition < 2 ? a == b : a < b) != condition % 2;
}

static bool compare_wide(const struct core *core, uint32_t word, uint32_t a, uint32_t b) {
    unsigned condition = field_get(word, FIELD_CONDITION);
    bool is_less = condition < 2 ? a < b : (int64_t)(int32_t)a - (int32_t)b - core->carry < 0;
    return is_less != condition % 2;
}

static void branch_if(struct core *core, uint32_t word, bool taken) {
    branch(core, taken, field_get_signed(word, FIELD_DISTANCE));
}

static struct place field(struct core *core, uint32_t word, uint32_t object, bool is_volatile) {
    return (struct place){non_null(core, object) + field_get(word, FIELD_F_OFFSET),
                          field_get(word, FIELD_F_KIND), is_volatile, object};
}

static uint32_t pool_address(uint32_t word) {
    return POOL_BASE + 4 * field_get(word, FIELD_F_POOL_INDEX);
}

static struct place static_field(uint32_t word) {
    return (struct place){pool_address(word),
                          field_get(word, FIELD_F_REFERENCE) ? KIND_REFERENCE : KIND_WORD,
                          field_get(word, FIELD_F_VOLATILE), 0};
}

static struct place checked_element(struct core *core, uint32_t word, uint32_t array) {
    uint32_t index = operand_c(core, word);
    if (!field_get(word, FIELD_F_IN_BOUNDS)) check_bounds(core, array, index);
    struct place place = element(array, index, field_get(word, FIELD_F_ELEMENT_KIND));
    if (place.kind == KIND_LONG_HIGH) place.address += 4;
    if (place.kind >= KIND_LONG) place.kind = KIND_WORD;
    return place;
}

static void invoke(struct core *core, uint32_t word, uint32_t target) {
    core->depth = field_get(word, FIELD_A);
    call(core, target);
}

static uint32_t *argument_register(struct core *core, uint32_t word) {
    return &core->file.registers[REG_ARGUMENT + field_get(word, FIELD_F_REGISTER)];
}

void execute_folded(struct core *core, uint32_t word) {
    enum opcode opcode = field_get(word, FIELD_OPCODE);
    uint32_t *a = slot(core, field_get(word, FIELD_A));
    uint32_t b = *slot(core, field_get(word, FIELD_B));
    int32_t literal8 = field_get_signed(word, FIELD_LITERAL8);
    int32_t literal12 = field_get_signed(word, FIELD_LITERAL12);
    switch (opcode) {
    case OP_F_ALU: *a = alu(core, field_get(word, FIELD_ALU), b, operand_c(core, word)); break;
    case OP_F_ADDI: *a = b + literal12; break;
    case OP_F_ANDI: *a = b & literal12; break;
    case OP_F_ORI: *a = b | literal12; break;
    case OP_F_XORI: *a = b ^ literal12; break;
    case OP_F_MULI: *a = b * literal12; break;
    case OP_F_CONST: *a = field_get_signed(word, FIELD_LITERAL18); break;
    case OP_F_FUNNEL:
        *a = ((uint64_t)operand_c(core, word) << 32 | b) >> field_get(word, FIELD_ALU);
        break;

    case OP_F_FLOAT_LOW: give_lower_words(core, b, operand_c(core, word)); break;
    case OP_F_FLOAT:
        *a = operate_on_floats(core, field_get(word, FIELD_ALU), b, operand_c(core, word));
        break;
    case OP_F_FLOAT_HIGH: *a = core->float_high; break;

    case OP_F_IF: branch_if(core, word, compare(word, (int32_t)*a, (int32_t)b)); break;
    case OP_F_IFWIDE: branch_if(core, word, compare_wide(core, word, *a, b)); break;
    case OP_F_IFEQI: branch_if(core, word, (int32_t)*a == literal8); break;
    case OP_F_IFNEI: branch_if(core, word, (int32_t)*a != literal8); break;
    case OP_F_IFLTI: branch_if(core, word, (int32_t)*a < literal8); break;
    case OP_F_IFGEI: branch_if(core, word, (int32_t)*a >= literal8); break;
    case OP_F_IFNONE: branch_if(core, word, (*a & literal8) == 0); break;
    case OP_F_IFANY: branch_if(core, word, (*a & literal8) != 0); break;
    case OP_F_SWITCH: switch_on(core, *a, field_get(word, FIELD_LITERAL18)); break;

    case OP_F_GETFIELD: *a = get_value(core, field(core, word, b, false)); break;
    case OP_F_GETVOLATILE: *a = get_value(core, field(core, word, b, true)); break;
    case OP_F_PUTFIELD: put_value(core, field(core, word, b, false), *a); break;
    case OP_F_PUTVOLATILE: put_value(core, field(core, word, b, true), *a); break;
    case OP_F_GETSTATIC: *a = get_value(core, static_field(word)); break;
    case OP_F_PUTSTATIC: put_value(core, static_field(word), *a); break;
    case OP_F_ARRAYLOAD: *a = get_value(core, checked_element(core, word, b)); break;
    case OP_F_ARRAYSTORE: put_value(core, checked_element(core, word, b), *a); break;

    case OP_F_NULLCHECK: non_null(core, *a); break;
    case OP_F_STORECHECK: check_store(core, b, *a); break;
    case OP_F_CHECKCAST: check_cast(core, *a, word); break;
    case OP_F_INSTANCEOF: *a = is_instance(core, *a, word); break;
    case OP_F_NEW: *a = new_object(core, pool_address(word)); break;
    case OP_F_NEWARRAY:
        *a = new_array(core, pool_address(word), field_get(word, FIELD_F_ELEMENT_SHIFT), *a);
        break;
    case OP_F_MONITORENTER: monitor_enter(core, *a); break;
    case OP_F_MONITOREXIT: monitor_exit(core, *a); break;

    case OP_F_INVOKE:
        safepoint(core);
        invoke(core, word, field_get(word, FIELD_METHOD) * GRANULE_BYTES);
        break;
    case OP_F_INVOKEVIRTUAL:
        safepoint(core);
        invoke(core, word, virtual_method(core, b, field_get(word, FIELD_F_VIRTUAL_INDEX)));
        break;
    case OP_F_RETURN:
        safepoint(core);
        leave_frame(core, field_get(word, FIELD_LINK_SLOT), field_get(word, FIELD_F_RESULT_WORDS),
                    (uint64_t)b << 32 | *a);
        break;
    case OP_F_RESULT: *a = *argument_register(core, word); break;
    case OP_F_ARGUMENT: *argument_register(core, word) = *a; break;
    default: trap(core, TRAP_ILLEGAL);
    }
}
