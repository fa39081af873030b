#include "listing.h"

#include "../collections.h"
#include "../frames.h"
#include "../layout/methods.h"
#include "operands.h"

// The operands of an opcode, a letter each.
static const char *operand_letters(enum opcode opcode) {
    if (opcode_loads_local(opcode) || opcode_stores_local(opcode)) return "l";
    if (opcode_calls_c(opcode)) return "w";
    // clang-format off
    switch (opcode) {
    case OP_BIPUSH: case OP_SIPUSH: case OP_TABLESWITCH: return "n";
    case OP_IINC: return "li";
    case OP_IFEQ ... OP_GOTO: case OP_IFNULL ... OP_GOTO_W: return "j";
    case OP_LDC ... OP_LDC2_W: case OP_GETSTATIC ... OP_PUTFIELD: case OP_NEW ... OP_ANEWARRAY:
    case OP_INITCHECK: return "o";
    case OP_ENTER: case OP_SETTOP: return "l";
    case OP_RESULT: return "w";
    case OP_F_ALU: case OP_F_FUNNEL: return "ABCf";
    case OP_F_ADDI ... OP_F_MULI: return "ABm";
    case OP_F_CONST: case OP_F_SWITCH: return "Ak";
    case OP_F_IF: case OP_F_IFWIDE: return "ABcd";
    case OP_F_IFEQI ... OP_F_IFANY: return "Aed";
    case OP_F_GETFIELD ... OP_F_PUTVOLATILE: return "ABx";
    case OP_F_GETSTATIC: case OP_F_PUTSTATIC: case OP_F_NEW: case OP_F_NEWARRAY: return "Ap";
    case OP_F_ARRAYLOAD: case OP_F_ARRAYSTORE: return "ABC";
    case OP_F_STORECHECK: case OP_F_INVOKEVIRTUAL: case OP_F_RETURN: return "AB";
    case OP_F_RESULT: case OP_F_ARGUMENT: return "Ar";
    default: return opcode >= OP_F_ALU ? "A" : "";
    }
    // clang-format on
}

static void print_operand(GString *text, uint32_t word, uint32_t offset, char letter) {
    static const struct {
        enum instruction_field field;
        const char *prefix;
        bool is_signed;
    } forms[128] = {
        ['A'] = {FIELD_A, "s", false},          ['B'] = {FIELD_B, "s", false},
        ['C'] = {FIELD_C, "s", false},          ['L'] = {FIELD_C, "", true},
        ['c'] = {FIELD_CONDITION, "if", false}, ['d'] = {FIELD_DISTANCE, "-> ", true},
        ['e'] = {FIELD_LITERAL8, "", true},     ['f'] = {FIELD_ALU, "f", false},
        ['i'] = {FIELD_INCREMENT, "", true},    ['j'] = {FIELD_OPERAND, "-> ", true},
        ['k'] = {FIELD_LITERAL18, "", true},    ['l'] = {FIELD_LOCAL, "", false},
        ['m'] = {FIELD_LITERAL12, "", true},    ['n'] = {FIELD_OPERAND, "", true},
        ['o'] = {FIELD_OFFSET, "@", false},     ['p'] = {FIELD_F_POOL_INDEX, "pool", false},
        ['r'] = {FIELD_F_REGISTER, "a", false}, ['w'] = {FIELD_WORDS, "", false},
        ['x'] = {FIELD_F_OFFSET, "@", false},
    };
    int form = letter == 'C' && field_get(word, FIELD_C_IS_LITERAL) ? 'L' : letter;
    int32_t value = forms[form].is_signed ? field_get_signed(word, forms[form].field)
                                          : (int32_t)field_get(word, forms[form].field);
    if (letter == 'd' || letter == 'j') value += (int32_t)offset;
    g_string_append_printf(text, " %s%d", forms[form].prefix, value);
}

static void print_site(GString *text, const struct assembly_site *site, int frame_slots) {
    g_string_append_printf(text, "\t; %s:%d", site->position->method->name, site->position->line);
    for (int slot = 0; slot < frame_slots; slot++) {
        if (slot_set_has(&site->references, slot)) g_string_append_printf(text, " s%d", slot);
    }
    if (site->landing) g_string_append_printf(text, " catch -> %u", site->landing_offset);
}

void assembly_print(const struct assembly *assembly, GString *text) {
    g_autofree char *name = method_full_name(assembly->method);
    g_string_append_printf(text, "method %s\n", name);
    const struct assembly_call *calls = (const void *)assembly->calls->data;
    const struct assembly_site *sites = (const void *)assembly->sites->data;
    for (guint offset = 0, call = 0, site = 0; offset < assembly->words->len; offset++) {
        uint32_t word = g_array_index(assembly->words, uint32_t, offset);
        enum opcode opcode = field_get(word, FIELD_OPCODE);
        g_string_append_printf(text, "%6u  %08x  %s", offset, word, opcode_name(opcode));
        for (const char *letter = operand_letters(opcode); *letter; letter++) {
            print_operand(text, word, offset, *letter);
        }
        if (call < assembly->calls->len && calls[call].offset == offset) {
            g_autofree char *callee = method_full_name(calls[call++].callee);
            g_string_append_printf(text, " %s", callee);
        }
        if (site < assembly->sites->len && sites[site].offset == offset) {
            print_site(text, &sites[site++], assembly->frame_slots);
        }
        g_string_append_c(text, '\n');
    }
    g_string_append_c(text, '\n');
}
