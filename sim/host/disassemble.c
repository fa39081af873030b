#include "disassemble.h"

#include <glib.h>
#include <stdbool.h>

#include "isa.h"
#include "model/memory.h"
#include "model/riscv_encoding.h"

static char text[80];

#define PRINT(...) g_snprintf(text, sizeof text, __VA_ARGS__)

const char *constant_name(const char *prefix, uint32_t value) {
    static const struct {
        const char *name;
        uint32_t value;
    } constants[] = {
#define GROUP(title)
#define CONSTANT(name, value, meaning) {#name, value},
#include "constants.def"
#undef CONSTANT
#undef GROUP
    };
    for (size_t i = 0; i < G_N_ELEMENTS(constants); i++) {
        const char *name = constants[i].name;
        if (constants[i].value == value && g_str_has_prefix(name, prefix)) return name;
    }
    return "?";
}

const char *trap_name(unsigned cause) { return constant_name("TRAP_", cause); }

const char *register_name(unsigned number) {
    static const char *const names[] = {"zero", "ra", "sp",  "gp",  "tp", "t0", "t1", "t2",
                                        "s0",   "s1", "a0",  "a1",  "a2", "a3", "a4", "a5",
                                        "a6",   "a7", "s2",  "s3",  "s4", "s5", "s6", "s7",
                                        "s8",   "s9", "s10", "s11", "t3", "t4", "t5", "t6"};
    return names[number];
}

static const char *operation_name(uint32_t word) {
    static const char *const base[] = {"add", "sll", "slt", "sltu", "xor", "srl", "or", "and"};
    static const char *const multiply[] = {"mul", "mulh", "mulhsu", "mulhu",
                                           "div", "divu", "rem",    "remu"};
    unsigned funct3 = rv_funct3(word);
    bool has_registers = rv_opcode(word) == RV_OP;
    if (has_registers && rv_funct7(word) == RV_MULTIPLY) return multiply[funct3];
    if (has_registers && rv_funct7(word) == RV_ALTERNATE && funct3 == 0) return "sub";
    return rv_funct7(word) == RV_ALTERNATE && funct3 == 5 ? "sra" : base[funct3];
}

static const char *atomic_name(uint32_t word) {
    static const char *const names[32] = {
        [RV_AMOADD] = "amoadd",   [RV_AMOSWAP] = "amoswap", [RV_LR] = "lr",
        [RV_SC] = "sc",           [RV_AMOXOR] = "amoxor",   [RV_AMOOR] = "amoor",
        [RV_AMOAND] = "amoand",   [RV_AMOMIN] = "amomin",   [RV_AMOMAX] = "amomax",
        [RV_AMOMINU] = "amominu", [RV_AMOMAXU] = "amomaxu"};
    const char *name = names[bits(word, 31, 27)];
    return name ? name : "amo?";
}

static void print_riscv(uint32_t word, uint32_t pc) {
    static const char *const widths[] = {"b", "h", "w", "d", "bu", "hu", "?", "?"};
    static const char *const conditions[] = {"eq", "ne", "?", "?", "lt", "ge", "ltu", "geu"};
    static const char *const csr_forms[] = {"?", "w", "s", "c", "?", "wi", "si", "ci"};
    const char *rd = register_name(rv_rd(word));
    const char *rs1 = register_name(rv_rs1(word));
    const char *rs2 = register_name(rv_rs2(word));
    unsigned funct3 = rv_funct3(word);
    int immediate = (int)rv_immediate_i(word);
    switch (rv_opcode(word)) {
    case RV_LUI: PRINT("lui %s,0x%x", rd, word >> 12); break;
    case RV_AUIPC: PRINT("auipc %s,0x%x", rd, word >> 12); break;
    case RV_OP: PRINT("%s %s,%s,%s", operation_name(word), rd, rs1, rs2); break;
    case RV_OP_IMMEDIATE: PRINT("%si %s,%s,%d", operation_name(word), rd, rs1, immediate); break;
    case RV_JAL: PRINT("jal %s,%06x", rd, pc + rv_immediate_j(word)); break;
    case RV_JALR: PRINT("jalr %s,%d(%s)", rd, immediate, rs1); break;
    case RV_BRANCH:
        PRINT("b%s %s,%s,%06x", conditions[funct3], rs1, rs2, pc + rv_immediate_b(word));
        break;
    case RV_LOAD: PRINT("l%s %s,%d(%s)", widths[funct3], rd, immediate, rs1); break;
    case RV_STORE: PRINT("s%s %s,%d(%s)", widths[funct3], rs2, rv_immediate_s(word), rs1); break;
    case RV_ATOMIC:
        PRINT("%s.%s %s,%s,(%s)", atomic_name(word), widths[funct3], rd, rs2, rs1);
        break;
    case RV_FENCE: PRINT("fence"); break;
    case RV_CUSTOM: PRINT("%s %s", constant_name("CUSTOM_", funct3), rs1); break;
    case RV_ARITHMETIC:
        PRINT("%s %s,%s,%s", constant_name("ARITHMETIC_", funct3), rd, rs1, rs2);
        break;
    case RV_SYSTEM:
        if (funct3 == 0) {
            PRINT("%s", word == RV_MRET ? "mret" : word == RV_WFI ? "wfi" : "illegal");
        } else {
            g_autofree char *literal = g_strdup_printf("%u", rv_rs1(word));
            PRINT("csrr%s %s,%s,%s", csr_forms[funct3], rd, constant_name("CSR_", rv_csr(word)),
                  funct3 & 4 ? literal : rs1);
        }
        break;
    default: PRINT("illegal %08x", word); break;
    }
}

// "[3]" is slot 3.
static void print_bytecode(const char *name, uint32_t word, uint32_t pc) {
    static const char *const conditions[][4] = {{"eq", "ne", "lt", "ge"},
                                                {"ltu", "geu", "lt", "ge"}};
    unsigned opcode = field_get(word, FIELD_OPCODE);
    unsigned a = field_get(word, FIELD_A);
    unsigned b = field_get(word, FIELD_B);
    unsigned local = field_get(word, FIELD_LOCAL);
    uint32_t near = pc + 4 * field_get_signed(word, FIELD_DISTANCE);
    int operand = field_get_signed(word, FIELD_OPERAND);
    char c[8];
    if (field_get(word, FIELD_C_IS_LITERAL)) {
        g_snprintf(c, sizeof c, "%d", field_get_signed(word, FIELD_C));
    } else {
        g_snprintf(c, sizeof c, "[%u]", field_get(word, FIELD_C));
    }
    switch (opcode) {
    case OP_BIPUSH ... OP_SIPUSH: PRINT("%s %d", name, operand); break;
    case OP_ILOAD ... OP_ALOAD_3:
    case OP_ISTORE ... OP_ASTORE_3:
    case OP_SETTOP: PRINT("%s [%u]", name, local); break;
    case OP_IFEQ ... OP_GOTO:
    case OP_IFNULL ... OP_GOTO_W: PRINT("%s %06x", name, pc + 4 * operand); break;
    case OP_LDC ... OP_LDC2_W:
    case OP_GETSTATIC ... OP_PUTFIELD:
    case OP_INITCHECK: PRINT("%s 0x%x", name, field_get(word, FIELD_OFFSET)); break;
    case OP_INVOKESPECIAL ... OP_INVOKESTATIC:
    case OP_F_INVOKE: PRINT("%s %06x", name, field_get(word, FIELD_METHOD) * GRANULE_BYTES); break;
    case OP_F_ALU:
        PRINT("f_%s [%u],[%u],%s", constant_name("ALU_", field_get(word, FIELD_ALU)), a, b, c);
        break;
    case OP_F_FLOAT_LOW: PRINT("%s [%u],%s", name, b, c); break;
    case OP_F_FLOAT:
        PRINT("f_%s [%u],[%u],%s", constant_name("FLOAT_", field_get(word, FIELD_ALU)), a, b, c);
        break;
    case OP_F_ADDI ... OP_F_MULI:
        PRINT("%s [%u],[%u],%d", name, a, b, field_get_signed(word, FIELD_LITERAL12));
        break;
    case OP_F_CONST: PRINT("%s [%u],%d", name, a, field_get_signed(word, FIELD_LITERAL18)); break;
    case OP_F_IF ... OP_F_IFWIDE:
        PRINT("%s.%s [%u],[%u],%06x", name,
              conditions[opcode - OP_F_IF][field_get(word, FIELD_CONDITION)], a, b, near);
        break;
    case OP_F_IFEQI ... OP_F_IFANY:
        PRINT("%s [%u],%d,%06x", name, a, field_get_signed(word, FIELD_LITERAL8), near);
        break;
    case OP_F_GETFIELD ... OP_F_PUTVOLATILE:
        PRINT("%s [%u],[%u]+%u", name, a, b, field_get(word, FIELD_F_OFFSET));
        break;
    case OP_F_GETSTATIC ... OP_F_PUTSTATIC:
        PRINT("%s [%u],0x%x", name, a, POOL_BASE + 4 * field_get(word, FIELD_F_POOL_INDEX));
        break;
    case OP_F_ARRAYLOAD ... OP_F_ARRAYSTORE:
        PRINT("%s%s [%u],[%u],%s", name, field_get(word, FIELD_F_IN_BOUNDS) ? ".unchecked" : "", a,
              b, c);
        break;
    case OP_F_FUNNEL: PRINT("%s [%u],[%u],%s,%u", name, a, b, c, field_get(word, FIELD_ALU)); break;
    case OP_F_STORECHECK:
    case OP_F_INVOKEVIRTUAL: PRINT("%s [%u],[%u]", name, a, b); break;
    case OP_F_FLOAT_HIGH:
    case OP_F_SWITCH:
    case OP_F_NULLCHECK:
    case OP_F_CHECKCAST ... OP_F_MONITOREXIT:
    case OP_F_RETURN: PRINT("%s [%u]", name, a); break;
    case OP_F_RESULT:
    case OP_F_ARGUMENT: PRINT("%s [%u],a%u", name, a, field_get(word, FIELD_F_REGISTER)); break;
    default: PRINT(operand ? "%s #%06x" : "%s", name, field_get(word, FIELD_OPERAND)); break;
    }
}

static const char *in_lower_case(void) {
    for (char *letter = text; *letter; letter++) *letter = g_ascii_tolower(*letter);
    return text;
}

const char *disassemble_bytecode(uint32_t word, uint32_t pc) {
    static const char *const names[256] = {
#define OPCODE(name, number, effect, unit) [number] = #name,
#include "opcodes.def"
#undef OPCODE
    };
    const char *name = names[field_get(word, FIELD_OPCODE)];
    print_bytecode(name ? name : "illegal", word, pc);
    return in_lower_case();
}

const char *disassemble(const uint8_t *memory, uint32_t pc) {
    uint32_t word = get_bytes(memory + pc, 4);
    if (pc >= POOL_BASE) return disassemble_bytecode(word, pc);
    print_riscv(word, pc);
    return in_lower_case();
}
