// The integer operations that both instruction sets have.
#ifndef CORTADO_SIM_ARITHMETIC_H
#define CORTADO_SIM_ARITHMETIC_H

#include "core.h"

static inline uint32_t add_low(struct core *core, uint32_t b, uint32_t c) {
    core->carry = b + c < b;
    return b + c;
}

static inline uint32_t subtract_low(struct core *core, uint32_t b, uint32_t c) {
    core->carry = b < c;
    return b - c;
}

// In 64 bits, so that the lowest number divided by -1 wraps. Java traps if `c` is zero.
static inline uint32_t divide(struct core *core, unsigned function, int32_t b, int32_t c) {
    if (c == 0) trap(core, TRAP_DIVIDE);
    return function == ALU_DIV ? (int64_t)b / c : (int64_t)b % c;
}

__attribute__((always_inline)) static inline uint32_t alu(struct core *core, unsigned function,
                                                          uint32_t b, uint32_t c) {
    switch (function) {
    case ALU_ADD: return b + c;
    case ALU_SUB: return b - c;
    case ALU_AND: return b & c;
    case ALU_OR: return b | c;
    case ALU_XOR: return b ^ c;
    case ALU_SHL: return b << c % 32;
    case ALU_SHR: return (int32_t)b >> c % 32;
    case ALU_USHR: return b >> c % 32;
    case ALU_LESS: return (int32_t)b < (int32_t)c;
    case ALU_BELOW: return b < c;
    case ALU_NEG: return -c;
    case ALU_I2B: return (int8_t)b;
    case ALU_I2C: return (uint16_t)b;
    case ALU_I2S: return (int16_t)b;
    case ALU_ADD_LOW: return add_low(core, b, c);
    case ALU_ADD_HIGH: return b + c + core->carry;
    case ALU_SUB_LOW: return subtract_low(core, b, c);
    case ALU_SUB_HIGH: return b - c - core->carry;
    case ALU_MUL: return b * c;
    case ALU_MUL_HIGH: return (int64_t)(int32_t)b * (int32_t)c >> 32;
    case ALU_MUL_HIGH_UNSIGNED: return (uint64_t)b * c >> 32;
    case ALU_DIV:
    case ALU_REM: return divide(core, function, (int32_t)b, (int32_t)c);
    default: trap(core, TRAP_ILLEGAL);
    }
}

#endif
