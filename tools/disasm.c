#include "disasm.h"

#include <errno.h>
#include <glib.h>
#include <stdio.h>

#include "fail.h"
#include "host/disassemble.h"
#include "host/image_file.h"
#include "host/source_lines.h"
#include "model/memory.h"

// The user's code is wanted wherever it has been inlined, too.
static bool is_wanted(const struct symbol *symbol, const char *wanted) {
    if (symbol->bytes == 0 || symbol->address + (uint64_t)symbol->bytes > CODE_LIMIT) return false;
    if (wanted && strstr(symbol->name, wanted)) return true;
    for (uint32_t pc = symbol->address; pc < symbol->address + symbol->bytes; pc += 4) {
        const struct source_line *line = source_line_at(pc);
        if (line && line->is_users && (!wanted || strstr(line->method, wanted))) return true;
    }
    return false;
}

// NULL unless the bytecode names the method that it calls.
static const char *callee_of(uint32_t word) {
    unsigned opcode = field_get(word, FIELD_OPCODE);
    if (opcode != OP_INVOKESPECIAL && opcode != OP_INVOKESTATIC && opcode != OP_F_INVOKE)
        return NULL;
    const struct source_line *line = source_line_at(field_get(word, FIELD_METHOD) * GRANULE_BYTES);
    return line ? line->method : NULL;
}

static void print_code(const uint8_t *memory, const struct symbol *symbol) {
    const char *shown = "";
    printf("%s\n", symbol->name);
    for (uint32_t pc = symbol->address; pc < symbol->address + symbol->bytes; pc += 4) {
        const struct source_line *line = source_line_at(pc);
        const char *callee = line ? callee_of(get_bytes(memory + pc, 4)) : NULL;
        g_autofree char *code = g_strjoin(" ", disassemble(memory, pc), callee, NULL);
        if (line && !g_str_equal(line->text, shown)) {
            printf("  %06x  %-36s // %s\n", pc, code, line->text);
            shown = line->text;
        } else {
            printf("  %06x  %s\n", pc, code);
        }
    }
}

void print_disassembly(const char *image, const char *wanted) {
    const uint8_t *memory = load_image(&(struct options){.image = image});
    unsigned printed = 0;
    for (const struct symbol *symbol = image_symbols(); symbol->name; symbol++) {
        if (!is_wanted(symbol, wanted)) continue;
        if (printed++) putchar('\n');
        print_code(memory, symbol);
    }
    if (!printed && wanted) {
        fail("no method in the image has a name that contains '%s'; unused ones are left out",
             wanted);
    }
    if (!printed) fail("the image records no method as your own; choose some with --method");
    if (fflush(stdout) != 0) fail("can't write the listing: %s", g_strerror(errno));
}
