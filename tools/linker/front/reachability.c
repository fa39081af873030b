// Rapid type analysis: a virtual call reaches a method only through a class that is instantiated.
// A method is decoded and desugared when it is first reached.
#include "front.h"

static struct program *program;
static struct method *current;      // the method whose code is being scanned
static GPtrArray *literals;         // the strings that scanned code loads
static GPtrArray *outside_literals; // those of them in code outside the JDK
static GPtrArray *waiting;          // reached methods whose `needs` rule is not yet met

struct program *begin_program(void) {
    program = g_new0(struct program, 1);
    program->classes = g_ptr_array_new();
    program->methods = g_ptr_array_new();
    literals = g_ptr_array_new();
    outside_literals = g_ptr_array_new();
    waiting = g_ptr_array_new();
    return program;
}

static void use_enclosing_class(struct class *class) {
    const struct class_file *file = class->source->file;
    if (!file || !file->enclosing_name) return;
    struct class *enclosing = find_class(file->enclosing_name);
    if (enclosing->source->problem) return;
    class->enclosing = enclosing;
    use_class(enclosing);
}

void use_class(struct class *class) {
    if (class->source->is_used) return;
    class->source->is_used = true;
    class->source->instantiated_subtypes = g_ptr_array_new();
    class->source->called_methods = g_ptr_array_new();
    if (class->super) use_class(class->super);
    for (unsigned i = 0; i < class->interfaces->len; i++) use_class(class->interfaces->pdata[i]);
    if (class->component) {
        use_class(class->component);
        class->component->array_class = class;
    }
    g_ptr_array_add(program->classes, class);
}

void reach_method(struct method *method) {
    if (method->is_reachable) return;
    method->is_reachable = true;
    method->source->reached_from = current;
    use_class(method->owner);
    g_ptr_array_add(program->methods, method);
}

static void dispatch(struct class *receiver, struct method *called) {
    if (called->source->is_polymorphic && receiver->source->handled)
        implement_access(receiver, called);
    struct method *selected = class_select_method(receiver, called);
    if (!g_ptr_array_find(called->implementations, selected, NULL))
        g_ptr_array_add(called->implementations, selected);
    if (selected->is_reachable) return;
    reach_method(selected);
    selected->source->reached_from = called->source->first_caller;
}

void instantiate(struct class *class) {
    use_class(class);
    if (class->is_instantiated || class->primitive) return;
    class->is_instantiated = true;
    for (unsigned i = 0; i < class->source->supertypes->len; i++) {
        const struct class *supertype = class->source->supertypes->pdata[i];
        g_ptr_array_add(supertype->source->instantiated_subtypes, class);
        for (unsigned j = 0; j < supertype->source->called_methods->len; j++)
            dispatch(class, supertype->source->called_methods->pdata[j]);
    }
}

static void call_virtually(struct method *method) {
    if (method->implementations) return;
    method->implementations = g_ptr_array_new();
    method->source->first_caller = current;
    use_class(method->owner);
    const struct class_source *owner = method->owner->source;
    g_ptr_array_add(owner->called_methods, method);
    for (unsigned i = 0; i < owner->instantiated_subtypes->len; i++)
        dispatch(owner->instantiated_subtypes->pdata[i], method);
}

static void initialize(struct class *class) {
    if (!class->initializer) class->initializer = make_initializer(class);
    reach_method(class->initializer);
}

static void note_literals(const struct bytecode *bytecode) {
    char *text = (char *)bytecode->constant.text;
    if (text) g_ptr_array_add(literals, text);
    if (current->source->origin == ORIGIN_JDK) return;
    if (text) g_ptr_array_add(outside_literals, text);
    if (bytecode->method) bytecode->method->source->is_called_from_outside = true;
}

static void scan_instruction(const struct bytecode *bytecode) {
    note_literals(bytecode);
    if (bytecode->field) use_class(bytecode->field->owner);
    if (bytecode->constant.class) use_class(bytecode->constant.class);
    if (bytecode->constant.field) use_class(bytecode->constant.field->owner);
    switch (bytecode->opcode) {
    case OP_NEW:
    case OP_NEWARRAY:
    case OP_ANEWARRAY: instantiate(bytecode->class); break;
    case OP_CHECKCAST:
    case OP_INSTANCEOF: use_class(bytecode->class); break;
    case OP_INITCHECK: initialize(bytecode->class); break;
    case OP_INVOKESTATIC:
    case OP_INVOKESPECIAL: reach_method(bytecode->method); break;
    case OP_INVOKEVIRTUAL:
    case OP_INVOKEINTERFACE: call_virtually(bytecode->method); break;
    default: break;
    }
}

static void scan_method(struct method *method) {
    current = method;
    desugar_method(method);
    if (!method->code) return;
    for (int i = 0; i < (int)method->code->len; i++) scan_instruction(code_at(method, i));
    for (unsigned i = 0; i < method->handlers->len; i++)
        if (handler_at(method, i)->type) use_class(handler_at(method, i)->type);
}

// Gives Class a way to an enum's constants: a method that stores them in the enum's Class object.
static void add_enum_values(struct class *class) {
    if (class->enum_values || !(class->access & ACC_ENUM) || !class->super ||
        !g_str_equal(class->super->name, "java/lang/Enum"))
        return;
    struct assembler assembler = begin_helper("storeEnumConstants", "()V");
    emit_class_literal(&assembler, class);
    emit_call(&assembler, resolve_method(class, g_intern_string("values"),
                                         intern_printf("()[%s", type_of_class(class)), true));
    emit_field(&assembler, OP_PUTFIELD,
               resolve_field(require_class("java/lang/Class"), g_intern_string("enumConstants"),
                             g_intern_string("[" OBJECT_TYPE), false));
    emit_return(&assembler);
    class->enum_values = assembler.method;
    reach_method(class->enum_values);
}

// What can be got at while the program runs, though no instruction names it.
static void add_unnamed(void) {
    current = require_method("java/lang/Class", "getEnumConstantsShared", NULL);
    for (unsigned i = 0; i < program->classes->len; i++) {
        struct class *class = program->classes->pdata[i];
        use_enclosing_class(class);
        if (class->component) instantiate(class);
        if (current->is_reachable) add_enum_values(class);
    }
    struct method *search = extend_handle_search(program);
    if (search) reach_method(search);
}

static bool is_needed(const struct method *method) {
    const struct rule *rule = method->source->rule;
    if (!*rule->value) return method->source->is_called_from_outside;
    g_autoptr(GRegex) pattern = g_regex_new(rule->value, G_REGEX_RAW, 0, NULL);
    if (!pattern) fail("%s: malformed pattern", rule->place);
    for (unsigned i = 0; i < outside_literals->len; i++)
        if (g_regex_match(pattern, outside_literals->pdata[i], 0, NULL)) return true;
    return false;
}

static void give_up(struct method *method) {
    const char *pattern = method->source->rule->value;
    method->source->problem = new_problem(
        PROBLEM_UNSUPPORTED, "%s is supported only if %s%s", method_title(method),
        *pattern ? "a literal in the program matches " : "code outside the JDK calls it", pattern);
}

// Once all else is scanned: lets in a waiting method that is needed, or else gives one up.
static void scan_a_waiting_method(void) {
    unsigned index = 0;
    while (index < waiting->len && !is_needed(waiting->pdata[index])) index++;
    bool gives_up = index == waiting->len;
    struct method *method = g_ptr_array_remove_index(waiting, gives_up ? 0 : index);
    if (gives_up) give_up(method);
    scan_method(method);
}

void close_program(void) {
    for (unsigned scanned = 0; scanned < program->methods->len || waiting->len; add_unnamed()) {
        if (scanned == program->methods->len) scan_a_waiting_method();
        while (scanned < program->methods->len) {
            struct method *method = program->methods->pdata[scanned++];
            if (method->source->rule && method->source->rule->kind == RULE_NEEDS)
                g_ptr_array_add(waiting, method);
            else
                scan_method(method);
        }
    }
    // The tables call only String.equals(), which every program has reached by now.
    for (unsigned i = 0; i < program->methods->len; i++)
        if (define_resource_table(program->methods->pdata[i], literals))
            scan_method(program->methods->pdata[i]);
}
