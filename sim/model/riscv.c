// RV32IMA and Cortado's additions to it. The CSR instructions are in system.c.
#include "arithmetic.h"
#include "data_cache.h"
#include "float_instructions.h"
#include "host/image_file.h"
#include "riscv_encoding.h"
#include "window.h"

static uint32_t rs1(const struct core *core, uint32_t word) {
    return core->file.registers[rv_rs1(word)];
}

static uint32_t rs2(const struct core *core, uint32_t word) {
    return core->file.registers[rv_rs2(word)];
}

static void require_zero(struct core *core, unsigned reserved_field) {
    if (reserved_field != 0) trap(core, TRAP_ILLEGAL);
}

static uint32_t base_operation(struct core *core, uint32_t word, unsigned funct7, uint32_t right) {
    static const uint8_t functions[] = {ALU_ADD, ALU_SHL,  ALU_LESS, ALU_BELOW,
                                        ALU_XOR, ALU_USHR, ALU_OR,   ALU_AND};
    unsigned function = functions[rv_funct3(word)];
    if (funct7 == RV_ALTERNATE && function == ALU_ADD) {
        function = ALU_SUB;
    } else if (funct7 == RV_ALTERNATE && function == ALU_USHR) {
        function = ALU_SHR;
    } else if (funct7 != RV_BASE) {
        trap(core, TRAP_ILLEGAL);
    }
    return alu(core, function, rs1(core, word), right);
}

static uint32_t multiply_or_divide(struct core *core, uint32_t word) {
    enum { MUL, MULH, MULHSU, MULHU, DIV, DIVU, REM, REMU };
    uint32_t left = rs1(core, word);
    uint32_t right = rs2(core, word);
    switch (rv_funct3(word)) {
    case MUL: return alu(core, ALU_MUL, left, right);
    case MULH: return alu(core, ALU_MUL_HIGH, left, right);
    case MULHSU: return (int64_t)(int32_t)left * right >> 32;
    case MULHU: return alu(core, ALU_MUL_HIGH_UNSIGNED, left, right);
    case DIV: return right ? alu(core, ALU_DIV, left, right) : UINT32_MAX;
    case DIVU: return right ? left / right : UINT32_MAX;
    case REM: return right ? alu(core, ALU_REM, left, right) : left;
    default: return right ? left % right : left;
    }
}

static uint32_t operate(struct core *core, uint32_t word) {
    if (rv_funct7(word) == RV_MULTIPLY) return multiply_or_divide(core, word);
    return base_operation(core, word, rv_funct7(word), rs2(core, word));
}

static uint32_t operate_on_immediate(struct core *core, uint32_t word) {
    bool is_shift = rv_funct3(word) % 4 == 1;
    return base_operation(core, word, is_shift ? rv_funct7(word) : RV_BASE, rv_immediate_i(word));
}

static bool branch_is_taken(struct core *core, uint32_t word) {
    enum { BEQ, BNE, BLT = 4, BGE, BLTU, BGEU };
    uint32_t left = rs1(core, word);
    uint32_t right = rs2(core, word);
    switch (rv_funct3(word)) {
    case BEQ: return left == right;
    case BNE: return left != right;
    case BLT: return (int32_t)left < (int32_t)right;
    case BGE: return (int32_t)left >= (int32_t)right;
    case BLTU: return left < right;
    case BGEU: return left >= right;
    default: trap(core, TRAP_ILLEGAL);
    }
}

static uint32_t jump_and_link(struct core *core, uint32_t target) {
    jump(core, target);
    return core->pc + 4;
}

static unsigned access_bytes(struct core *core, uint32_t word, uint32_t address) {
    unsigned bytes = 1U << rv_funct3(word) % 4;
    if (address % bytes != 0) trap(core, TRAP_MISALIGNED);
    return bytes;
}

static uint32_t split(struct core *core, uint64_t value) {
    core->high = value >> 32;
    core->undefined &= ~UNDEFINED_HIGH;
    return value;
}

static uint64_t value_to_store(const struct core *core, uint32_t word) {
    return (uint64_t)core->high << 32 | rs2(core, word);
}

static uint32_t execute_load(struct core *core, uint32_t word) {
    enum { LB, LH, LW, LD, LBU, LHU };
    if (rv_funct3(word) > LHU) trap(core, TRAP_ILLEGAL);
    uint32_t address = rs1(core, word) + rv_immediate_i(word);
    access_bytes(core, word, address);
    switch (rv_funct3(word)) {
    case LB: return (int8_t)load(core, address, 1);
    case LH: return (int16_t)load(core, address, 2);
    case LW: return load(core, address, 4);
    case LBU: return load(core, address, 1);
    case LHU: return load(core, address, 2);
    default: return split(core, request(core, BUS_READ, address, 8, 0));
    }
}

static void execute_store(struct core *core, uint32_t word) {
    if (rv_funct3(word) > 3) trap(core, TRAP_ILLEGAL);
    uint32_t address = rs1(core, word) + rv_immediate_s(word);
    store(core, address, access_bytes(core, word, address), value_to_store(core, word));
}

static enum bus_op atomic_op(struct core *core, uint32_t word) {
    switch (bits(word, 31, 27)) {
    case RV_LR: return BUS_LOAD_RESERVED;
    case RV_SC: return BUS_STORE_CONDITIONAL;
    case RV_AMOSWAP: return BUS_SWAP;
    case RV_AMOADD: return BUS_ADD;
    case RV_AMOAND: return BUS_AND;
    case RV_AMOOR: return BUS_OR;
    case RV_AMOXOR: return BUS_XOR;
    case RV_AMOMIN: return BUS_MIN;
    case RV_AMOMAX: return BUS_MAX;
    case RV_AMOMINU: return BUS_MINU;
    case RV_AMOMAXU: return BUS_MAXU;
    default: trap(core, TRAP_ILLEGAL);
    }
}

static uint32_t execute_atomic(struct core *core, uint32_t word) {
    enum { WORD = 2, DOUBLEWORD };
    enum bus_op op = atomic_op(core, word);
    bool is_wide = rv_funct3(word) == DOUBLEWORD && op < BUS_SWAP;
    if (rv_funct3(word) != WORD && !is_wide) trap(core, TRAP_ILLEGAL);
    if (op == BUS_LOAD_RESERVED) require_zero(core, rv_rs2(word));
    uint32_t address = rs1(core, word);
    unsigned bytes = access_bytes(core, word, address);
    uint64_t reply = request_and_drop(core, op, address, bytes, value_to_store(core, word));
    return is_wide && op == BUS_LOAD_RESERVED ? split(core, reply) : reply;
}

static void execute_custom(struct core *core, uint32_t word) {
    uint32_t address = rs1(core, word);
    switch (rv_funct3(word)) {
    case CUSTOM_ACQUIRE:
        cache_empty(core);
        core->length_epoch++;
        break;
    case CUSTOM_SPILL: window_spill(core, stack_address(address)); break;
    case CUSTOM_FILL: window_fill(core, stack_address(address)); break;
    case CUSTOM_ZERO: request_and_drop(core, BUS_ZERO_LINE, address, GRANULE_BYTES, 0); break;
    default: trap(core, TRAP_ILLEGAL);
    }
}

static uint32_t divide_wide(struct core *core, uint32_t word) {
    uint32_t divisor = rs2(core, word);
    if (core->high >= divisor) fail_at(core->id, core->pc, "a quotient needs more than 32 bits");
    uint64_t dividend = (uint64_t)core->high << 32 | rs1(core, word);
    return rv_funct3(word) == ARITHMETIC_DIVIDE ? dividend / divisor : dividend % divisor;
}

static uint32_t execute_arithmetic(struct core *core, uint32_t word) {
    switch (rv_funct3(word)) {
    case ARITHMETIC_FLOAT:
        return operate_on_floats(core, rv_funct7(word) % 32, rs1(core, word), rs2(core, word));
    case ARITHMETIC_FLOAT_LOW: give_lower_words(core, rs1(core, word), rs2(core, word)); return 0;
    case ARITHMETIC_DIVIDE:
    case ARITHMETIC_REMAINDER: return divide_wide(core, word);
    default: trap(core, TRAP_ILLEGAL);
    }
}

void execute_riscv(struct core *core, uint32_t word) {
    uint32_t *rd = &core->file.registers[rv_rd(word)];
    switch (rv_opcode(word)) {
    case RV_LUI: *rd = rv_immediate_u(word); break;
    case RV_AUIPC: *rd = core->pc + rv_immediate_u(word); break;
    case RV_OP: *rd = operate(core, word); break;
    case RV_OP_IMMEDIATE: *rd = operate_on_immediate(core, word); break;
    case RV_JAL: *rd = jump_and_link(core, core->pc + rv_immediate_j(word)); break;
    case RV_JALR:
        require_zero(core, rv_funct3(word));
        *rd = jump_and_link(core, rs1(core, word) + rv_immediate_i(word));
        break;
    case RV_BRANCH:
        if (branch_is_taken(core, word)) jump(core, core->pc + rv_immediate_b(word));
        break;
    case RV_LOAD: *rd = execute_load(core, word); break;
    case RV_STORE: execute_store(core, word); break;
    case RV_ATOMIC: *rd = execute_atomic(core, word); break;
    case RV_FENCE: require_zero(core, rv_funct3(word)); break; // the model's stores never wait
    case RV_CUSTOM: execute_custom(core, word); break;
    case RV_ARITHMETIC: *rd = execute_arithmetic(core, word); break;
    case RV_SYSTEM: execute_system(core, word); break;
    default: trap(core, TRAP_ILLEGAL);
    }
    core->file.registers[0] = 0;
}
