// Works out what each instruction says if it meets a null, in HotSpot's words (JEP 358):
//   Cannot invoke "String.length()" because "this.names[i]" is null
#include <string.h>

#include "producers.h"

// HotSpot names only the last few steps of a chain of fields and arrays.
enum { MOST_STEPS = 5, LONGEST_TEXT = 4096 };

struct describer {
    const struct method *method;
    const struct method *unresolved; // its instructions still name members as the source did
    const struct flow *flow;
    const uint64_t *written; // before each instruction, a bit for each local that may have changed
    GString *text;
};

// Unlike find_producers(), this stops at a load: the variable is what the message names.
static enum outcome execute(struct flow *flow) {
    const struct bytecode *bytecode = code_at(&flow->method, flow->index);
    if (bytecode->opcode == OP_CHECKCAST || shuffle_values(flow, bytecode->opcode))
        return OUTCOME_EITHER;
    struct stack_effect effect;
    bytecode_stack_effect(bytecode, &effect);
    for (int i = 0; effect.popped[i]; i++) pop_value(flow);
    for (int i = 0; effect.pushed[i]; i++) push_value(flow, flow->index);
    return OUTCOME_EITHER;
}

static int merge(const struct flow *flow G_GNUC_UNUSED, int one G_GNUC_UNUSED,
                 int other G_GNUC_UNUSED) {
    return UNKNOWN_PRODUCER;
}

static struct flow *find_pushers(const struct method *method) {
    static const struct analysis PUSHERS = {merge, caught_from_nowhere, execute};
    struct method without_locals = *method;
    without_locals.max_locals = 0;
    struct flow *flow = new_flow(&without_locals, &PUSHERS, MAX_FRAME_SLOTS);
    solve_flow(flow);
    return flow;
}

static uint64_t local_bit(int local) { return local < 64 ? 1ULL << local : 0; }

// As in HotSpot, a store counts only along forward branches, and not in a handler.
static uint64_t *find_written_locals(const struct method *method) {
    uint64_t *written = g_new0(uint64_t, method->code->len + 1);
    for (int i = 0; i < (int)method->code->len; i++) {
        const struct bytecode *bytecode = code_at(method, i);
        uint64_t after = written[i] | (is_store(bytecode->opcode) ? local_bit(bytecode->local) : 0);
        if (bytecode_falls_through(bytecode)) written[i + 1] |= after;
        if (bytecode_branches(bytecode) && bytecode->target > i) written[bytecode->target] |= after;
        for (unsigned j = 0; j < case_count(bytecode); j++)
            if (case_at(bytecode, j)->target > i) written[case_at(bytecode, j)->target] |= after;
    }
    return written;
}

static const char *declared_name(const struct method *method, const struct bytecode *load) {
    struct reader table = method->source->variables;
    for (int count = table.next ? read_u16(&table) : 0; count > 0; count--) {
        int start = read_u16(&table);
        int end = start + read_u16(&table);
        uint16_t name = read_u16(&table);
        read_u16(&table);
        if (read_u16(&table) == load->local && start <= load->offset && load->offset < end)
            return pool_text(method->source->file, name);
    }
    return NULL;
}

static const char *variable_name(const struct describer *describer, const struct bytecode *load,
                                 int user) {
    const struct method *method = describer->method;
    const char *name = declared_name(method, load);
    if (name) return name;
    if (load->local >= method->argument_slots ||
        !(local_bit(load->local) & ~describer->written[user]))
        return intern_printf("<local%d>", load->local);
    int number = 0;
    for (int slot = !(method->access & ACC_STATIC); slot <= load->local; number++)
        slot += type_slots(signature_of(method->descriptor)->parameters[number]);
    return number ? intern_printf("<parameter%d>", number) : "this";
}

static const char *short_class_name(const char *name) {
    bool is_well_known =
        g_str_equal(name, "java/lang/Object") || g_str_equal(name, "java/lang/String");
    return is_well_known ? name + strlen("java/lang/") : dotted(name);
}

// Here StringBuilder too loses its package, for starting as String does.
static void add_parameter_type(GString *text, const char *type) {
    size_t dimensions = strspn(type, "[");
    const char *element = g_intern_string(type + dimensions);
    const struct primitive *primitive = primitive_of_type(element);
    const char *name = primitive ? primitive->name : dotted(class_name_of_type(element));
    if (g_str_has_prefix(name, "java.lang.Object") || g_str_has_prefix(name, "java.lang.String"))
        name += strlen("java.lang.");
    g_string_append(text, name);
    while (dimensions-- > 0) g_string_append(text, "[]");
}

static struct reference member_at(const struct describer *describer, int index) {
    const struct bytecode *bytecode = code_at(describer->unresolved, index);
    struct class_file *file = describer->method->source->file;
    return bytecode->opcode <= OP_PUTFIELD ? pool_field(file, bytecode->value)
                                           : pool_method(file, bytecode->value);
}

static void add_member(const struct describer *describer, struct reference member) {
    g_string_append(describer->text, short_class_name(member.class_name));
    g_string_append_c(describer->text, '.');
    g_string_append(describer->text, member.name);
}

static void add_method(const struct describer *describer, int call) {
    struct reference callee = member_at(describer, call);
    add_member(describer, callee);
    g_string_append_c(describer->text, '(');
    const struct signature *signature = signature_of(callee.descriptor);
    for (int i = 0; i < signature->count; i++) {
        if (i > 0) g_string_append(describer->text, ", ");
        add_parameter_type(describer->text, signature->parameters[i]);
    }
    g_string_append_c(describer->text, ')');
}

static bool is_call(enum opcode opcode) {
    return opcode >= OP_INVOKEVIRTUAL && opcode <= OP_INVOKEINTERFACE;
}

// Adds the expression that gave instruction `user` its operand, if it is of a kind that has a name.
static bool add_operand(const struct describer *describer, int user, int depth, int steps) {
    GString *text = describer->text;
    int pusher = producer_of(describer->flow, user, depth);
    if (steps == 0 || pusher == UNKNOWN_PRODUCER || text->len > LONGEST_TEXT) return false;
    const struct bytecode *bytecode = code_at(describer->unresolved, pusher);
    enum opcode opcode = bytecode->opcode;
    int64_t number = 0;
    if (opcode == OP_ACONST_NULL) {
        g_string_append(text, "null");
    } else if (int_operand(describer->flow, user, depth, &number)) {
        g_string_append_printf(text, "%d", (int)number);
    } else if (is_load(opcode)) {
        g_string_append(text, variable_name(describer, bytecode, user));
    } else if (opcode == OP_IALOAD || opcode == OP_AALOAD) {
        if (!add_operand(describer, pusher, 1, steps - 1)) g_string_append(text, "<array>");
        g_string_append_c(text, '[');
        if (!add_operand(describer, pusher, 0, steps)) g_string_append(text, "...");
        g_string_append_c(text, ']');
    } else if (opcode == OP_GETFIELD) {
        if (add_operand(describer, pusher, 0, steps - 1)) g_string_append_c(text, '.');
        g_string_append(text, member_at(describer, pusher).name);
    } else if (opcode == OP_GETSTATIC) {
        add_member(describer, member_at(describer, pusher));
    } else if (is_call(opcode)) {
        add_method(describer, pusher);
    } else {
        return false;
    }
    return true;
}

static const char *cause_of(const struct describer *describer, int index, int depth) {
    int pusher = producer_of(describer->flow, index, depth);
    if (pusher == UNKNOWN_PRODUCER) return NULL;
    bool is_result = is_call(code_at(describer->unresolved, pusher)->opcode);
    g_string_assign(describer->text, is_result ? " because the return value of \"" : " because \"");
    if (!add_operand(describer, index, depth, MOST_STEPS)) return NULL;
    return g_intern_string(g_string_append(describer->text, "\" is null")->str);
}

static const char *action_of(const struct describer *describer, int index) {
    static const char *const ELEMENTS[] = {"int",    "long",         "float", "double",
                                           "object", "byte/boolean", "char",  "short"};
    enum opcode opcode = code_at(describer->unresolved, index)->opcode;
    switch (opcode) {
    case OP_IALOAD ... OP_SALOAD:
        return intern_printf("Cannot load from %s array", ELEMENTS[opcode - OP_IALOAD]);
    case OP_IASTORE ... OP_SASTORE:
        return intern_printf("Cannot store to %s array", ELEMENTS[opcode - OP_IASTORE]);
    case OP_ARRAYLENGTH: return "Cannot read the array length";
    case OP_ATHROW: return "Cannot throw exception";
    case OP_MONITORENTER: return "Cannot enter synchronized block";
    case OP_MONITOREXIT: return "Cannot exit synchronized block";
    case OP_GETFIELD:
        return intern_printf("Cannot read field \"%s\"", member_at(describer, index).name);
    case OP_PUTFIELD:
        return intern_printf("Cannot assign field \"%s\"", member_at(describer, index).name);
    default:
        g_string_assign(describer->text, "Cannot invoke \"");
        add_method(describer, index);
        return g_intern_string(g_string_append_c(describer->text, '"')->str);
    }
}

static bool needs_object(const struct bytecode *bytecode) {
    switch (bytecode->opcode) {
    case OP_IALOAD ... OP_SALOAD:
    case OP_IASTORE ... OP_SASTORE:
    case OP_GETFIELD ... OP_INVOKESPECIAL:
    case OP_INVOKEINTERFACE:
    case OP_ARRAYLENGTH:
    case OP_ATHROW:
    case OP_MONITORENTER:
    case OP_MONITOREXIT: return true;
    default: return false;
    }
}

// Leaving these out saves most of the room that the messages would take.
static bool is_never_null(const struct describer *describer, int index, int depth) {
    int pusher = producer_of(describer->flow, index, depth);
    if (pusher == UNKNOWN_PRODUCER) return false;
    const struct bytecode *bytecode = code_at(describer->method, pusher);
    if (bytecode->opcode == OP_ALOAD_0)
        return !(describer->method->access & ACC_STATIC) && !(describer->written[index] & 1);
    return (bytecode->opcode >= OP_NEW && bytecode->opcode <= OP_ANEWARRAY) ||
           bytecode->constant.kind != CONSTANT_NONE;
}

void add_null_messages(struct method *method, const struct method *unresolved) {
    struct flow *flow = find_pushers(method);
    g_autofree uint64_t *written = find_written_locals(method);
    g_autoptr(GString) text = g_string_new(NULL);
    struct describer describer = {method, unresolved, flow, written, text};
    for (int i = 0; i < (int)method->code->len; i++) {
        struct bytecode *bytecode = code_at(method, i);
        if (!is_reached(flow, i) || !needs_object(bytecode)) continue;
        struct stack_effect effect;
        bytecode_stack_effect(bytecode, &effect);
        int depth = (int)strlen(effect.popped) - 1;
        if (is_never_null(&describer, i, depth)) continue;
        struct null_message message = {action_of(&describer, i), cause_of(&describer, i, depth)};
        bytecode->null_message = g_memdup2(&message, sizeof message);
    }
    free_flow(flow);
}
