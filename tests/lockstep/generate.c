#include "generate.h"

#include <stdio.h>

#include "fail.h"
#include "host/random.h"

static struct random source;

unsigned below(unsigned limit) { return random_below(&source, limit); }
bool one_in(unsigned odds) { return below(odds) == 0; }

uint32_t interesting_word(void) {
    static const uint32_t edges[] = {0, 0, 0x80000000, 0x80, 0x8000, 0x10000, 32, 64};
    uint32_t edge = PICK(edges);
    if (one_in(2)) return edge + below(3) - 1;
    int32_t any = (int32_t)random_next(&source);
    return one_in(2) ? any : any >> below(32);
}

struct float_operation any_float_operation(void) {
    static const struct float_operation conversions[] = {
        {FLOAT_I2F, false, false}, {FLOAT_I2D, false, true},  {FLOAT_L2F, true, false},
        {FLOAT_L2D, true, true},   {FLOAT_F2I, false, false}, {FLOAT_D2I, true, false},
        {FLOAT_F2L, false, true},  {FLOAT_D2L, true, true},   {FLOAT_F2D, false, true},
        {FLOAT_D2F, true, false}};
    static const unsigned on_floats[] = {FLOAT_FADD,  FLOAT_FSUB,  FLOAT_FMUL, FLOAT_FDIV,
                                         FLOAT_FSQRT, FLOAT_FCMPL, FLOAT_FCMPG};
    static const unsigned on_doubles[] = {FLOAT_DADD, FLOAT_DSUB, FLOAT_DMUL, FLOAT_DDIV,
                                          FLOAT_DSQRT};
    switch (below(8)) {
    case 0 ... 2: return PICK(conversions);
    case 3 ... 4: return (struct float_operation){PICK(on_floats), false, false};
    case 5 ... 6: return (struct float_operation){PICK(on_doubles), true, true};
    default: return (struct float_operation){one_in(2) ? FLOAT_DCMPL : FLOAT_DCMPG, true, false};
    }
}

void emit(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vprintf(format, arguments);
    va_end(arguments);
    putchar('\n');
}

unsigned new_label(void) {
    static unsigned count;
    return count++;
}

void place_label(unsigned label) { emit(".L%u:", label); }

int main(int count, char **arguments) {
    bool is_riscv = count == 3 && strcmp(arguments[1], "riscv") == 0;
    bool is_bytecode = count == 3 && strcmp(arguments[1], "bytecode") == 0;
    if (!is_riscv && !is_bytecode) fail("usage: generate riscv|bytecode SEED");
    source = random_from(g_ascii_strtoull(arguments[2], NULL, 10));
    emit("#include \"runtime.S\"");
    if (is_riscv) {
        generate_riscv_program();
    } else {
        generate_bytecode_program();
    }
    return 0;
}
