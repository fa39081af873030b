// Works out which variable each VarHandle accesses, so that none needs method handles.
//
// Where a call's handle is known, as that of a static final field is, the call goes straight to an
// accessor for that variable. Otherwise it stays virtual: a handle is an instance of a hidden
// class, which gets the same accessors.
#include "desugar.h"

#define BYTE_ORDER_CLASS "java/nio/ByteOrder"
#define METHOD_HANDLES "java/lang/invoke/MethodHandles"

struct variable *new_variable(struct field *field, struct class *holder, const char *type) {
    struct variable *variable = g_new(struct variable, 1);
    *variable = (struct variable){field, holder, .type = type};
    return variable;
}

static struct variable *field_variable(const struct flow *flow, int index, bool is_static) {
    struct class *holder = class_operand(flow, index, 2);
    const char *name = string_operand(flow, index, 1);
    const struct class *type = class_operand(flow, index, 0);
    if (!holder || !name || !type || type->primitive == 'V') return NULL;
    struct field *field = resolve_field(holder, name, type_of_class(type), is_static);
    return new_variable(field, holder, field->descriptor);
}

static struct variable *instance_variable(const struct flow *flow, int index) {
    return field_variable(flow, index, false);
}

static struct variable *static_variable(const struct flow *flow, int index) {
    return field_variable(flow, index, true);
}

static struct variable *element_variable(const struct flow *flow, int index) {
    struct class *array = class_operand(flow, index, 0);
    if (!array || !array->component) return NULL;
    return new_variable(NULL, array, type_of_class(array->component));
}

static struct variable *view_variable(const struct flow *flow, int index) {
    const struct class *array = class_operand(flow, index, 1);
    int order = producer_of(flow, index, 0);
    if (!array || array->kind != CLASS_PRIMITIVE_ARRAY || type_bytes(array->name + 1) == 1 ||
        order == UNKNOWN_PRODUCER)
        return NULL;
    const struct field *constant = code_at(&flow->method, order)->field;
    bool is_constant = constant && g_str_equal(constant->owner->name, BYTE_ORDER_CLASS);
    if (!is_constant && !is_result_of(flow, order, BYTE_ORDER_CLASS, "nativeOrder")) return NULL;
    struct variable *variable =
        new_variable(NULL, find_class("[B"), type_of_class(array->component));
    variable->view = is_constant && g_str_equal(constant->name, "BIG_ENDIAN") ? VIEW_BIG_ENDIAN
                                                                              : VIEW_LITTLE_ENDIAN;
    return variable;
}

// Each gives NULL unless the call's arguments are literals.
static const struct factory {
    const char *class_name, *name;
    struct variable *(*variable)(const struct flow *flow, int index);
} FACTORIES[] = {
    {METHOD_HANDLES "$Lookup", "findVarHandle", instance_variable},
    {METHOD_HANDLES "$Lookup", "findStaticVarHandle", static_variable},
    {METHOD_HANDLES, "arrayElementVarHandle", element_variable},
    {METHOD_HANDLES, "byteArrayViewVarHandle", view_variable},
};

static const struct factory *factory_called_at(const struct flow *flow, int index) {
    for (size_t i = 0; i < G_N_ELEMENTS(FACTORIES); i++)
        if (is_result_of(flow, index, FACTORIES[i].class_name, FACTORIES[i].name) &&
            !code_at(&flow->method, index)->method->source->problem)
            return &FACTORIES[i];
    return NULL;
}

// The JDK's calls fit their handles exactly, so there this changes nothing.
static bool asks_for_exact_calls(const struct flow *flow, int index) {
    return flow->method.source->origin == ORIGIN_JDK &&
           is_result_of(flow, index, VAR_HANDLE, "withInvokeExactBehavior");
}

static struct variable *variable_made_at(const struct flow *flow, int index) {
    if (asks_for_exact_calls(flow, index)) index = producer_of(flow, index, 0);
    const struct factory *factory = factory_called_at(flow, index);
    return factory ? factory->variable(flow, index) : NULL;
}

// Notes the variable of each static final handle that the class's initialiser stores just once.
static void survey_initializer(struct class *class, GHashTable *variables) {
    const struct method *initializer = declared_method(class, g_intern_string("<clinit>"), NULL);
    if (!initializer || !initializer->source->code.next) return;
    struct method copy = *initializer;
    load_code(&copy);
    struct flow *flow = find_producers(&copy);
    for (int i = 0; i < (int)copy.code->len; i++) {
        const struct bytecode *store = code_at(&copy, i);
        if (store->opcode != OP_PUTSTATIC || !is_reached(flow, i) || store->field->owner != class)
            continue;
        bool is_first = !g_hash_table_contains(variables, store->field);
        g_hash_table_insert(variables, store->field,
                            is_first ? variable_made_at(flow, producer_of(flow, i, 0)) : NULL);
    }
    free_flow(flow);
}

static struct variable *variable_of_static(struct field *field) {
    static GHashTable *variables; // by field; a class is a key once it has been surveyed
    if (!variables) variables = g_hash_table_new(NULL, NULL);
    if (g_hash_table_add(variables, field->owner)) survey_initializer(field->owner, variables);
    return field->access & ACC_FINAL ? g_hash_table_lookup(variables, field) : NULL;
}

static struct variable *variable_of_handle(const struct flow *flow, int producer) {
    if (producer == UNKNOWN_PRODUCER) return NULL;
    const struct bytecode *bytecode = code_at(&flow->method, producer);
    return bytecode->opcode == OP_GETSTATIC ? variable_of_static(bytecode->field)
                                            : variable_made_at(flow, producer);
}

static struct method *static_accessor(struct variable *variable, const struct method *access) {
    if (!variable->accessors) variable->accessors = g_hash_table_new(NULL, NULL);
    struct method *accessor = g_hash_table_lookup(variable->accessors, access);
    if (accessor) return accessor;
    struct assembler assembler =
        begin_helper(access->name, intern_printf("(L" VAR_HANDLE ";%s", access->descriptor + 1));
    emit_accessor(&assembler, variable, access);
    g_hash_table_insert(variable->accessors, (void *)access, assembler.method);
    return assembler.method;
}

void implement_access(struct class *handle, const struct method *access) {
    struct assembler assembler =
        begin_hidden_method(handle, access->name, access->descriptor, ACC_PUBLIC);
    emit_accessor(&assembler, handle->source->handled, access);
    g_ptr_array_add(handle->methods, assembler.method);
}

static struct class *handle_class(struct variable *variable) {
    static int count;
    struct class *class = new_hidden_class(intern_printf(VAR_HANDLE "$%d", ++count),
                                           require_class(VAR_HANDLE), ORIGIN_JDK);
    class->source->handled = variable;
    // The inherited method would ask for the handle's method types.
    struct assembler assembler =
        begin_hidden_method(class, "toString", "()" STRING_TYPE, ACC_PUBLIC);
    emit_string(&assembler, "VarHandle");
    emit_return(&assembler);
    g_ptr_array_add(class->methods, assembler.method);
    return class;
}

void emit_new_handle(struct assembler *assembler, struct variable *variable) {
    if (is_static_variable(variable))
        emit_with_class(assembler, OP_INITCHECK, variable->field->owner);
    emit_with_class(assembler, OP_NEW, handle_class(variable));
}

// Every handle in the JDK is known where it is used, so there it need not exist.
static void emit_handle(struct assembler *assembler, struct variable *variable) {
    if (!variable)
        emit_problem(assembler,
                     new_problem(PROBLEM_UNSUPPORTED, "an array's VarHandle is supported only if "
                                                      "it is made from literals"));
    else if (variable->field && field_source(variable->field)->problem)
        emit_problem(assembler, field_source(variable->field)->problem);
    else if (assembler->method->source->origin == ORIGIN_JDK)
        emit_opcode(assembler, OP_ACONST_NULL);
    else
        emit_new_handle(assembler, variable);
}

static void rewrite_factory(struct assembler *assembler, const struct flow *flow,
                            const struct factory *factory) {
    struct variable *variable = factory->variable(flow, assembler->index);
    const struct bytecode *call = code_at(&flow->method, assembler->index);
    if (variable || call->opcode == OP_INVOKESTATIC) {
        emit_pop(assembler, call->method->argument_slots);
        emit_handle(assembler, variable);
    } else {
        emit_number(assembler, 'I', factory->variable == static_variable);
        emit_call(assembler, handle_search());
    }
}

bool rewrite_handle_call(struct assembler *assembler, const struct flow *flow) {
    int index = assembler->index;
    const struct method *callee = code_at(&flow->method, index)->method;
    const struct factory *factory = factory_called_at(flow, index);
    if (factory) {
        rewrite_factory(assembler, flow, factory);
        return true;
    }
    if (asks_for_exact_calls(flow, index)) return true;
    if (!callee->source->is_polymorphic) return false;
    struct variable *variable =
        variable_of_handle(flow, producer_of(flow, index, callee->argument_slots - 1));
    if (variable) emit_call(assembler, static_accessor(variable, callee));
    return variable != NULL;
}
