// A boolean, byte, char or short is narrowed when it is returned or stored (JVMS 6.5, ireturn,
// putfield and bastore). This adds the instructions for that where the value may not fit already,
// which in javac's code is seldom.
#include <string.h>

#include "dataflow.h"
#include "types.h"

// A value in this analysis is the set of types that it is sure to fit.
enum { BOOLEAN = 1, BYTE = 2, CHAR = 4, SHORT = 8, EVERY_TYPE = BOOLEAN | BYTE | CHAR | SHORT };

static const struct flow *types; // the verifier's result for the same method

static int types_that_hold_number(int number) {
    return (number == (number & 1) ? BOOLEAN : 0) | (number == (int8_t)number ? BYTE : 0) |
           (number == (uint16_t)number ? CHAR : 0) | (number == (int16_t)number ? SHORT : 0);
}

static int types_that_hold(char type) {
    switch (type) {
    case 'Z': return EVERY_TYPE;
    case 'B': return BYTE | SHORT;
    case 'C': return CHAR;
    case 'S': return SHORT;
    default: return 0;
    }
}

// baload and bastore serve arrays of both types. The array lies under this many operands.
static bool accesses_booleans(int index, int depth) {
    const struct slots *slots = types->before[index];
    return slots && slots->values[slots->size - 1 - depth] == class_type(g_intern_string("[Z"));
}

static int result_of(const struct bytecode *bytecode, int index, int operands) {
    switch (bytecode->opcode) {
    case OP_ICONST_M1 ... OP_ICONST_5:
        return types_that_hold_number((int)bytecode->opcode - OP_ICONST_0);
    case OP_BIPUSH:
    case OP_SIPUSH: return types_that_hold_number(bytecode->value);
    case OP_IAND:
    case OP_IOR:
    case OP_IXOR: return operands;
    case OP_INSTANCEOF: return types_that_hold('Z');
    case OP_BALOAD: return types_that_hold(accesses_booleans(index, 1) ? 'Z' : 'B');
    case OP_I2B: return types_that_hold('B');
    case OP_CALOAD:
    case OP_I2C: return types_that_hold('C');
    case OP_SALOAD:
    case OP_I2S: return types_that_hold('S');
    default: break;
    }
    if (bytecode->field) return types_that_hold(*bytecode->field->descriptor);
    if (!bytecode->method) return 0;
    return types_that_hold(*signature_of(bytecode->method->descriptor)->result);
}

static enum outcome execute(struct flow *flow) {
    const struct bytecode *bytecode = code_at(&flow->method, flow->index);
    if (shuffle_values(flow, bytecode->opcode)) return OUTCOME_EITHER;
    struct stack_effect effect;
    bytecode_stack_effect(bytecode, &effect);
    int operands = EVERY_TYPE;
    for (size_t i = strlen(effect.popped); i > 0; i--) operands &= pop_value(flow);

    int *local = flow->slots->values + bytecode->local;
    if (is_store(bytecode->opcode)) *local = operands;
    if (bytecode->opcode == OP_IINC) *local = 0;
    int result = is_load(bytecode->opcode) ? *local : result_of(bytecode, flow->index, operands);
    for (size_t i = strlen(effect.pushed); i > 0; i--) push_value(flow, result);
    return OUTCOME_EITHER;
}

static int merge(const struct flow *flow G_GNUC_UNUSED, int one, int other) { return one & other; }

static int caught(const struct flow *flow G_GNUC_UNUSED,
                  const struct handler *handler G_GNUC_UNUSED) {
    return 0;
}

// The type that the instruction narrows its top operand to, as a descriptor's first letter.
static char target_type(const struct method *method, const struct bytecode *bytecode, int index) {
    switch (bytecode->opcode) {
    case OP_IRETURN: return *signature_of(method->descriptor)->result;
    case OP_PUTFIELD:
    case OP_PUTSTATIC: return *bytecode->field->descriptor;
    case OP_BASTORE: return accesses_booleans(index, 2) ? 'Z' : 'I';
    default: return 'I';
    }
}

static void emit_narrowing(struct assembler *assembler, char type, int fitted) {
    if (type == 'Z' && !(fitted & BOOLEAN)) {
        emit_opcode(assembler, OP_ICONST_1);
        emit_opcode(assembler, OP_IAND);
    }
    if (type == 'B' && !(fitted & BYTE)) emit_opcode(assembler, OP_I2B);
    if (type == 'C' && !(fitted & CHAR)) emit_opcode(assembler, OP_I2C);
    if (type == 'S' && !(fitted & SHORT)) emit_opcode(assembler, OP_I2S);
}

void add_narrowing(struct method *method, const struct flow *verified) {
    static const struct analysis FITS = {merge, caught, execute};
    types = verified;
    // A caller may pass any int for a narrow parameter, so the locals start as fitting nothing.
    struct flow *flow = new_flow(method, &FITS, MAX_FRAME_SLOTS);
    for (int i = 0; i < method->max_locals; i++) flow->slots->values[i] = 0;
    solve_flow(flow);

    struct assembler assembler = begin_rewrite(method);
    for (const struct bytecode *old; (old = next_to_rewrite(&assembler));) {
        const struct slots *slots = flow->before[assembler.index];
        char type = target_type(method, old, assembler.index);
        if (slots && type != 'I') emit_narrowing(&assembler, type, slots->values[slots->size - 1]);
        emit_bytecode(&assembler, *old);
    }
    end_rewrite(&assembler);
    free_flow(flow);
}
