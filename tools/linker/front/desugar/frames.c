// What a JVM's frame does and the processor's does not: hold a monitor, and have any size.
#include "desugar.h"

// The link word, and the most that a rewrite after folding adds to the operand stack.
enum { SPARE_SLOTS = 3 };

// Where the receiver can be found until the method returns.
static int keep_receiver(struct assembler *assembler) {
    for (unsigned i = 0; i < assembler->old_code->len; i++) {
        const struct bytecode *bytecode = &g_array_index(assembler->old_code, struct bytecode, i);
        if (!is_store(bytecode->opcode) || bytecode->local != 0) continue;
        int copy = assembler->method->max_locals;
        emit_load(assembler, 'A', 0);
        emit_store(assembler, 'A', copy);
        return copy;
    }
    return 0;
}

static void emit_monitor(struct assembler *assembler, enum opcode opcode, int receiver) {
    struct method *method = assembler->method;
    if (method->access & ACC_STATIC)
        emit_class_literal(assembler, method->owner);
    else
        emit_load(assembler, 'A', receiver);
    emit_opcode(assembler, opcode);
}

static void add_range(GArray *ranges, int start, int end) {
    struct handler range = {.start = start, .end = end};
    if (start < end) g_array_append_val(ranges, range);
}

void add_locking(struct method *method) {
    struct assembler assembler = begin_rewrite(method);
    int receiver = method->access & ACC_STATIC ? 0 : keep_receiver(&assembler);
    emit_monitor(&assembler, OP_MONITORENTER, receiver);

    g_autoptr(GArray) locked = g_array_new(false, false, sizeof(struct handler));
    int start = here(&assembler);
    for (const struct bytecode *old; (old = next_to_rewrite(&assembler));) {
        if (is_return(old->opcode)) {
            add_range(locked, start, here(&assembler));
            emit_monitor(&assembler, OP_MONITOREXIT, receiver);
            start = here(&assembler) + 1;
        }
        emit_bytecode(&assembler, *old);
    }
    add_range(locked, start, here(&assembler));
    end_rewrite(&assembler);

    if (locked->len == 0) return;
    for (unsigned i = 0; i < locked->len; i++)
        g_array_index(locked, struct handler, i).target = here(&assembler);
    g_array_append_vals(method->handlers, locked->data, locked->len);
    emit_monitor(&assembler, OP_MONITOREXIT, receiver);
    emit_opcode(&assembler, OP_ATHROW);
}

// The locals that do not fit the frame: an object with a field for each of them and each type.
struct overflow {
    struct class *class;
    GHashTable *fields; // by name
    int local;          // that holds the object
};

static struct field *overflow_field(const struct overflow *overflow, char kind, int local) {
    const char *name = intern_printf("local%d%c", local, kind);
    struct field *field = g_hash_table_lookup(overflow->fields, name);
    if (!field) {
        field = new_field(overflow->class, name,
                          kind == 'A' ? OBJECT_TYPE : intern_printf("%c", kind), ACC_PRIVATE);
        g_ptr_array_add(overflow->class->fields, field);
        g_hash_table_insert(overflow->fields, (char *)name, field);
    }
    return field;
}

static void emit_overflow_access(struct assembler *assembler, const struct overflow *overflow,
                                 const struct bytecode *old) {
    char kind = local_kind(old->opcode);
    struct field *field = overflow_field(overflow, kind, old->local);
    emit_load(assembler, 'A', overflow->local);
    if (old->opcode == OP_IINC) {
        emit_opcode(assembler, OP_DUP);
        emit_field(assembler, OP_GETFIELD, field);
        emit_number(assembler, 'I', old->value);
        emit_opcode(assembler, OP_IADD);
    } else if (is_store(old->opcode)) {
        emit_opcode(assembler, kind_slots(kind) == 2 ? OP_DUP_X2 : OP_DUP_X1);
        emit_opcode(assembler, OP_POP);
    }
    emit_field(assembler, is_load(old->opcode) ? OP_GETFIELD : OP_PUTFIELD, field);
}

static void move_locals_to_object(struct method *method, int kept) {
    static int count;
    g_autoptr(GHashTable) fields = g_hash_table_new(NULL, NULL);
    const char *name = intern_printf("%s$$Locals$%d", method->owner->name, ++count);
    struct overflow overflow = {
        new_hidden_class(name, require_class("java/lang/Object"), method->source->origin), fields,
        kept};
    struct assembler assembler = begin_rewrite(method);
    method->max_locals = kept;
    emit_with_class(&assembler, OP_NEW, overflow.class);
    emit_store(&assembler, 'A', overflow.local);
    for (const struct bytecode *old; (old = next_to_rewrite(&assembler));) {
        int slots = kind_slots(local_kind(old->opcode));
        if (slots && old->local + slots > kept)
            emit_overflow_access(&assembler, &overflow, old);
        else
            emit_bytecode(&assembler, *old);
    }
    end_rewrite(&assembler);
    lay_out_fields(overflow.class);
}

// The arguments arrive in the frame, so they stay there however many they are.
void fit_frame(struct method *method) {
    int room = MAX_FRAME_SLOTS - SPARE_SLOTS - method->source->max_depth;
    int most_locals = MIN(room, MAX_LOCALS);
    if (method->max_locals > MAX(most_locals, method->argument_slots))
        move_locals_to_object(method, MAX(most_locals - 1, method->argument_slots));
    if (method->max_locals > room)
        fail_in_code(method,
                     "too large: its arguments and operands need %d slots, and a frame has %d",
                     MAX_FRAME_SLOTS - room + method->max_locals, MAX_FRAME_SLOTS);
}
