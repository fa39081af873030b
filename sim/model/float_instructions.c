#include "float_instructions.h"

#include "floating_point.h"
#include "window.h"

void give_lower_words(struct core *core, uint32_t left, uint32_t right) {
    core->float_left = left;
    core->float_right = right;
}

uint32_t operate_on_floats(struct core *core, unsigned operation, uint32_t left, uint32_t right) {
    uint64_t result = float_operate(operation, (uint64_t)left << 32 | core->float_left,
                                    (uint64_t)right << 32 | core->float_right);
    core->float_high = result >> 32;
    return result;
}

static bool is_wide(char type) { return type == 'J' || type == 'D'; }

static uint64_t pop_operand(struct core *core, char type) {
    return is_wide(type) ? pop_long(core) : (uint64_t)pop(core) << 32;
}

// `effect` is the opcode's, as in "DD:I".
static void operate_on_stack(struct core *core, unsigned operation, const char *effect) {
    bool is_binary = effect[1] != ':';
    uint64_t right = is_binary ? pop_operand(core, effect[1]) : 0;
    uint64_t left = pop_operand(core, effect[0]);
    give_lower_words(core, left, right);
    push(core, operate_on_floats(core, operation, left >> 32, right >> 32));
    if (is_wide(effect[is_binary ? 3 : 2])) push(core, core->float_high);
}

void execute_plain_float(struct core *core, enum opcode opcode) {
    static const char *const effects[256] = {
#define OPCODE(name, number, effect, unit) [number] = (effect),
#include "opcodes.def"
#undef OPCODE
    };
#define SAME(name) [OP_##name] = FLOAT_##name
    static const uint8_t operations[256] = {
        SAME(FADD),  SAME(DADD),  SAME(FSUB),  SAME(DSUB), SAME(FMUL), SAME(DMUL),
        SAME(FDIV),  SAME(DDIV),  SAME(I2F),   SAME(I2D),  SAME(L2F),  SAME(L2D),
        SAME(F2I),   SAME(F2L),   SAME(F2D),   SAME(D2I),  SAME(D2L),  SAME(D2F),
        SAME(FCMPL), SAME(FCMPG), SAME(DCMPL), SAME(DCMPG)};
    operate_on_stack(core, operations[opcode], effects[opcode]);
}
