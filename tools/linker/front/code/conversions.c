// The conversions that adapt a lambda's or a VarHandle's arguments and results.
#include <string.h>

#include "assembler.h"

static bool widens(char from, char to) {
    const char *wider = strchr("BSIJFD", from == 'C' ? 'S' : from);
    return wider && strchr(wider + 1, to);
}

static void emit_widening(struct assembler *assembler, const char *from, const char *to) {
    static const struct {
        char from, to;
        enum opcode opcode;
    } STEPS[] = {{'I', 'J', OP_I2L}, {'I', 'F', OP_I2F}, {'I', 'D', OP_I2D},
                 {'J', 'F', OP_L2F}, {'J', 'D', OP_L2D}, {'F', 'D', OP_F2D}};
    if (*from == *to) return;
    if (!widens(*from, *to)) emit_throw(assembler, "wrongArguments");
    for (size_t i = 0; i < G_N_ELEMENTS(STEPS); i++)
        if (STEPS[i].from == type_kind(from) && STEPS[i].to == *to)
            emit_opcode(assembler, STEPS[i].opcode);
}

// A value whose class is missing can only be null, and so can a Void.
static void emit_cast(struct assembler *assembler, const char *from, const char *to) {
    if (g_str_equal(to, OBJECT_TYPE) || g_str_equal(from, "Ljava/lang/Void;")) return;
    struct class *target = class_of_type(to);
    if (!target->source->problem && !class_is_subtype(class_of_type(from), target))
        emit_with_class(assembler, OP_CHECKCAST, target);
}

static void emit_boxing(struct assembler *assembler, const char *from, const char *to) {
    const struct primitive *box = primitive_wrapped_by(to);
    if (!box) box = primitive_of_type(from);
    emit_widening(assembler, from, box->type);
    emit_call_of(assembler, box->wrapper, "valueOf",
                 intern_printf("(%s)L%s;", box->type, box->wrapper));
    emit_cast(assembler, type_of_class_name(box->wrapper), to);
}

static void emit_unboxing(struct assembler *assembler, const char *from, const char *to) {
    const struct primitive *known = primitive_wrapped_by(from);
    const struct primitive *box = known ? known : primitive_of_type(to);
    bool is_any_number = !known && *to != 'Z' && *to != 'C';
    const char *class_name = is_any_number ? "java/lang/Number" : box->wrapper;
    emit_cast(assembler, from, type_of_class_name(class_name));
    emit_call_of(assembler, class_name, intern_printf("%sValue", box->name), NULL);
    emit_widening(assembler, box->type, to);
}

void emit_conversion(struct assembler *assembler, const char *from, const char *to) {
    bool from_reference = type_kind(from) == 'A';
    bool to_reference = type_kind(to) == 'A';
    if (g_str_equal(from, to)) return;
    if (*to == 'V')
        emit_opcode(assembler, type_slots(from) == 2 ? OP_POP2 : OP_POP);
    else if (*from == 'V')
        emit_number(assembler, type_kind(to), 0);
    else if (from_reference && to_reference)
        emit_cast(assembler, from, to);
    else if (from_reference)
        emit_unboxing(assembler, from, to);
    else if (to_reference)
        emit_boxing(assembler, from, to);
    else
        emit_widening(assembler, from, to);
}

void emit_parameter(struct assembler *assembler, int *local, const char *from, const char *to) {
    emit_load(assembler, type_kind(from), *local);
    *local += type_slots(from);
    emit_conversion(assembler, from, to);
}
