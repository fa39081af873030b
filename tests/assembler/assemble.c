// assemble [--mark] NAME.bytecode FOLDER: writes FOLDER/NAME.class, with exactly the opcodes given.
//
// The source is words, quoted and commented as in the shell: opcodes with their operands, `label:`,
// and the directives of assemble_word(). --mark puts Coverage.mark(opcode) before each instruction.
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "fail.h"
#include "isa.h"
#include "pool.h"

enum { PUBLIC = 0x1, STATIC = 0x8, SUPER = 0x20 };
enum { MAX_STACK = 12, MAX_LOCALS = 12, HANDLER_BYTES = 8 };
enum { VERSION_WITHOUT_STACK_MAPS = 49, VERSION_WITH_CONCATENATION = 53 };

static const char *const OPCODE_NAMES[] = {
#define OPCODE(name, number, effect, unit) [number] = #name,
#include "opcodes.def"
#undef OPCODE
};

struct member {
    unsigned access, name, descriptor;
    GByteArray *code, *handlers; // none for a field
};

static char **words;
static GArray *fields, *methods;
static GHashTable *labels; // the first pass fills this for the second
static bool is_second_pass, marks_opcodes, uses_concatenation;

static const char *take_word(void) {
    if (!*words) fail("the source ends too early");
    return *words++;
}

static int take_number(void) { return (int)strtol(take_word(), NULL, 0); }

static struct member *current_method(void) {
    if (methods->len == 0) fail("%s is outside a method", words[-1]);
    return &g_array_index(methods, struct member, methods->len - 1);
}

static unsigned here(void) { return current_method()->code->len; }

static void emit(unsigned size, int64_t value) { put(current_method()->code, size, value); }

static char *label_key(const char *word) {
    return g_strdup_printf("%u %.*s", methods->len, (int)strcspn(word, ":"), word);
}

static int64_t take_label(void) {
    const char *name = take_word();
    void *offset = NULL;
    if (!g_hash_table_lookup_extended(labels, label_key(name), NULL, &offset) && is_second_pass)
        fail("there is no label %s", name);
    return GPOINTER_TO_UINT(offset);
}

static unsigned take_member(enum pool_tag tag) {
    const char *path = take_word();
    return pool_member(tag, path, take_word());
}

static unsigned take_constant(void) {
    const char *type = take_word();
    return pool_constant(type, take_word());
}

static enum opcode find_opcode(const char *name) {
    for (enum opcode opcode = OP_NOP; opcode <= OP_JSR_W; opcode++)
        if (g_ascii_strcasecmp(name, OPCODE_NAMES[opcode]) == 0) return opcode;
    fail("%s is no opcode", name);
}

// tableswitch DEFAULT LOW HIGH LABEL...    lookupswitch DEFAULT COUNT (KEY LABEL)...
static void emit_switch(enum opcode opcode, unsigned start) {
    while (here() % 4 != 0) emit(1, 0);
    emit(4, take_label() - start);
    int count = take_number();
    emit(4, count);
    if (opcode == OP_TABLESWITCH) {
        int high = take_number();
        emit(4, high);
        count = high - count + 1;
    }
    while (count-- > 0) {
        if (opcode == OP_LOOKUPSWITCH) emit(4, take_number());
        emit(4, take_label() - start);
    }
}

static void emit_widened(void) {
    enum opcode opcode = find_opcode(take_word());
    emit(1, opcode);
    emit(2, take_number());
    if (opcode == OP_IINC) emit(2, take_number());
}

static void emit_operands(enum opcode opcode, unsigned start) {
    switch (opcode) {
    case OP_BIPUSH:
    case OP_ILOAD ... OP_ALOAD:
    case OP_ISTORE ... OP_ASTORE:
    case OP_RET:
    case OP_NEWARRAY: emit(1, take_number()); break;
    case OP_SIPUSH: emit(2, take_number()); break;
    case OP_IINC:
        emit(1, take_number());
        emit(1, take_number());
        break;
    case OP_WIDE: emit_widened(); break;
    case OP_LDC: emit(1, take_constant()); break;
    case OP_LDC_W:
    case OP_LDC2_W: emit(2, take_constant()); break;
    case OP_IFEQ ... OP_JSR:
    case OP_IFNULL:
    case OP_IFNONNULL: emit(2, take_label() - start); break;
    case OP_GOTO_W:
    case OP_JSR_W: emit(4, take_label() - start); break;
    case OP_TABLESWITCH:
    case OP_LOOKUPSWITCH: emit_switch(opcode, start); break;
    case OP_GETSTATIC ... OP_PUTFIELD: emit(2, take_member(TAG_FIELD)); break;
    case OP_INVOKEVIRTUAL ... OP_INVOKESTATIC: emit(2, take_member(TAG_METHOD)); break;
    case OP_INVOKEINTERFACE:
        emit(2, take_member(TAG_INTERFACE_METHOD));
        emit(1, take_number());
        emit(1, 0);
        break;
    case OP_INVOKEDYNAMIC:
        uses_concatenation = true;
        emit(2, pool_concatenation(take_word()));
        emit(2, 0);
        break;
    case OP_NEW:
    case OP_ANEWARRAY:
    case OP_CHECKCAST:
    case OP_INSTANCEOF: emit(2, pool_class(take_word())); break;
    case OP_MULTIANEWARRAY:
        emit(2, pool_class(take_word()));
        emit(1, take_number());
        break;
    default: break;
    }
}

static void emit_instruction(enum opcode opcode) {
    if (marks_opcodes) {
        emit(1, OP_SIPUSH);
        emit(2, opcode);
        emit(1, OP_INVOKESTATIC);
        emit(2, pool_member(TAG_METHOD, "Coverage.mark", "(I)V"));
    }
    emit(1, opcode);
    emit_operands(opcode, here() - 1);
}

// NAME DESCRIPTOR. The descriptor tells a method from a field.
static void add_member(unsigned access) {
    struct member member = {.access = access, .name = pool_text(take_word())};
    const char *descriptor = take_word();
    member.descriptor = pool_text(descriptor);
    if (*descriptor == '(') {
        member.code = g_byte_array_new();
        member.handlers = g_byte_array_new();
    }
    g_array_append_val(member.code ? methods : fields, member);
}

// FROM TO HANDLER CLASS
static void add_handler(void) {
    GByteArray *handlers = current_method()->handlers;
    for (int i = 0; i < 3; i++) put(handlers, 2, take_label());
    put(handlers, 2, pool_class(take_word()));
}

static void assemble_word(const char *word) {
    if (g_str_equal(word, ".static"))
        add_member(PUBLIC | STATIC);
    else if (g_str_equal(word, ".instance"))
        add_member(PUBLIC);
    else if (g_str_equal(word, ".catch"))
        add_handler();
    else if (g_str_has_suffix(word, ":"))
        g_hash_table_insert(labels, label_key(word), GUINT_TO_POINTER(here()));
    else
        emit_instruction(find_opcode(word));
}

static void run_pass(char **source) {
    fields = g_array_new(FALSE, FALSE, sizeof(struct member));
    methods = g_array_new(FALSE, FALSE, sizeof(struct member));
    for (words = source; *words;) assemble_word(take_word());
}

static void put_attribute(GByteArray *file, const char *name, GByteArray *content) {
    put(file, 2, pool_text(name));
    put(file, 4, content->len);
    g_byte_array_append(file, content->data, content->len);
}

static GByteArray *code_attribute(const struct member *method) {
    GByteArray *content = g_byte_array_new();
    put(content, 2, MAX_STACK);
    put(content, 2, MAX_LOCALS);
    put(content, 4, method->code->len);
    g_byte_array_append(content, method->code->data, method->code->len);
    put(content, 2, method->handlers->len / HANDLER_BYTES);
    g_byte_array_append(content, method->handlers->data, method->handlers->len);
    put(content, 2, 0); // attributes
    return content;
}

static GByteArray *bootstrap_attribute(void) {
    GByteArray *content = g_byte_array_new();
    put(content, 2, 1); // methods
    put(content, 2, pool_concatenation_bootstrap());
    put(content, 2, 0); // its arguments
    return content;
}

static void put_members(GByteArray *file, GArray *members) {
    put(file, 2, members->len);
    for (unsigned i = 0; i < members->len; i++) {
        const struct member *member = &g_array_index(members, struct member, i);
        put(file, 2, member->access);
        put(file, 2, member->name);
        put(file, 2, member->descriptor);
        put(file, 2, member->code != NULL); // attributes
        if (member->code) put_attribute(file, "Code", code_attribute(member));
    }
}

static GByteArray *class_file(const char *name) {
    GByteArray *after_pool = g_byte_array_new();
    put(after_pool, 2, PUBLIC | SUPER);
    put(after_pool, 2, pool_class(name));
    put(after_pool, 2, pool_class("java/lang/Object"));
    put(after_pool, 2, 0); // interfaces
    put_members(after_pool, fields);
    put_members(after_pool, methods);
    put(after_pool, 2, uses_concatenation); // attributes
    if (uses_concatenation) put_attribute(after_pool, "BootstrapMethods", bootstrap_attribute());

    GByteArray *file = g_byte_array_new();
    put(file, 4, 0xcafebabe);
    put(file, 4, uses_concatenation ? VERSION_WITH_CONCATENATION : VERSION_WITHOUT_STACK_MAPS);
    put_pool(file);
    return g_byte_array_append(file, after_pool->data, after_pool->len);
}

int main(int argc, char **argv) {
    marks_opcodes = argc > 1 && g_str_equal(argv[1], "--mark");
    if (argc != 3 + marks_opcodes) fail("usage: assemble [--mark] NAME.bytecode FOLDER");
    const char *path = argv[argc - 2];
    char *text = NULL;
    char **source = NULL;
    GError *error = NULL;
    if (!g_file_get_contents(path, &text, NULL, &error) ||
        !g_shell_parse_argv(text, NULL, &source, &error))
        fail("%s: %s", path, error->message);

    labels = g_hash_table_new(g_str_hash, g_str_equal);
    run_pass(source);
    is_second_pass = true;
    run_pass(source);

    char *name = g_strdelimit(g_path_get_basename(path), ".", '\0');
    GByteArray *file = class_file(name);
    char *output = g_strdup_printf("%s/%s.class", argv[argc - 1], name);
    if (!g_file_set_contents(output, (char *)file->data, file->len, &error))
        fail("%s", error->message);
    return EXIT_SUCCESS;
}
