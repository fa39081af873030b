// The RV32IMA instruction formats, from the RISC-V specification.
#ifndef CORTADO_SIM_RISCV_ENCODING_H
#define CORTADO_SIM_RISCV_ENCODING_H

#include <stdint.h>

enum riscv_opcode {
    RV_LOAD = 0x03,
    RV_CUSTOM = 0x0b,
    RV_FENCE = 0x0f,
    RV_OP_IMMEDIATE = 0x13,
    RV_AUIPC = 0x17,
    RV_STORE = 0x23,
    RV_ARITHMETIC = 0x2b,
    RV_ATOMIC = 0x2f,
    RV_OP = 0x33,
    RV_LUI = 0x37,
    RV_BRANCH = 0x63,
    RV_JALR = 0x67,
    RV_JAL = 0x6f,
    RV_SYSTEM = 0x73
};

enum { RV_MRET = 0x30200073, RV_WFI = 0x10500073 };

// funct7 of RV_OP.
enum { RV_BASE = 0, RV_MULTIPLY = 1, RV_ALTERNATE = 0x20 };

// The upper five bits of RV_ATOMIC.
enum riscv_atomic {
    RV_AMOADD = 0x00,
    RV_AMOSWAP = 0x01,
    RV_LR = 0x02,
    RV_SC = 0x03,
    RV_AMOXOR = 0x04,
    RV_AMOOR = 0x08,
    RV_AMOAND = 0x0c,
    RV_AMOMIN = 0x10,
    RV_AMOMAX = 0x14,
    RV_AMOMINU = 0x18,
    RV_AMOMAXU = 0x1c
};

// The lower two bits of funct3 of RV_SYSTEM.
enum { RV_CSR_WRITE = 1, RV_CSR_SET, RV_CSR_CLEAR };

static inline uint32_t bits(uint32_t word, unsigned highest, unsigned lowest) {
    return word >> lowest & ((2U << (highest - lowest)) - 1);
}

static inline unsigned rv_opcode(uint32_t word) { return bits(word, 6, 0); }
static inline unsigned rv_rd(uint32_t word) { return bits(word, 11, 7); }
static inline unsigned rv_funct3(uint32_t word) { return bits(word, 14, 12); }
static inline unsigned rv_rs1(uint32_t word) { return bits(word, 19, 15); }
static inline unsigned rv_rs2(uint32_t word) { return bits(word, 24, 20); }
static inline unsigned rv_funct7(uint32_t word) { return bits(word, 31, 25); }
static inline unsigned rv_csr(uint32_t word) { return bits(word, 31, 20); }

// All ones from bit `from` up, if the instruction's top bit is set.
static inline uint32_t rv_sign(uint32_t word, unsigned from) { return -(word >> 31) << from; }

static inline uint32_t rv_immediate_i(uint32_t word) { return (int32_t)word >> 20; }
static inline uint32_t rv_immediate_u(uint32_t word) { return word & 0xfffff000; }

static inline uint32_t rv_immediate_s(uint32_t word) {
    return rv_sign(word, 11) | bits(word, 30, 25) << 5 | bits(word, 11, 7);
}

static inline uint32_t rv_immediate_b(uint32_t word) {
    return rv_sign(word, 12) | bits(word, 7, 7) << 11 | bits(word, 30, 25) << 5 |
           bits(word, 11, 8) << 1;
}

static inline uint32_t rv_immediate_j(uint32_t word) {
    return rv_sign(word, 20) | bits(word, 19, 12) << 12 | bits(word, 20, 20) << 11 |
           bits(word, 30, 21) << 1;
}

#endif
