// String concatenation becomes a hidden method that works as the JDK's method handles do. It
// measures the pieces, allocates the string's bytes once, and fills them from the end.
#include <string.h>

#include "desugar.h"

// Its methods pass on a long: the coder, above the length or the place that has been reached.
#define HELPER "java/lang/StringConcatHelper"
#define UTF16_CODER (1LL << 32)

// In a recipe, these stand for the next operand and the next constant.
#define OPERAND_MARK '\1'
#define CONSTANT_MARK '\2'

enum { MOST_LOCALS = 4096 };

// Some text of the recipe, or else a value in a local.
struct piece {
    const char *text;
    const char *type; // one that HELPER can write
    int local;
};

// Takes the value on top of the stack into a local, as a string unless HELPER can write it as it
// is.
static struct piece keep_value(struct assembler *assembler, const char *type, int local) {
    if (*type == 'B' || *type == 'S') type = "I";
    if (*type == 'F' || *type == 'D')
        emit_call_of(assembler, "java/lang/String", "valueOf",
                     intern_printf("(%s)" STRING_TYPE, type));
    if (type_kind(type) == 'A') emit_call_of(assembler, HELPER, "stringOf", NULL);
    if (!strchr("IJCZ", *type)) type = STRING_TYPE;
    emit_store(assembler, type_kind(type), local);
    return (struct piece){NULL, type, local};
}

static struct piece keep_constant(struct assembler *assembler, struct call_site *site) {
    if (assembler->method->max_locals > MOST_LOCALS)
        fail_in_code(site->caller, "a concatenation has too many constants");
    unsigned index = next_argument(site);
    emit_constant(assembler, pool_literal(site->file, index));
    return keep_value(assembler, loaded_type(site->file, index), assembler->method->max_locals);
}

static GArray *gather_pieces(struct assembler *assembler, struct call_site *site,
                             const char *recipe) {
    GArray *pieces = g_array_new(false, false, sizeof(struct piece));
    for (int operand = 0, local = 0; *recipe;) {
        struct piece piece;
        size_t length = strcspn(recipe, (const char[]){OPERAND_MARK, CONSTANT_MARK, '\0'});
        if (length) {
            const char *type = length == 1 && (uint8_t)*recipe < 0x80 ? "C" : STRING_TYPE;
            piece = (struct piece){intern_printf("%.*s", (int)length, recipe), type, 0};
            recipe += length;
        } else if (*recipe++ == CONSTANT_MARK) {
            piece = keep_constant(assembler, site);
        } else if (operand < site->signature->count) {
            const char *type = site->signature->parameters[operand++];
            emit_load(assembler, type_kind(type), local);
            piece = keep_value(assembler, type, local);
            local += type_slots(type);
        } else {
            fail_in_code(site->caller, "a concatenation has too few operands");
        }
        g_array_append_val(pieces, piece);
    }
    return pieces;
}

static void emit_piece(struct assembler *assembler, const struct piece *piece) {
    if (!piece->text)
        emit_load(assembler, type_kind(piece->type), piece->local);
    else if (*piece->type == 'C')
        emit_number(assembler, 'I', *piece->text);
    else
        emit_string(assembler, piece->text);
}

// In modified UTF-8 each char has one byte that is not 10xxxxxx, and U+0100 starts with 0xc4.
static int64_t measure_text(int64_t measure, const char *text) {
    for (const uint8_t *byte = (const uint8_t *)text; *byte; byte++) {
        measure += (*byte & 0xc0) != 0x80;
        if (*byte >= 0xc4) measure |= UTF16_CODER;
    }
    return measure;
}

static void emit_measure(struct assembler *assembler, const GArray *pieces) {
    int64_t of_texts = 0;
    for (unsigned i = 0; i < pieces->len; i++) {
        const char *text = g_array_index(pieces, struct piece, i).text;
        if (text) of_texts = measure_text(of_texts, text);
    }
    emit_number(assembler, 'J', of_texts);
    for (unsigned i = 0; i < pieces->len; i++) {
        const struct piece *piece = &g_array_index(pieces, struct piece, i);
        if (piece->text) continue;
        emit_piece(assembler, piece);
        emit_call_of(assembler, HELPER, "mix", intern_printf("(J%s)J", piece->type));
    }
}

// Turns the measure on top of the stack into the string.
static void emit_fill(struct assembler *assembler, const GArray *pieces) {
    int bytes = assembler->method->max_locals;
    emit_opcode(assembler, OP_DUP2);
    emit_call_of(assembler, HELPER, "newArray", NULL);
    emit_store(assembler, 'A', bytes);
    for (unsigned i = pieces->len; i-- > 0;) {
        const struct piece *piece = &g_array_index(pieces, struct piece, i);
        emit_load(assembler, 'A', bytes);
        emit_piece(assembler, piece);
        emit_call_of(assembler, HELPER, "prepend", intern_printf("(J[B%s)J", piece->type));
    }
    emit_load(assembler, 'A', bytes);
    emit_opcode(assembler, OP_DUP_X2);
    emit_opcode(assembler, OP_POP);
    emit_call_of(assembler, HELPER, "newString", NULL);
}

static struct method *concatenate(struct call_site *site, const char *recipe) {
    if (type_kind(site->signature->result) != 'A')
        fail_in_code(site->caller, "a concatenation gives no string");
    struct assembler assembler = begin_helper("concatenate", site->descriptor);
    g_autoptr(GArray) pieces = gather_pieces(&assembler, site, recipe);
    emit_measure(&assembler, pieces);
    emit_fill(&assembler, pieces);
    emit_conversion(&assembler, STRING_TYPE, site->signature->result);
    emit_return(&assembler);
    return assembler.method;
}

struct method *link_concatenation(struct call_site *site) {
    g_autofree char *recipe = g_strnfill(site->signature->count, OPERAND_MARK);
    return concatenate(site, recipe);
}

struct method *link_recipe(struct call_site *site) {
    const char *recipe = pool_literal(site->file, next_argument(site)).text;
    if (!recipe) fail_in_code(site->caller, "a concatenation has no recipe");
    return concatenate(site, recipe);
}
