// Turns a Code attribute's bytes into instructions, and its byte offsets into their indices.
#include "dataflow.h"

enum { MAX_CODE_BYTES = 0xffff, SWITCH_ALIGNMENT = 4, NO_INSTRUCTION = -1 };

struct decoder {
    struct method *method;
    const uint8_t *start;
    int length;
    struct reader bytes;
    int offset; // of the current instruction
    int *index_at;
};

void fail_in_code(const struct method *method, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    const struct class_file *file = method->source->file;
    fail("%s: in %s: %s", file ? file->path : "generated code", method_title(method), cause);
}

static int32_t offset_after_jump(const struct decoder *decoder, int32_t distance) {
    int64_t offset = (int64_t)decoder->offset + distance;
    if (offset < 0 || offset >= decoder->length)
        fail_in_code(decoder->method, "a branch leaves the code");
    return (int32_t)offset;
}

static int32_t read_far_target(struct decoder *decoder) {
    return offset_after_jump(decoder, (int32_t)read_u32(&decoder->bytes));
}

static void add_case(struct decoder *decoder, struct bytecode *bytecode, int32_t key) {
    unsigned count = bytecode->cases->len;
    if (count && case_at(bytecode, count - 1)->key >= key)
        fail_in_code(decoder->method, "a switch's keys are out of order");
    struct switch_case next = {key, read_far_target(decoder)};
    g_array_append_val(bytecode->cases, next);
}

static void read_switch(struct decoder *decoder, struct bytecode *bytecode) {
    struct reader *bytes = &decoder->bytes;
    while ((bytes->next - decoder->start) % SWITCH_ALIGNMENT) read_u8(bytes);
    bytecode->target = read_far_target(decoder);
    bytecode->cases = g_array_new(false, false, sizeof(struct switch_case));
    if (bytecode->opcode == OP_LOOKUPSWITCH) {
        for (uint32_t count = read_u32(bytes); count > 0; count--)
            add_case(decoder, bytecode, (int32_t)read_u32(bytes));
        return;
    }
    int32_t low = (int32_t)read_u32(bytes);
    int32_t high = (int32_t)read_u32(bytes);
    if (low > high) fail_in_code(decoder->method, "a switch's keys are out of order");
    for (int64_t key = low; key <= high; key++) add_case(decoder, bytecode, (int32_t)key);
}

static void read_wide(struct decoder *decoder, struct bytecode *bytecode) {
    bytecode->opcode = read_u8(&decoder->bytes);
    switch (bytecode->opcode) {
    case OP_ILOAD ... OP_ALOAD:
    case OP_ISTORE ... OP_ASTORE:
    case OP_RET:
    case OP_IINC: bytecode->local = read_u16(&decoder->bytes); break;
    default: fail_in_code(decoder->method, "opcode %d has no wide form", bytecode->opcode);
    }
    if (bytecode->opcode == OP_IINC) bytecode->value = (int16_t)read_u16(&decoder->bytes);
}

static int32_t read_signed_byte(struct reader *bytes) { return (read_u8(bytes) ^ 0x80) - 0x80; }

static struct bytecode read_instruction(struct decoder *decoder) {
    struct reader *bytes = &decoder->bytes;
    struct bytecode bytecode = {.opcode = read_u8(bytes), .offset = decoder->offset};
    switch (bytecode.opcode) {
    case OP_BIPUSH: bytecode.value = read_signed_byte(bytes); break;
    case OP_SIPUSH: bytecode.value = (int16_t)read_u16(bytes); break;
    case OP_LDC:
    case OP_NEWARRAY: bytecode.value = read_u8(bytes); break;
    case OP_ILOAD ... OP_ALOAD:
    case OP_ISTORE ... OP_ASTORE:
    case OP_RET: bytecode.local = read_u8(bytes); break;
    case OP_ILOAD_0 ... OP_ALOAD_3: bytecode.local = (int)(bytecode.opcode - OP_ILOAD_0) % 4; break;
    case OP_ISTORE_0 ... OP_ASTORE_3:
        bytecode.local = (int)(bytecode.opcode - OP_ISTORE_0) % 4;
        break;
    case OP_IINC:
        bytecode.local = read_u8(bytes);
        bytecode.value = read_signed_byte(bytes);
        break;
    case OP_IFEQ ... OP_JSR:
    case OP_IFNULL:
    case OP_IFNONNULL:
        bytecode.target = offset_after_jump(decoder, (int16_t)read_u16(bytes));
        break;
    case OP_GOTO_W:
    case OP_JSR_W: bytecode.target = read_far_target(decoder); break;
    case OP_TABLESWITCH:
    case OP_LOOKUPSWITCH: read_switch(decoder, &bytecode); break;
    case OP_LDC_W:
    case OP_LDC2_W:
    case OP_GETSTATIC ... OP_INVOKESTATIC:
    case OP_NEW:
    case OP_ANEWARRAY:
    case OP_CHECKCAST:
    case OP_INSTANCEOF: bytecode.value = read_u16(bytes); break;
    case OP_INVOKEINTERFACE:
    case OP_INVOKEDYNAMIC: bytecode.value = (int32_t)(read_u32(bytes) >> 16); break;
    case OP_MULTIANEWARRAY:
        bytecode.value = read_u16(bytes);
        bytecode.local = read_u8(bytes);
        break;
    case OP_WIDE: read_wide(decoder, &bytecode); break;
    default:
        if (bytecode.opcode > OP_JSR_W)
            fail_in_code(decoder->method, "unknown opcode %d", bytecode.opcode);
    }
    return bytecode;
}

static void read_instructions(struct decoder *decoder) {
    struct method *method = decoder->method;
    for (int i = 0; i < decoder->length; i++) decoder->index_at[i] = NO_INSTRUCTION;
    while (bytes_left(&decoder->bytes)) {
        decoder->offset = (int)(decoder->bytes.next - decoder->start);
        decoder->index_at[decoder->offset] = (int)method->code->len;
        struct bytecode bytecode = read_instruction(decoder);
        int slots = kind_slots(local_kind(bytecode.opcode));
        if (slots && bytecode.local + slots > method->max_locals)
            fail_in_code(method, "there is no local variable %d", bytecode.local);
        g_array_append_val(method->code, bytecode);
    }
    decoder->index_at[decoder->length] = (int)method->code->len;
}

static int index_of(const struct decoder *decoder, int offset) {
    if (offset > decoder->length || decoder->index_at[offset] == NO_INSTRUCTION)
        fail_in_code(decoder->method, "no instruction starts at offset %d", offset);
    return decoder->index_at[offset];
}

static void turn_targets_into_indices(const struct decoder *decoder) {
    for (unsigned i = 0; i < decoder->method->code->len; i++) {
        struct bytecode *bytecode = code_at(decoder->method, (int)i);
        if (bytecode_branches(bytecode)) bytecode->target = index_of(decoder, bytecode->target);
        for (unsigned j = 0; j < case_count(bytecode); j++)
            case_at(bytecode, j)->target = index_of(decoder, case_at(bytecode, j)->target);
    }
}

static void read_handlers(const struct decoder *decoder, struct reader *reader) {
    struct method *method = decoder->method;
    for (int count = read_u16(reader); count > 0; count--) {
        struct handler handler = {0};
        handler.start = index_of(decoder, read_u16(reader));
        handler.end = index_of(decoder, read_u16(reader));
        handler.target = index_of(decoder, read_u16(reader));
        if (handler.start >= handler.end || handler.target == (int)method->code->len)
            fail_in_code(method, "an exception handler is out of range");
        uint16_t type = read_u16(reader);
        if (type) handler.type = find_class(pool_class_name(method->source->file, type));
        // Nothing can throw a class that is missing.
        if (!handler.type || !handler.type->source->problem)
            g_array_append_val(method->handlers, handler);
    }
}

static void read_lines(const struct decoder *decoder, struct reader *table) {
    for (int count = read_u16(table); count > 0; count--) {
        int offset = read_u16(table);
        uint16_t line = read_u16(table);
        if (offset < decoder->length && decoder->index_at[offset] != NO_INSTRUCTION)
            code_at(decoder->method, decoder->index_at[offset])->line = line;
    }
}

static void read_debug_tables(const struct decoder *decoder, struct reader *reader) {
    struct method *method = decoder->method;
    for (int attributes = read_u16(reader); attributes > 0; attributes--) {
        struct reader table;
        const char *name = read_attribute(method->source->file, reader, &table);
        if (g_str_equal(name, "LineNumberTable")) read_lines(decoder, &table);
        if (g_str_equal(name, "LocalVariableTable")) method->source->variables = table;
    }
    for (int i = 1; i < (int)method->code->len; i++)
        if (!code_at(method, i)->line) code_at(method, i)->line = code_at(method, i - 1)->line;
}

int decode_code(struct method *method) {
    struct reader reader = method->source->code;
    begin_code(method);
    int max_stack = read_u16(&reader);
    method->max_locals = read_u16(&reader);
    uint32_t length = read_u32(&reader);
    if (length == 0 || length > MAX_CODE_BYTES) fail_in_code(method, "%u bytes of code", length);
    if (method->max_locals < method->argument_slots)
        fail_in_code(method, "the arguments do not fit the local variables");

    g_autofree int *index_at = g_new(int, length + 1);
    struct decoder decoder = {method, reader.next, (int)length, .index_at = index_at};
    decoder.bytes = read_bytes(&reader, length);
    read_instructions(&decoder);
    turn_targets_into_indices(&decoder);
    read_handlers(&decoder, &reader);
    // A patch's lines are not lines of the patched class's source file.
    if (method->source->file == method->owner->source->file) read_debug_tables(&decoder, &reader);
    return max_stack;
}

void load_code(struct method *method) {
    int max_stack = decode_code(method);
    inline_subroutines(method);
    struct flow *types =
        method->source->origin == ORIGIN_JDK ? NULL : verify_code(method, max_stack);
    struct method unresolved = *method;
    resolve_code(method);
    // Cortado's own code mostly stands for native methods, whose exceptions have no message.
    if (!is_runtime_file(method->source->file)) add_null_messages(method, &unresolved);
    g_array_unref(unresolved.code);
    if (!types) return;
    add_narrowing(method, types);
    free_flow(types);
}
