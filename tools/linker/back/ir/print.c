// The IR as text, for --dump-ir.
#include "../layout/methods.h"
#include "host/disassemble.h"
#include "ir.h"

static const char *const operation_names[] = {
#define X(name) #name,
    IR_OPERATIONS(X)
#undef X
};

static const char *short_name(const char *prefix, uint32_t value) {
    return constant_name(prefix, value) + strlen(prefix);
}

static void print_value(const struct node *node, GString *text) {
    if (is_number(node)) {
        g_string_append_printf(text, " %d", node->value);
    } else if (node->operation != IR_CONSTANT) {
        g_string_append_printf(text, " v%d", node->id);
    } else {
        g_string_append_printf(text, " <%s>", node->object->class->name);
    }
}

static void print_subject(const struct node *node, GString *text) {
    static const char *const conditions[] = {"EQUAL", "LESS", "NO_BITS", "LESS_LONG"};
    const char *variant = NULL;
    if (node->operation == IR_ALU) variant = short_name("ALU_", node->function);
    if (is_float(node)) variant = short_name("FLOAT_", node->function);
    if (node->operation == IR_BRANCH) variant = conditions[node->function];
    if (node->operation == IR_PLAIN) variant = opcode_name(field_get(node->value, FIELD_OPCODE));
    if (is_load(node) || is_store(node)) variant = short_name("KIND_", node->function);
    if (variant) g_string_append_printf(text, ".%s", variant);

    if (node->field) {
        g_string_append_printf(text, " %s.%s", node->field->owner->name, node->field->name);
    }
    if (node->method) {
        g_autofree char *name = method_full_name(node->method);
        g_string_append_printf(text, " %s", name);
    }
    if (node->class) g_string_append_printf(text, " %s", node->class->name);
    if (node->c_function) g_string_append_printf(text, " %s", node->c_function);
    if (node->value && node->operation != IR_PLAIN) {
        g_string_append_printf(text, " @%d", node->value);
    }
}

static void print_node(const struct node *node, GString *text) {
    g_string_append(text, "    ");
    if (node->has_result) g_string_append_printf(text, "v%d = ", node->id);
    g_string_append(text, operation_names[node->operation]);
    print_subject(node, text);
    for (int i = 0; i < node->input_count; i++) print_value(node_resolved(node->inputs[i]), text);
    if (node->is_volatile) g_string_append(text, " volatile");
    if (node->effects & EFFECT_THROWS) g_string_append(text, " checked");
    if (node->has_barrier) g_string_append(text, " barrier");
    if (node == node->block->end) {
        EACH(struct block, next, node->block->successors) {
            g_string_append_printf(text, " -> b%d", next->id);
        }
    }
    g_string_append_c(text, '\n');
}

void graph_print(const struct graph *graph, GString *text) {
    g_autofree char *name = method_full_name(graph->method);
    g_string_append_printf(text, "method %s\n", name);
    EACH(struct block, block, graph->blocks) {
        g_string_append_printf(text, "  b%d:", block->id);
        EACH(struct block, from, block->predecessors) {
            g_string_append_printf(text, " <- b%d", from->id);
        }
        if (block->loop) g_string_append_printf(text, " loop b%d", block->loop->header->id);
        g_string_append(text, block->is_cold ? " cold\n" : "\n");
        EACH(struct node, phi, block->phis) print_node(phi, text);
        EACH(struct node, node, block->nodes) print_node(node, text);
        print_node(block->end, text);
    }
    g_string_append_c(text, '\n');
}
