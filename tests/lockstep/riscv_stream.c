// Random RISC-V code. Most of it is in short loops, since hazards only show while fetch keeps up.
//
// Random results never go to ra, sp (a loop's counter), gp (the data), tp (where registers are
// recorded), or s10 and s11.
#include "generate.h"

enum {
    FIRST_FREE = 5,
    DATA_BYTES = 8192, // twice the data cache
    LOOPS = 48,
    SUBROUTINES = 8,
};

// Whether the code may use what only Cortado has.
static bool is_native;

static unsigned destination(void) {
    if (one_in(24)) return 0;
    // A few registers do most of the work, so that neighbours depend on each other.
    if (!one_in(3)) return REG_ARGUMENT + below(4);
    unsigned number = FIRST_FREE + below(32 - FIRST_FREE);
    return number == REG_ALLOCATION_TOP || number == REG_ALLOCATION_END ? FIRST_FREE : number;
}

static unsigned source(void) { return one_in(8) ? below(32) : destination(); }
static unsigned temporary(void) { return REG_ARGUMENT + below(6); }
static int immediate(void) { return (int32_t)(interesting_word() << 20) >> 20; }

static void arithmetic(void) {
    static const char *const with_registers[] = {"add", "sub", "sll", "slt", "sltu", "xor",
                                                 "srl", "sra", "or",  "and", "add",  "xor"};
    static const char *const with_immediate[] = {"addi", "slti", "sltiu", "xori", "ori", "andi"};
    static const char *const shifts[] = {"slli", "srli", "srai"};
    static const char *const slow[] = {"mul", "mulh", "mulhsu", "mulhu", "mul",
                                       "div", "divu", "rem",    "remu"};
    unsigned rd = destination();
    switch (below(9)) {
    case 0: emit("%s x%u, x%u, %d", PICK(with_immediate), rd, source(), immediate()); break;
    case 1: emit("%s x%u, x%u, %u", PICK(shifts), rd, source(), below(32)); break;
    case 2: emit("%s x%u, %u", one_in(2) ? "lui" : "auipc", rd, interesting_word() >> 12); break;
    case 3: emit("li x%u, %d", rd, (int)interesting_word()); break;
    case 4:
    case 5: emit("%s x%u, x%u, x%u", PICK(slow), rd, source(), source()); break;
    default: emit("%s x%u, x%u, x%u", PICK(with_registers), rd, source(), source()); break;
    }
}

// Gives a register with an address that is aligned for any access, and has data on both sides.
static unsigned data_pointer(void) {
    enum { GP = 3 };
    if (one_in(2)) return GP;
    unsigned pointer = temporary();
    if (one_in(2)) {
        emit("andi x%u, x%u, 0x7f8", pointer, source());
    } else {
        emit("li x%u, %u", pointer, 4096 * below(2) + 8 * below(4));
    }
    emit("add x%u, x%u, gp", pointer, pointer);
    if (is_native && one_in(3)) emit("uncached x%u", pointer);
    return pointer;
}

static int offset_for(unsigned bytes) {
    int offset = one_in(4) ? (int)below(4096) - 2048 : (int)below(32);
    return is_native && one_in(16) ? offset : offset & -(int)bytes;
}

static void load_or_store(void) {
    static const struct access {
        const char *name;
        unsigned bytes;
    } accesses[] = {{"lb", 1}, {"lbu", 1}, {"lh", 2}, {"lhu", 2}, {"lw", 4},
                    {"lw", 4}, {"sb", 1},  {"sh", 2}, {"sw", 4},  {"sw", 4}};
    unsigned pointer = data_pointer();
    for (unsigned count = 1 + below(4); count > 0; count--) {
        struct access access = PICK(accesses);
        unsigned value = access.name[0] == 'l' ? destination() : source();
        emit("%s x%u, %d(x%u)", access.name, value, offset_for(access.bytes), pointer);
        if (value == pointer) break;
    }
}

static void atomic(void) {
    static const char *const operations[] = {"swap", "add", "and",  "or",  "xor",
                                             "min",  "max", "minu", "maxu"};
    unsigned pointer = temporary();
    emit("addi x%u, x%u, %d", pointer, data_pointer(), offset_for(4));
    if (is_native && one_in(3)) {
        emit("lr.w x%u, (x%u)", FIRST_FREE, pointer);
        if (one_in(3)) emit("sb x%u, %u(gp)", source(), below(32));
        for (unsigned count = below(3); count > 0; count--) {
            emit("sc.w x%u, x%u, (x%u)", FIRST_FREE + below(2), source(), pointer);
        }
    } else if (!is_native && one_in(4)) {
        emit("1: lr.w t0, (x%u); add t1, t0, s0; sc.w t2, t1, (x%u); bnez t2, 1b", pointer,
             pointer);
    } else {
        emit("amo%s.w x%u, x%u, (x%u)", PICK(operations), destination(), source(), pointer);
    }
}

static void wide_access(void) {
    unsigned pointer = data_pointer();
    if (one_in(2)) {
        emit("csrw CSR_HIGH, x%u", source());
    } else {
        emit(".insn i LOAD, 3, t0, %d(x%u) # ld", offset_for(8) & -8, pointer);
    }
    if (one_in(2)) {
        emit(".insn s STORE, 3, x%u, %d(x%u) # sd", source(), offset_for(8), pointer);
    } else {
        if (!one_in(4)) emit(".insn r AMO, 3, 0x08, t0, x%u, x0 # lr.d", pointer);
        emit(".insn r AMO, 3, 0x0c, t1, x%u, x%u # sc.d", pointer, source());
    }
    emit("csrr x%u, CSR_HIGH", destination());
}

static void wide_division(void) {
    emit("ori t0, x%u, 1; remu t1, x%u, t0; csrw CSR_HIGH, t1", source(), source());
    emit(".insn r CUSTOM_1, ARITHMETIC_%s, 0, x%u, x%u, t0", one_in(2) ? "DIVIDE" : "REMAINDER",
         destination(), source());
}

// Until the jump is predicted, the core starts this slow operation and then abandons it.
static void jump_over_division(void) {
    emit("j . + 8; .insn r CUSTOM_1, ARITHMETIC_FLOAT, FLOAT_DDIV, t0, x%u, x%u", source(),
         source());
}

static void floating_point(void) {
    struct float_operation operation = any_float_operation();
    if (one_in(2)) jump_over_division();
    if (operation.takes_two_words) {
        emit(".insn r CUSTOM_1, ARITHMETIC_FLOAT_LOW, 0, zero, x%u, x%u", source(), source());
    }
    emit(".insn r CUSTOM_1, ARITHMETIC_FLOAT, %u, x%u, x%u, x%u", operation.number, destination(),
         source(), source());
    if (operation.gives_two_words) emit("csrr x%u, CSR_FLOAT_HIGH", destination());
}

static void addition(void) {
    static const char *const readable[] = {"MSTATUS", "MIP",     "FRAME",  "DEPTH",
                                           "CYCLE",   "MHARTID", "CYCLEH", "FLOOR"};
    static const char *const illegal[] = {"ecall",
                                          "ebreak",
                                          ".word 0",
                                          ".word -1",
                                          "csrr t0, 0x7ff",
                                          "csrw CSR_MTVAL, t0",
                                          ".insn i MISC_MEM, 1, zero, zero, 0",
                                          ".insn i JALR, 1, t0, zero, 0",
                                          ".insn r AMO, 2, 8, t0, zero, t1"};
    static const char *const changes[] = {"csrrs", "csrrc", "csrrw"};
    unsigned rd = destination();
    switch (below(15)) {
    case 0: emit("custom CUSTOM_ACQUIRE, zero"); break;
    case 1: emit("andi t0, x%u, -GRANULE_BYTES; custom CUSTOM_ZERO, t0", data_pointer()); break;
    case 2: emit("csrr x%u, CSR_%s", rd, PICK(readable)); break;
    case 3: emit("%si x%u, CSR_MSTATUS, MSTATUS_INTERRUPTS", PICK(changes), rd); break;
    case 4: emit("csrw CSR_HIGH, t0; %s x%u, CSR_HIGH, x%u", PICK(changes), rd, source()); break;
    case 5: emit("%s; %s", PICK(illegal), one_in(8) ? "wfi" : PICK(illegal)); break;
    case 6: emit("reload_window t0, t1"); break;
    case 7: emit("li t0, IO_BASE; lw x%u, IO_CORE_COUNT(t0)", rd); break;
    case 8: emit("li t0, IO_BASE; sw x%u, IO_SIGNAL_SET(t0)", source()); break;
    case 9: wide_division(); break;
    case 10:
    case 11: floating_point(); break;
    default: wide_access(); break;
    }
}

static void sequence(unsigned length, bool may_call);

static void skip_some(bool may_call) {
    static const char *const conditions[] = {"eq", "ne", "lt", "ge", "ltu", "geu"};
    unsigned end = new_label();
    unsigned pointer = temporary();
    switch (below(8)) {
    case 0: emit("jal x%u, .L%u", destination(), end); break;
    case 1:
        // The target depends on data, and has a low bit that jalr must drop.
        emit("andi t0, x%u, 4; la x%u, .L%u - 7", source(), pointer, end);
        emit("add x%u, x%u, t0; jalr x%u, 8(x%u)", pointer, pointer, destination(), pointer);
        place_label(end);
        emit("addi a0, a0, 1");
        return;
    default: emit("b%s x%u, x%u, .L%u", PICK(conditions), source(), source(), end); break;
    }
    sequence(below(4), may_call);
    place_label(end);
}

static void sequence(unsigned length, bool may_call) {
    for (; length > 0; length--) {
        if (is_native) addition(); // Natives are few and short, and nothing else has these.
        switch (below(20)) {
        case 0 ... 4: load_or_store(); break;
        case 5 ... 7: skip_some(may_call); break;
        case 8: atomic(); break;
        case 9:
            if (may_call) emit("%s subroutine%u", one_in(2) ? "jal" : "call", below(SUBROUTINES));
            break;
        case 10:
        case 11:
            if (one_in(8)) emit("fence");
            break;
        default: arithmetic(); break;
        }
    }
}

static void loop(unsigned longest, bool may_call) {
    unsigned top = new_label();
    emit("li sp, %u", 2 + below(6));
    place_label(top);
    sequence(1 + below(longest), may_call);
    emit("addi sp, sp, -1; bnez sp, .L%u", top);
}

static void emit_data(unsigned recorded_bytes) {
    emit(".data; .balign GRANULE_BYTES; data:");
    for (unsigned i = 0; i < DATA_BYTES + 2048; i += 4) emit(".word %u", interesting_word());
    emit("records: .fill %u; data_end:", recorded_bytes);
}

void generate_native(unsigned number) {
    is_native = true;
    if (number == 0) emit_data(0);
    emit(".text 1; native%u:", number);
    if (one_in(2)) loop(12, false);
    sequence(below(4), false);
    emit("ret");
}

void generate_riscv_program(void) {
    emit_data(LOOPS * 32 * 4);
    emit(".text 1; program: la tp, records; li ra, 0");
    for (unsigned i = FIRST_FREE; i < 32; i++) emit("li x%u, %d", i, (int)interesting_word());
    for (unsigned i = 0; i < LOOPS; i++) {
        loop(60, true);
        for (unsigned number = 0; number < 32; number++) emit("sw x%u, %u(tp)", number, 4 * number);
        emit("addi tp, tp, 32 * 4");
    }
    emit("j print_data");
    for (unsigned i = 0; i < SUBROUTINES; i++) {
        emit("subroutine%u:", i);
        sequence(below(2 * i + 1), false);
        emit("ret");
    }
}
