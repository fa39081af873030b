// What --dump-ir shows of the front stages.
#include <inttypes.h>

#include "front.h"

static const char *full_title(const struct method *method) {
    return intern_printf("%s%s", method_title(method), method->descriptor);
}

static void write_classes(GString *text, const struct program *program) {
    for (unsigned i = 0; i < program->classes->len; i++) {
        const struct class *class = program->classes->pdata[i];
        g_string_append(text, class->name);
        if (class->super) g_string_append_printf(text, " extends %s", class->super->name);
        if (class->is_instantiated) g_string_append(text, ", instantiated");
        if (class->initializer) g_string_append(text, ", initialised");
        if (class->source->file)
            g_string_append_printf(text, ", from %s", class->source->file->path);
        g_string_append_c(text, '\n');
        for (unsigned j = 0; j < class->fields->len; j++) {
            const struct field *field = class->fields->pdata[j];
            if (!(field->access & ACC_STATIC))
                g_string_append_printf(text, "%8u %s %s\n", field->offset, field->name,
                                       field->descriptor);
        }
    }
}

static void write_reasons(GString *text, const struct program *program) {
    for (unsigned i = 0; i < program->methods->len; i++) {
        const struct method *method = program->methods->pdata[i];
        const struct method *caller = method->source->reached_from;
        g_string_append_printf(text, "%s <- %s\n", full_title(method),
                               caller ? full_title(caller) : "the firmware");
    }
}

static void write_constant(GString *text, const struct constant *constant) {
    g_autofree char *escaped = constant->text ? g_strescape(constant->text, NULL) : NULL;
    if (escaped)
        g_string_append_printf(text, " \"%s\"", escaped);
    else if (constant->class)
        g_string_append_printf(text, " class %s", constant->class->name);
    else if (constant->field)
        g_string_append_printf(text, " address of %s", constant->field->name);
    else
        g_string_append_printf(text, " %" PRId64, constant->bits);
}

static void write_instruction(GString *text, const struct bytecode *bytecode) {
    enum opcode opcode = bytecode->opcode;
    g_string_append(text, opcode_name(opcode));
    if (local_kind(opcode) != 'V') g_string_append_printf(text, " %d", bytecode->local);
    if (opcode == OP_BIPUSH || opcode == OP_SIPUSH || opcode == OP_IINC)
        g_string_append_printf(text, " %d", bytecode->value);
    if (bytecode->constant.kind) write_constant(text, &bytecode->constant);
    if (bytecode->class) g_string_append_printf(text, " %s", bytecode->class->name);
    if (bytecode->method) g_string_append_printf(text, " %s", full_title(bytecode->method));
    if (bytecode->field)
        g_string_append_printf(text, " %s%s.%s", bytecode->is_volatile ? "volatile " : "",
                               dotted(bytecode->field->owner->name), bytecode->field->name);
    for (unsigned i = 0; i < case_count(bytecode); i++)
        g_string_append_printf(text, " %d: %d,", case_at(bytecode, i)->key,
                               case_at(bytecode, i)->target);
    if (bytecode_branches(bytecode)) g_string_append_printf(text, " %d", bytecode->target);
}

static void write_code(GString *text, const struct program *program) {
    for (unsigned i = 0; i < program->methods->len; i++) {
        const struct method *method = program->methods->pdata[i];
        if (!method->code) {
            g_string_append_printf(text, "%s: %s\n\n", full_title(method),
                                   method->c_function ? method->c_function : "intrinsic");
            continue;
        }
        g_string_append_printf(text, "%s: %d locals\n", full_title(method), method->max_locals);
        for (int index = 0; index < (int)method->code->len; index++) {
            g_string_append_printf(text, "%6d  ", index);
            write_instruction(text, code_at(method, index));
            g_string_append_c(text, '\n');
        }
        for (unsigned j = 0; j < method->handlers->len; j++) {
            const struct handler *handler = handler_at(method, j);
            g_string_append_printf(text, "        catch %s from %d to %d at %d\n",
                                   handler->type ? handler->type->name : "any", handler->start,
                                   handler->end, handler->target);
        }
        g_string_append_c(text, '\n');
    }
}

void dump_program(const struct program *program, const char *folder) {
    static const struct {
        const char *name;
        void (*write)(GString *text, const struct program *program);
    } DUMPS[] = {{"1-classes.txt", write_classes},
                 {"2-reachable.txt", write_reasons},
                 {"3-desugared.txt", write_code}};
    for (size_t i = 0; i < G_N_ELEMENTS(DUMPS); i++) {
        g_autoptr(GString) text = g_string_new(NULL);
        DUMPS[i].write(text, program);
        g_autofree char *path = g_build_filename(folder, DUMPS[i].name, NULL);
        GError *error = NULL;
        if (!g_file_set_contents(path, text->str, (gssize)text->len, &error))
            fail("%s", error->message);
    }
}
