// Translates constants, arithmetic and conversions.
#include "../encode/operands.h"
#include "../layout/pool.h"
#include "scope.h"

static uint8_t alu_function(enum opcode opcode) {
    switch (opcode) {
    case OP_IADD: return ALU_ADD;
    case OP_ISUB: return ALU_SUB;
    case OP_IMUL: return ALU_MUL;
    case OP_IDIV: return ALU_DIV;
    case OP_IREM: return ALU_REM;
    case OP_INEG: return ALU_NEG;
    case OP_I2B: return ALU_I2B;
    case OP_I2C: return ALU_I2C;
    case OP_I2S: return ALU_I2S;
    default: break;
    }
    // From ishl on, each int opcode has its long one next to it.
    static const uint8_t paired[] = {ALU_SHL, ALU_SHR, ALU_USHR, ALU_AND, ALU_OR, ALU_XOR};
    return paired[(opcode - OP_ISHL) / 2];
}

static void push_constant(struct scope *scope, const struct constant *value) {
    struct graph *graph = scope->graph;
    switch (value->kind) {
    case CONSTANT_WORD: push(scope, constant(graph, (int32_t)value->bits)); break;
    case CONSTANT_DOUBLE_WORD: push_pair(scope, long_constant(graph, value->bits)); break;
    case CONSTANT_STATIC_ADDRESS:
        push(scope, constant(graph, (int32_t)pool_static(value->field)));
        break;
    default: push(scope, value_constant(graph, (struct value){.object = constant_object(value)}));
    }
}

static void push_small_constant(struct scope *scope, const struct bytecode *bytecode) {
    struct stack_effect effect;
    bytecode_stack_effect(bytecode, &effect);
    enum constant_kind kind = strlen(effect.pushed) == 2 ? CONSTANT_DOUBLE_WORD : CONSTANT_WORD;
    push_constant(scope, &(struct constant){kind, .bits = small_constant(bytecode)});
}

// Leaves the bytecode as it is, to the pipeline or the firmware.
static void keep_bytecode(struct scope *scope, const struct bytecode *bytecode, uint8_t effects) {
    struct stack_effect effect;
    bytecode_stack_effect(bytecode, &effect);
    struct node node = {IR_PLAIN, .value = bytecode->opcode, .effects = effects};
    if (opcode_calls_c(bytecode->opcode)) {
        node = (struct node){IR_CALL_C, .c_function = opcode_c_function(bytecode->opcode),
                             .effects = effects};
    }
    emit_on_stack(scope, node, (int)strlen(effect.popped), (int)strlen(effect.pushed));
}

static void translate_int_operation(struct scope *scope, uint8_t function) {
    struct node *right = pop(scope), *left = pop(scope);
    if (function != ALU_DIV && function != ALU_REM) {
        push(scope, alu(scope->graph, function, left, right));
        return;
    }
    // Even a constant divisor waits for the optimiser, which may learn the dividend's sign.
    bool may_be_zero = !is_number(right) || right->value == 0;
    push(scope, emit(scope, (struct node){IR_ALU, .function = function, .has_result = true,
                                          .effects = may_be_zero ? EFFECT_THROWS : 0,
                                          INPUTS(left, right)}));
}

static void translate_long_operation(struct scope *scope, enum opcode opcode) {
    struct graph *graph = scope->graph;
    struct pair right = pop_pair(scope);
    struct pair left = opcode == OP_LNEG ? long_constant(graph, 0) : pop_pair(scope);
    switch (opcode) {
    case OP_LADD: push_pair(scope, long_add(graph, left, right)); break;
    case OP_LNEG:
    case OP_LSUB: push_pair(scope, long_subtract(graph, left, right)); break;
    case OP_LMUL: push_pair(scope, long_multiply(graph, left, right)); break;
    default: push_pair(scope, long_bitwise(graph, alu_function(opcode), left, right));
    }
}

static void translate_long_division(struct scope *scope, const struct bytecode *bytecode) {
    struct graph *graph = scope->graph;
    struct pair divisor = pop_pair(scope);
    int64_t value;
    if (!is_long_constant(divisor, &value) || value == 0) {
        push_pair(scope, divisor);
        keep_bytecode(scope, bytecode, EFFECT_THROWS);
        return;
    }
    struct pair dividend = pop_pair(scope);
    push_pair(scope, bytecode->opcode == OP_LREM
                         ? long_remainder_by_constant(graph, dividend, value)
                         : long_divide_by_constant(graph, dividend, value));
}

static void translate_long_shift(struct scope *scope, const struct bytecode *bytecode) {
    uint8_t function = alu_function(bytecode->opcode);
    struct node *distance = pop(scope);
    struct pair operand = pop_pair(scope);
    if (is_number(distance)) {
        push_pair(scope, long_shift(scope->graph, function, operand, distance->value & 63));
    } else if (function == ALU_SHL && is_value(operand.low, 1) && is_value(operand.high, 0)) {
        push_pair(scope, long_bit(scope->graph, distance));
    } else {
        push_pair(scope, operand);
        push(scope, distance);
        keep_bytecode(scope, bytecode, 0);
    }
}

static bool takes_two_floats(uint8_t operation) {
    return operation == FLOAT_FADD || operation == FLOAT_FSUB || operation == FLOAT_FMUL ||
           operation == FLOAT_FDIV || operation == FLOAT_FCMPL || operation == FLOAT_FCMPG;
}

void translate_float(struct scope *scope, uint8_t operation, int popped, int pushed) {
    struct graph *graph = scope->graph;
    int operand_words = popped == 1 || takes_two_floats(operation) ? 1 : 2;
    scope->depth -= popped;
    struct node *operands[4];
    for (int i = 0; i < 4; i++) {
        operands[i] = i < popped ? scope->slots[scope->depth + i] : constant(graph, 0);
    }
    for (int word = 0; word < pushed; word++) {
        // Simplifying may change a node's inputs, so each has a copy.
        struct node node = {word == 0 ? IR_FLOAT : IR_FLOAT_HIGH, .function = operation,
                            INPUTS(operands[0], operands[1], operands[2], operands[3])};
        node.input_count = 2 * operand_words;
        push(scope, arithmetic(graph, node));
    }
}

static bool translate_other_arithmetic(struct scope *scope, const struct bytecode *bytecode) {
    int operation = opcode_float_operation(bytecode->opcode);
    if (operation >= 0) {
        struct stack_effect effect;
        bytecode_stack_effect(bytecode, &effect);
        translate_float(scope, operation, (int)strlen(effect.popped), (int)strlen(effect.pushed));
    } else if (bytecode->opcode == OP_LCMP || opcode_calls_c(bytecode->opcode)) {
        keep_bytecode(scope, bytecode, 0);
    } else {
        return false;
    }
    return true;
}

bool translate_arithmetic(struct scope *scope, const struct bytecode *bytecode) {
    struct graph *graph = scope->graph;
    enum opcode opcode = bytecode->opcode;
    // clang-format off
    switch (opcode) {
    case OP_ACONST_NULL ... OP_SIPUSH: push_small_constant(scope, bytecode); break;
    case OP_LDC ... OP_LDC2_W: push_constant(scope, &bytecode->constant); break;
    case OP_IADD: case OP_ISUB: case OP_IMUL: case OP_IDIV: case OP_IREM:
    case OP_ISHL: case OP_ISHR: case OP_IUSHR: case OP_IAND: case OP_IOR: case OP_IXOR:
        translate_int_operation(scope, alu_function(opcode));
        break;
    case OP_INEG: case OP_I2B: case OP_I2C: case OP_I2S:
        push(scope, alu_unary(graph, alu_function(opcode), pop(scope)));
        break;
    case OP_LADD: case OP_LSUB: case OP_LMUL: case OP_LNEG: case OP_LAND: case OP_LOR: case OP_LXOR:
        translate_long_operation(scope, opcode);
        break;
    case OP_LDIV: case OP_LREM: translate_long_division(scope, bytecode); break;
    case OP_LSHL: case OP_LSHR: case OP_LUSHR: translate_long_shift(scope, bytecode); break;
    case OP_FNEG: case OP_DNEG: push(scope, alu_with(graph, ALU_XOR, pop(scope), INT32_MIN)); break;
    case OP_I2L: push_pair(scope, long_of_int(graph, pop(scope))); break;
    case OP_L2I: pop(scope); break;
    default: return translate_other_arithmetic(scope, bytecode);
    }
    // clang-format on
    return true;
}
