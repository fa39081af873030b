// What each instruction does to the operand stack and to the flow of control.
#include <string.h>

#include "assembler.h"

static const struct {
    const char *name, *effect;
} OPCODES[256] = {
#define OPCODE(name, number, effect, unit) [number] = {#name, effect},
#include "opcodes.def"
#undef OPCODE
};

const char *opcode_name(enum opcode opcode) {
    static const char *names[G_N_ELEMENTS(OPCODES)];
    if (!names[opcode]) names[opcode] = g_ascii_strdown(OPCODES[opcode].name, -1);
    return names[opcode];
}

const char *opcode_effect(enum opcode opcode) { return OPCODES[opcode].effect; }

// Appends the slots of a value of this kind to a string, and returns the string's new end.
static char *add_slots(char *end, char kind) {
    if (g_ascii_islower(kind) || kind == 'A')
        *end++ = kind;
    else
        for (int i = 0; i < kind_slots(kind); i++) *end++ = 'I';
    *end = '\0';
    return end;
}

static void call_effect(const struct bytecode *call, struct stack_effect *effect) {
    const struct signature *signature = signature_of(call->method->descriptor);
    char *end = effect->popped;
    if (call->opcode != OP_INVOKESTATIC) end = add_slots(end, 'A');
    for (int i = 0; i < signature->count; i++)
        end = add_slots(end, type_kind(signature->parameters[i]));
    add_slots(effect->pushed, call->method->result);
}

static void field_effect(const struct bytecode *access, struct stack_effect *effect) {
    char *end = effect->popped;
    if (access->opcode == OP_GETFIELD || access->opcode == OP_PUTFIELD) end = add_slots(end, 'A');
    bool reads = access->opcode == OP_GETFIELD || access->opcode == OP_GETSTATIC;
    add_slots(reads ? effect->pushed : end, type_kind(access->field->descriptor));
}

static char constant_kind(const struct constant *constant) {
    if (constant->kind == CONSTANT_STRING || constant->kind == CONSTANT_CLASS) return 'A';
    return constant->kind == CONSTANT_DOUBLE_WORD ? 'J' : 'I';
}

void bytecode_stack_effect(const struct bytecode *bytecode, struct stack_effect *effect) {
    effect->popped[0] = effect->pushed[0] = '\0';
    switch (bytecode->opcode) {
    case OP_LDC ... OP_LDC2_W: add_slots(effect->pushed, constant_kind(&bytecode->constant)); break;
    case OP_GETSTATIC ... OP_PUTFIELD: field_effect(bytecode, effect); break;
    case OP_INVOKEVIRTUAL ... OP_INVOKEINTERFACE: call_effect(bytecode, effect); break;
    default: {
        char *end = effect->popped;
        for (const char *letter = OPCODES[bytecode->opcode].effect; *letter; letter++)
            end = *letter == ':' ? effect->pushed : add_slots(end, *letter);
    }
    }
}

bool bytecode_branches(const struct bytecode *bytecode) {
    switch (bytecode->opcode) {
    case OP_IFEQ ... OP_JSR:
    case OP_TABLESWITCH:
    case OP_LOOKUPSWITCH:
    case OP_IFNULL ... OP_JSR_W: return true;
    default: return false;
    }
}

bool bytecode_falls_through(const struct bytecode *bytecode) {
    switch (bytecode->opcode) {
    case OP_GOTO ... OP_RETURN:
    case OP_ATHROW:
    case OP_GOTO_W:
    case OP_JSR_W: return false;
    default: return true;
    }
}
