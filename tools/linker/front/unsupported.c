// Decides which of the program's problems fail the link.
//
// Every problem has become code that throws. That is right for a library's cold path, which a
// program may never take. But the user's own code should not run into one, either directly or by
// calling a doomed method: one that has no way to return without meeting a problem.
#include "front.h"

struct doom {
    const char *message;
    const struct method *method;
    const struct doom *cause; // the doomed callee, or NULL if the problem is in this method
};

static const struct doom *doom_of(struct method *method);

// Of the callee, if every method that the instruction may call is doomed.
static const struct doom *callee_doom(const struct bytecode *bytecode) {
    if (bytecode->opcode == OP_INITCHECK) return doom_of(bytecode->class->initializer);
    if (bytecode->opcode == OP_INVOKESTATIC || bytecode->opcode == OP_INVOKESPECIAL)
        return doom_of(bytecode->method);
    const struct doom *doom = NULL;
    for (unsigned i = 0; bytecode->method && i < bytecode->method->implementations->len; i++) {
        doom = doom_of(bytecode->method->implementations->pdata[i]);
        if (!doom) break;
    }
    return doom;
}

static const struct doom *doom_at(const struct method *method, int index) {
    const char *message = problem_thrown_at(method, index);
    const struct doom *cause = message ? NULL : callee_doom(code_at(method, index));
    if (!message && !cause) return NULL;
    struct doom *doom = g_new(struct doom, 1);
    *doom = (struct doom){message ? message : cause->message, method, cause};
    return doom;
}

static void visit(GQueue *pending, bool *is_seen, int index) {
    if (!is_seen[index]) g_queue_push_head(pending, GINT_TO_POINTER(index));
    is_seen[index] = true;
}

static const struct doom *search_for_return(const struct method *method) {
    g_autofree bool *is_seen = g_new0(bool, method->code->len);
    g_autoptr(GQueue) pending = g_queue_new();
    const struct doom *first = NULL;
    for (visit(pending, is_seen, 0); pending->length;) {
        int index = GPOINTER_TO_INT(g_queue_pop_head(pending));
        const struct bytecode *bytecode = code_at(method, index);
        if (is_return(bytecode->opcode)) return NULL;
        for (unsigned i = 0; i < method->handlers->len; i++) {
            const struct handler *handler = handler_at(method, i);
            if (handler_covers(handler, index)) visit(pending, is_seen, handler->target);
        }
        const struct doom *doom = doom_at(method, index);
        if (!first) first = doom;
        if (doom) continue;
        if (bytecode_branches(bytecode)) visit(pending, is_seen, bytecode->target);
        for (unsigned i = 0; i < case_count(bytecode); i++)
            visit(pending, is_seen, case_at(bytecode, i)->target);
        if (bytecode_falls_through(bytecode)) visit(pending, is_seen, index + 1);
    }
    return first;
}

// The user's own methods answer for themselves. A recursive call is taken to return.
static const struct doom *doom_of(struct method *method) {
    static GHashTable *dooms;
    if (!dooms) dooms = g_hash_table_new(NULL, NULL);
    if (!method->code || method->source->origin == ORIGIN_USER) return NULL;
    if (!g_hash_table_contains(dooms, method)) {
        g_hash_table_insert(dooms, method, NULL);
        g_hash_table_insert(dooms, method, (void *)search_for_return(method));
    }
    return g_hash_table_lookup(dooms, method);
}

static _Noreturn void report(const struct doom *doom, int line) {
    // Where a library calls back, the chain leaves its methods out: any of its calls may be the
    // one.
    GString *chain = g_string_new(NULL);
    const struct method *place = NULL;
    for (const struct method *method = doom->method; method;
         method = method->source->reached_from) {
        if (method->is_hidden || method->source->origin != ORIGIN_USER) continue;
        if (!place) place = method;
        g_string_prepend(chain,
                         intern_printf("%s%s", method_title(method), chain->len ? " -> " : ""));
    }
    for (const struct doom *step = doom->cause; step; step = step->cause)
        if (!step->method->is_hidden)
            g_string_append_printf(chain, "%s%s", chain->len ? " -> " : "",
                                   method_title(step->method));

    const struct class *class = (place ? place : doom->method)->owner;
    const char *file = class->source_file ? class->source_file : dotted(class->name);
    fail("%s: %s\n    reached by %s", line ? intern_printf("%s:%d", file, line) : file,
         doom->message, chain->str);
}

void check_user_code(const struct program *program) {
    for (unsigned i = 0; i < program->methods->len; i++) {
        const struct method *method = program->methods->pdata[i];
        // The stand-in for an abstract method is selected for calls that may never be made.
        if (method->source->origin != ORIGIN_USER || !method->code || method->source->problem)
            continue;
        for (int index = 0; index < (int)method->code->len; index++) {
            const struct doom *doom = doom_at(method, index);
            if (doom) report(doom, code_at(method, index)->line);
        }
    }
}
