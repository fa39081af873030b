// String concatenation becomes a hidden method that fills a StringBuilder.
#include <string.h>

#include "desugar.h"

#define BUILDER "java/lang/StringBuilder"

// In a recipe, these stand for the next operand and the next constant.
#define OPERAND_MARK '\1'
#define CONSTANT_MARK '\2'

// Growing a builder costs far more than making it a little too large.
#define USUAL_OPERAND_LENGTH 10UL

void emit_start_of_text(struct assembler *assembler, size_t capacity) {
    emit_with_class(assembler, OP_NEW, require_class(BUILDER));
    emit_opcode(assembler, OP_DUP);
    emit_number(assembler, 'I', (int)capacity);
    emit_call_of(assembler, BUILDER, "<init>", "(I)V");
}

void emit_append(struct assembler *assembler, const char *type) {
    if (*type == 'B' || *type == 'S') type = "I";
    if (type_kind(type) == 'A' && !g_str_equal(type, STRING_TYPE)) type = OBJECT_TYPE;
    emit_call_of(assembler, BUILDER, "append", intern_printf("(%s)L" BUILDER ";", type));
}

void emit_append_text(struct assembler *assembler, const char *text) {
    bool is_one_character = strlen(text) == 1;
    if (is_one_character)
        emit_number(assembler, 'I', *text);
    else
        emit_string(assembler, text);
    emit_append(assembler, is_one_character ? "C" : STRING_TYPE);
}

void emit_end_of_text(struct assembler *assembler) {
    emit_call_of(assembler, BUILDER, "toString", NULL);
}

static void emit_append_constant(struct assembler *assembler, struct call_site *site) {
    unsigned index = next_argument(site);
    emit_constant(assembler, pool_literal(site->file, index));
    emit_append(assembler, loaded_type(site->file, index));
}

static struct method *concatenate(struct call_site *site, const char *recipe) {
    const struct signature *signature = site->signature;
    if (type_kind(signature->result) != 'A')
        fail_in_code(site->caller, "a concatenation gives no string");
    struct assembler assembler = begin_helper("concatenate", site->descriptor);
    emit_start_of_text(&assembler, strlen(recipe) + USUAL_OPERAND_LENGTH * signature->count);
    for (int operand = 0, local = 0; *recipe;) {
        size_t length = strcspn(recipe, (const char[]){OPERAND_MARK, CONSTANT_MARK, '\0'});
        if (length) {
            emit_append_text(&assembler, intern_printf("%.*s", (int)length, recipe));
            recipe += length;
        } else if (*recipe++ == CONSTANT_MARK) {
            emit_append_constant(&assembler, site);
        } else if (operand < signature->count) {
            const char *type = signature->parameters[operand++];
            emit_parameter(&assembler, &local, type, type);
            emit_append(&assembler, type);
        } else {
            fail_in_code(site->caller, "a concatenation has too few operands");
        }
    }
    emit_end_of_text(&assembler);
    emit_conversion(&assembler, STRING_TYPE, signature->result);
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
