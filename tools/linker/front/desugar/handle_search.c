// findVarHandle with arguments that are not literals, as in a helper method, searches at run time.
//
// A field can be found if the program, outside the JDK, has literals for both its class and its
// name. More of those turn up as the program grows, so the search is a chain of methods: each tries
// the fields of one round, and then calls the method of the round before.
#include "desugar.h"

#define SEARCH_DESCRIPTOR "(" OBJECT_TYPE CLASS_TYPE STRING_TYPE CLASS_TYPE "Z)L" VAR_HANDLE ";"

enum { LOOKUP, HOLDER, NAME, TYPE, IS_STATIC, PARAMETERS }; // the search's arguments

static struct method *search; // calls the newest link

static void emit_forwarding(struct assembler *assembler, struct method *callee) {
    for (int i = 0; i < PARAMETERS; i++) emit_load(assembler, i == IS_STATIC ? 'I' : 'A', i);
    emit_call(assembler, callee);
    emit_return(assembler);
}

struct method *handle_search(void) {
    if (!search) {
        struct assembler assembler = begin_helper("findVarHandle", SEARCH_DESCRIPTOR);
        emit_forwarding(&assembler, require_method(HELPER_CLASS, "noSuchHandle", NULL));
        search = assembler.method;
    }
    return search;
}

static void emit_candidate(struct assembler *assembler, struct class *holder, struct field *field) {
    emit_load(assembler, 'A', HOLDER);
    emit_class_literal(assembler, holder);
    int other_class = emit_forward_jump(assembler, OP_IF_ACMPNE);
    emit_string(assembler, field->name);
    emit_load(assembler, 'A', NAME);
    emit_call_of(assembler, "java/lang/String", "equals", NULL);
    int other_name = emit_forward_jump(assembler, OP_IFEQ);
    emit_load(assembler, 'A', TYPE);
    emit_class_literal(assembler, class_of_type(field->descriptor));
    int other_type = emit_forward_jump(assembler, OP_IF_ACMPNE);
    emit_load(assembler, 'I', IS_STATIC);
    int other_kind = emit_forward_jump(assembler, field->access & ACC_STATIC ? OP_IFEQ : OP_IFNE);
    emit_new_handle(assembler, new_variable(field, holder, field->descriptor));
    emit_return(assembler);
    land(assembler, other_class);
    land(assembler, other_name);
    land(assembler, other_type);
    land(assembler, other_kind);
}

static GHashTable *literals_outside_jdk(const struct program *program) {
    GHashTable *literals = g_hash_table_new(NULL, NULL);
    for (unsigned i = 0; i < program->methods->len; i++) {
        const struct method *method = program->methods->pdata[i];
        if (!method->code || method->source->origin == ORIGIN_JDK) continue;
        for (int j = 0; j < (int)method->code->len; j++) {
            const struct constant *constant = &code_at(method, j)->constant;
            g_hash_table_add(literals, constant->text ? (void *)constant->text : constant->class);
        }
    }
    return literals;
}

static void emit_candidates(struct assembler *assembler, struct class *holder,
                            GHashTable *literals) {
    static GHashTable *tried; // by title
    if (!tried) tried = g_hash_table_new(NULL, NULL);
    for (const struct class *class = holder; class && class->source->origin != ORIGIN_JDK;
         class = class->super) {
        for (unsigned i = 0; i < class->fields->len; i++) {
            struct field *field = class->fields->pdata[i];
            if (!g_hash_table_contains(literals, field->name)) continue;
            const char *title =
                intern_printf("%s.%s%s", holder->name, field->name, field->descriptor);
            if (g_hash_table_add(tried, (char *)title)) emit_candidate(assembler, holder, field);
        }
    }
}

struct method *extend_handle_search(const struct program *program) {
    if (!search || !search->is_reachable) return NULL;
    g_autoptr(GHashTable) literals = literals_outside_jdk(program);
    struct assembler link = begin_helper("findVarHandle", SEARCH_DESCRIPTOR);
    for (unsigned i = 0; i < program->classes->len; i++)
        if (g_hash_table_contains(literals, program->classes->pdata[i]))
            emit_candidates(&link, program->classes->pdata[i], literals);
    if (here(&link) == 0) return NULL;

    struct bytecode *call = code_at(search, PARAMETERS);
    emit_forwarding(&link, call->method);
    call->method = link.method;
    return link.method;
}
