// Prints the tables of this folder as a C header, a SystemVerilog package or a page of the manual.
#include <ctype.h>
#include <stdio.h>
#include <string.h>

// The result lasts until the next call.
static const char *lower_case(const char *name) {
    static char lowered[64];
    for (size_t i = 0; i <= strlen(name); i++) lowered[i] = (char)tolower(name[i]);
    return lowered;
}

static void print_c(void) {
    puts("// Generated from isa/constants.def. Assembly and linker scripts include it too.");
    puts("#pragma once");
#define GROUP(title)
#define CONSTANT(name, value, meaning) printf("#define %s %s\n", #name, #value);
#include "constants.def"
#undef CONSTANT
#undef GROUP
}

static void print_systemverilog(void) {
    puts(
        "// Generated from the tables in isa/.\n/* verilator lint_off UNUSED */\npackage isa_pkg;");
#define GROUP(title)
#define CONSTANT(name, value, meaning)                                                             \
    printf("  localparam int unsigned %s = 32'h%x;\n", #name, (unsigned)(value));
#include "constants.def"
#undef CONSTANT
#undef GROUP
#define OPCODE(name, number, effect, unit)                                                         \
    printf("  localparam logic [7:0] OP_%s = 8'h%02x;\n", #name, number);
#include "opcodes.def"
#undef OPCODE
#define FIELD(name, lowest, width, meaning)                                                        \
    printf("  function automatic logic [%d:0] field_%s(logic [31:0] word);\n"                      \
           "    return word[%d+:%d];\n  endfunction\n",                                            \
           (width)-1, lower_case(#name), lowest, width);
#include "fields.def"
#undef FIELD
    puts("endpackage\n/* verilator lint_on UNUSED */");
}

static void print_markdown(void) {
    puts("# Numbers\n\n`make docs` generates this page from the tables in `isa/`.");
#define GROUP(title) printf("\n## %s\n\n| Name | Value | Meaning |\n|---|--:|---|\n", title);
#define CONSTANT(name, value, meaning) printf("| `%s` | %s | %s |\n", #name, #value, meaning);
#include "constants.def"
#undef CONSTANT
#undef GROUP
    puts("\n## Operand fields\n\n| Name | Bits | Meaning |\n|---|--:|---|");
#define FIELD(name, lowest, width, meaning)                                                        \
    printf("| `%s` | %d:%d | %s |\n", #name, (lowest) + (width)-1, lowest, meaning);
#include "fields.def"
#undef FIELD
    puts("\n## Opcodes\n\n| Opcode | Name | Carried out by |\n|--:|---|---|");
#define OPCODE(name, number, effect, unit)                                                         \
    printf("| %s | `%s` | ", #number, lower_case(#name));                                          \
    printf("%s |\n", lower_case(#unit));
#include "opcodes.def"
#undef OPCODE
}

int main(int count, char **arguments) {
    const char *language = count == 2 ? arguments[1] : "";
    if (strcmp(language, "c") == 0) {
        print_c();
    } else if (strcmp(language, "systemverilog") == 0) {
        print_systemverilog();
    } else if (strcmp(language, "markdown") == 0) {
        print_markdown();
    } else {
        fputs("usage: generate c|systemverilog|markdown\n", stderr);
        return 2;
    }
    return 0;
}
