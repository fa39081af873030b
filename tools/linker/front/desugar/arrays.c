// multianewarray becomes a hidden method with a loop for each dimension but the last.
#include "desugar.h"

// Allocating with a negative length throws, and must do so even if an outer length is zero.
static void emit_length_checks(struct assembler *assembler, struct class *array, int dimensions) {
    for (int i = 0; i < dimensions; i++) {
        emit_load(assembler, 'I', i);
        int is_valid = emit_forward_jump(assembler, OP_IFGE);
        emit_load(assembler, 'I', i);
        emit_new_array(assembler, array);
        emit_opcode(assembler, OP_POP);
        land(assembler, is_valid);
    }
}

// The lengths are the first locals, and the loops' counters follow them.
static void emit_dimension(struct assembler *assembler, struct class *array, int level,
                           int dimensions) {
    emit_load(assembler, 'I', level);
    emit_new_array(assembler, array);
    if (level + 1 == dimensions) return;

    int counter = dimensions + level;
    emit_number(assembler, 'I', 0);
    emit_store(assembler, 'I', counter);
    int loop = here(assembler);
    emit_load(assembler, 'I', counter);
    emit_load(assembler, 'I', level);
    int is_full = emit_forward_jump(assembler, OP_IF_ICMPGE);
    emit_opcode(assembler, OP_DUP);
    emit_load(assembler, 'I', counter);
    emit_dimension(assembler, array->component, level + 1, dimensions);
    emit_opcode(assembler, OP_AASTORE);
    emit_bytecode(assembler, (struct bytecode){OP_IINC, .local = counter, .value = 1});
    emit_jump(assembler, OP_GOTO, loop);
    land(assembler, is_full);
}

struct method *array_factory(struct class *array, int dimensions) {
    static GHashTable *factories; // by descriptor
    if (!factories) factories = g_hash_table_new(NULL, NULL);
    g_autofree char *lengths = g_strnfill(dimensions, 'I');
    const char *descriptor = intern_printf("(%s)%s", lengths, array->name);
    struct method *factory = g_hash_table_lookup(factories, descriptor);
    if (factory) return factory;

    struct assembler assembler = begin_helper("newArray", descriptor);
    emit_length_checks(&assembler, array, dimensions);
    emit_dimension(&assembler, array, 0, dimensions);
    emit_return(&assembler);
    g_hash_table_insert(factories, (char *)descriptor, assembler.method);
    return assembler.method;
}
