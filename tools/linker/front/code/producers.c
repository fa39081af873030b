#include "producers.h"

#include <string.h>

const struct rule *folding_rule(const struct bytecode *bytecode) {
    if (bytecode->opcode == OP_GETSTATIC) return field_source(bytecode->field)->rule;
    const struct rule *rule = bytecode->method ? bytecode->method->source->rule : NULL;
    return rule && rule->kind == RULE_FOLD ? rule : NULL;
}

// Null counts as 0.
static bool makes_number(const struct bytecode *bytecode, int64_t *value) {
    switch (bytecode->opcode) {
    case OP_ACONST_NULL: *value = 0; return true;
    case OP_ICONST_M1 ... OP_ICONST_5: *value = (int)bytecode->opcode - OP_ICONST_0; return true;
    case OP_BIPUSH:
    case OP_SIPUSH: *value = bytecode->value; return true;
    default: return false;
    }
}

// The user's own branches stay as written, so there only a rule makes a constant.
static bool is_constant(const struct flow *flow, int producer, int64_t *value) {
    if (producer == UNKNOWN_PRODUCER) return false;
    const struct bytecode *bytecode = code_at(&flow->method, producer);
    const struct rule *rule = folding_rule(bytecode);
    if (rule) *value = rule_constant(rule);
    return rule || (flow->method.source->origin != ORIGIN_USER && makes_number(bytecode, value));
}

int producer_of(const struct flow *flow, int index, int depth) {
    const struct slots *slots = flow->before[index];
    return slots->values[slots->size - 1 - depth];
}

static struct constant constant_operand(const struct flow *flow, int index, int depth) {
    int producer = producer_of(flow, index, depth);
    if (producer == UNKNOWN_PRODUCER) return (struct constant){0};
    return code_at(&flow->method, producer)->constant;
}

const char *string_operand(const struct flow *flow, int index, int depth) {
    return constant_operand(flow, index, depth).text;
}

struct class *class_operand(const struct flow *flow, int index, int depth) {
    return constant_operand(flow, index, depth).class;
}

bool int_operand(const struct flow *flow, int index, int depth, int64_t *value) {
    int producer = producer_of(flow, index, depth);
    return producer != UNKNOWN_PRODUCER && makes_number(code_at(&flow->method, producer), value);
}

bool is_result_of(const struct flow *flow, int producer, const char *class_name, const char *name) {
    if (producer == UNKNOWN_PRODUCER) return false;
    const struct method *callee = code_at(&flow->method, producer)->method;
    return callee && method_is(callee, class_name, name);
}

enum outcome outcome_at(const struct flow *flow, int index) {
    enum opcode opcode = code_at(&flow->method, index)->opcode;
    if (opcode == OP_IFNULL) opcode = OP_IFEQ;
    if (opcode == OP_IFNONNULL) opcode = OP_IFNE;
    if (opcode < OP_IFEQ || opcode > OP_IF_ACMPNE) return OUTCOME_EITHER;

    int64_t left = 0;
    int64_t right = 0;
    bool has_two = opcode >= OP_IF_ICMPEQ;
    if (!is_constant(flow, producer_of(flow, index, has_two), &left) ||
        (has_two && !is_constant(flow, producer_of(flow, index, 0), &right)))
        return OUTCOME_EITHER;
    const bool holds[] = {left == right, left != right,  (left < right),
                          left >= right, (left > right), left <= right};
    return holds[(opcode - OP_IFEQ) % G_N_ELEMENTS(holds)] ? OUTCOME_TAKEN : OUTCOME_NOT_TAKEN;
}

static int merge(const struct flow *flow, int one, int other) {
    int64_t first = 0;
    int64_t second = 0;
    bool are_equal =
        is_constant(flow, one, &first) && is_constant(flow, other, &second) && first == second;
    return are_equal ? one : UNKNOWN_PRODUCER;
}

int caught_from_nowhere(const struct flow *flow G_GNUC_UNUSED,
                        const struct handler *handler G_GNUC_UNUSED) {
    return UNKNOWN_PRODUCER;
}

static enum outcome execute(struct flow *flow) {
    const struct bytecode *bytecode = code_at(&flow->method, flow->index);
    enum opcode opcode = bytecode->opcode;
    if (opcode == OP_CHECKCAST || shuffle_values(flow, opcode)) return OUTCOME_EITHER;
    int *local = flow->slots->values + bytecode->local;
    if (opcode == OP_IINC) *local = UNKNOWN_PRODUCER;

    struct stack_effect effect;
    bytecode_stack_effect(bytecode, &effect);
    for (size_t i = strlen(effect.popped); i-- > 0;) {
        int value = pop_value(flow);
        if (is_store(opcode)) local[i] = value;
    }
    for (int i = 0; effect.pushed[i]; i++)
        push_value(flow, is_load(opcode) ? local[i] : flow->index);
    return outcome_at(flow, flow->index);
}

struct flow *find_producers(const struct method *method) {
    static const struct analysis PRODUCERS = {merge, caught_from_nowhere, execute};
    struct flow *flow = new_flow(method, &PRODUCERS, MAX_FRAME_SLOTS);
    for (int i = 0; i < method->max_locals; i++) flow->slots->values[i] = UNKNOWN_PRODUCER;
    solve_flow(flow);
    return flow;
}
