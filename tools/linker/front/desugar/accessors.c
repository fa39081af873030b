// The code behind a VarHandle's access modes. Opaque, acquire and release accesses are volatile
// ones, and a weak compare-and-set is a strong one. What no bytecode can do, Unsafe does.
#include <string.h>

#include "desugar.h"

enum operand_types { ANY_TYPE, NUMBERS, INTEGERS_AND_BOOLEAN };

struct mode {
    const char *prefix;    // of the access method's name
    const char *operation; // Unsafe's name for it, less the type
    int values;
    char result; // 'V', 'Z', or 'T' for the variable's type
    enum operand_types types;
};

static const struct mode MODES[] = {
    {"compareAndSet", "compareAndSet", 2, 'Z', ANY_TYPE},
    {"weakCompareAndSet", "compareAndSet", 2, 'Z', ANY_TYPE},
    {"compareAndExchange", "compareAndExchange", 2, 'T', ANY_TYPE},
    {"getAndSet", "getAndSet", 1, 'T', ANY_TYPE},
    {"getAndAdd", "getAndAdd", 1, 'T', NUMBERS},
    {"getAndBitwiseOr", "getAndBitwiseOr", 1, 'T', INTEGERS_AND_BOOLEAN},
    {"getAndBitwiseAnd", "getAndBitwiseAnd", 1, 'T', INTEGERS_AND_BOOLEAN},
    {"getAndBitwiseXor", "getAndBitwiseXor", 1, 'T', INTEGERS_AND_BOOLEAN},
    {"set", "put", 1, 'V', ANY_TYPE},
    {"get", "get", 0, 'T', ANY_TYPE},
};

struct accessor {
    struct assembler *assembler;
    const struct variable *variable;
    const struct mode *mode;
    const struct signature *signature;
    bool is_plain;
    int coordinates;
    int first; // the local that holds the first converted argument; the others follow it
};

static bool is_update(const struct mode *mode) { return mode->values && mode->result != 'V'; }

static const char *argument_type(const struct accessor *accessor, int index) {
    if (index >= accessor->coordinates) return accessor->variable->type;
    return index == 0 ? type_of_class(accessor->variable->holder) : "I";
}

static int argument_local(const struct accessor *accessor, int index) {
    int local = accessor->first;
    for (int i = 0; i < index; i++) local += type_slots(argument_type(accessor, i));
    return local;
}

static void emit_arguments(const struct accessor *accessor, int from, int to) {
    for (int i = from; i < to; i++)
        emit_load(accessor->assembler, type_kind(argument_type(accessor, i)),
                  argument_local(accessor, i));
}

static void emit_conversions(const struct accessor *accessor) {
    for (int i = 0, local = 1; i < accessor->signature->count; i++) {
        const char *type = argument_type(accessor, i);
        emit_parameter(accessor->assembler, &local, accessor->signature->parameters[i], type);
        emit_store(accessor->assembler, type_kind(type), argument_local(accessor, i));
    }
}

static void emit_plain_bytecode(const struct accessor *accessor) {
    static const char ELEMENT_TYPES[] = "IJFDLBCS"; // in the order of the opcodes
    bool writes = accessor->mode->values > 0;
    struct bytecode bytecode = {.field = accessor->variable->field};
    if (bytecode.field) {
        bytecode.opcode =
            (is_static_variable(accessor->variable) ? OP_GETSTATIC : OP_GETFIELD) + writes;
        bytecode.is_volatile = !accessor->is_plain;
    } else {
        char letter = *accessor->variable->type;
        if (letter == 'Z' || letter == '[') letter = letter == 'Z' ? 'B' : 'L';
        bytecode.opcode =
            (writes ? OP_IASTORE : OP_IALOAD) + (strchr(ELEMENT_TYPES, letter) - ELEMENT_TYPES);
    }
    emit_arguments(accessor, 0, accessor->signature->count);
    emit_bytecode(accessor->assembler, bytecode);
}

static void emit_element_offset(const struct accessor *accessor) {
    struct assembler *assembler = accessor->assembler;
    const struct variable *variable = accessor->variable;
    emit_arguments(accessor, 1, 2);
    emit_arguments(accessor, 0, 1);
    emit_opcode(assembler, OP_ARRAYLENGTH);
    emit_call_of(assembler, HELPER_CLASS, "checkIndex", NULL);
    emit_number(assembler, 'I', g_bit_nth_lsf(type_bytes(variable->type), -1));
    emit_opcode(assembler, OP_ISHL);
    emit_number(assembler, 'I', ARRAY_ELEMENTS);
    emit_opcode(assembler, OP_IADD);
    emit_opcode(assembler, OP_I2L);
    if (type_kind(variable->type) != 'A' || accessor->mode->values == 0) return;
    emit_arguments(accessor, 0, 1);
    emit_class_literal(assembler, variable->holder);
    emit_arguments(accessor, accessor->signature->count - 1, accessor->signature->count);
    emit_call_of(assembler, HELPER_CLASS, "checkStore", NULL);
}

// Pushes the object and the offset by which Unsafe finds the variable.
static void emit_location(const struct accessor *accessor) {
    struct assembler *assembler = accessor->assembler;
    struct field *field = accessor->variable->field;
    if (is_static_variable(accessor->variable)) {
        emit_with_class(assembler, OP_INITCHECK, field->owner);
        emit_opcode(assembler, OP_ACONST_NULL);
        emit_field_place(assembler, field);
        return;
    }
    emit_arguments(accessor, 0, 1);
    if (!field) {
        emit_element_offset(accessor);
        return;
    }
    emit_call_of(assembler, HELPER_CLASS, "checkNotNull", NULL);
    emit_field_place(assembler, field);
}

static const char *name_for_unsafe(const char *type) {
    const struct primitive *primitive = primitive_of_type(type);
    if (!primitive) return "Reference";
    return intern_printf("%c%s", g_ascii_toupper(*primitive->name), primitive->name + 1);
}

// Every static fills a word, so a narrower one is updated as an int that stays in its range.
static void emit_unsafe_call(const struct accessor *accessor) {
    struct assembler *assembler = accessor->assembler;
    const char *type = accessor->variable->type;
    bool is_narrow =
        is_static_variable(accessor->variable) && type_bytes(type) < (int)sizeof(int32_t);
    emit_call_of(assembler, UNSAFE, "getUnsafe", NULL);
    emit_location(accessor);
    emit_arguments(accessor, accessor->coordinates, accessor->signature->count);
    if (is_narrow && accessor->mode->types == NUMBERS) {
        emit_number(assembler, 'I', *type);
        emit_call_of(assembler, HELPER_CLASS, "getAndAddNarrow", NULL);
        return;
    }
    emit_call_of(assembler, UNSAFE,
                 intern_printf("%s%s%s", accessor->mode->operation,
                               name_for_unsafe(is_narrow ? "I" : type),
                               is_update(accessor->mode) ? "" : "Volatile"),
                 NULL);
}

// A view reads and writes several bytes of an array as one value, at any index.
static void emit_view_access(const struct accessor *accessor) {
    struct assembler *assembler = accessor->assembler;
    const struct variable *view = accessor->variable;
    const char *bits = type_slots(view->type) == 2 ? "J" : "I";
    bool writes = accessor->mode->values > 0;
    emit_arguments(accessor, 0, accessor->signature->count);
    if (writes && *view->type == 'F')
        emit_call_of(assembler, "java/lang/Float", "floatToRawIntBits", NULL);
    if (writes && *view->type == 'D')
        emit_call_of(assembler, "java/lang/Double", "doubleToRawLongBits", NULL);
    if (writes) emit_conversion(assembler, bits, "J");
    emit_number(assembler, 'I', type_bytes(view->type));
    emit_number(assembler, 'I', view->view == VIEW_BIG_ENDIAN);
    emit_call_of(assembler, HELPER_CLASS, writes ? "putBytes" : "getBytes", NULL);
    if (writes) return;
    if (*bits == 'I') emit_opcode(assembler, OP_L2I);
    if (*view->type == 'S') emit_opcode(assembler, OP_I2S);
    if (*view->type == 'F') emit_call_of(assembler, "java/lang/Float", "intBitsToFloat", NULL);
    if (*view->type == 'D') emit_call_of(assembler, "java/lang/Double", "longBitsToDouble", NULL);
}

static void emit_access(const struct accessor *accessor) {
    const struct variable *variable = accessor->variable;
    if (variable->view && accessor->is_plain)
        emit_view_access(accessor);
    else if (variable->view)
        emit_problem(
            accessor->assembler,
            new_problem(PROBLEM_UNSUPPORTED, "a view of a byte array supports only get and set"));
    else if (variable->field ? is_update(accessor->mode) : !accessor->is_plain)
        emit_unsafe_call(accessor);
    else
        emit_plain_bytecode(accessor);
}

// Returns the name of the helper that makes the exception, if the JDK would throw one.
static const char *refusal(const struct accessor *accessor) {
    const struct variable *variable = accessor->variable;
    const struct mode *mode = accessor->mode;
    if (accessor->signature->count != accessor->coordinates + mode->values) return "wrongArguments";
    bool is_final = variable->field && (variable->field->access & ACC_FINAL);
    const char *types = mode->types == NUMBERS ? "BCSIJFD" : "ZBCSIJ";
    if ((is_final && mode->values) || (mode->types != ANY_TYPE && !strchr(types, *variable->type)))
        return "wrongMode";
    return NULL;
}

void emit_accessor(struct assembler *assembler, const struct variable *variable,
                   const struct method *access) {
    struct accessor accessor = {assembler, variable, MODES, signature_of(access->descriptor),
                                .first = access->argument_slots};
    while (!g_str_has_prefix(access->name, accessor.mode->prefix)) accessor.mode++;
    accessor.is_plain =
        !is_update(accessor.mode) && g_str_equal(access->name, accessor.mode->prefix);
    accessor.coordinates = variable->field ? !is_static_variable(variable) : 2;
    if (refusal(&accessor)) {
        emit_throw(assembler, refusal(&accessor));
        return;
    }

    emit_conversions(&accessor);
    emit_access(&accessor);
    char result = accessor.mode->result;
    emit_conversion(assembler, result == 'T' ? variable->type : intern_printf("%c", result),
                    accessor.signature->result);
    emit_return(assembler);
}
