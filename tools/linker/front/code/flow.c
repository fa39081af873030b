#include "flow.h"

#include <string.h>

// Each slot holds the index of the instruction that made its value. Locals come first.
struct frame {
    bool is_pending;
    int size;
    int slots[];
};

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

bool is_reached(const struct flow *flow, int index) { return flow->frames[index] != NULL; }

int producer_of(const struct flow *flow, int index, int depth) {
    const struct frame *frame = flow->frames[index];
    return frame->slots[frame->size - 1 - depth];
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

struct analysis {
    struct flow *flow;
    int next;   // no pending instruction lies before this one
    int *slots; // the frame that is being worked on
    int size;
};

static bool are_same_constant(const struct flow *flow, int one, int other) {
    int64_t first = 0;
    int64_t second = 0;
    return is_constant(flow, one, &first) && is_constant(flow, other, &second) && first == second;
}

static bool merge_into(const struct analysis *analysis, struct frame *frame) {
    if (frame->size != analysis->size)
        fail_in_code(&analysis->flow->method, "paths meet with operand stacks of different depths");
    bool changed = false;
    for (int i = 0; i < frame->size; i++) {
        int old = frame->slots[i];
        if (old == analysis->slots[i] || old == UNKNOWN_PRODUCER ||
            are_same_constant(analysis->flow, old, analysis->slots[i]))
            continue;
        frame->slots[i] = UNKNOWN_PRODUCER;
        changed = true;
    }
    return changed;
}

static void flow_to(struct analysis *analysis, int index) {
    struct flow *flow = analysis->flow;
    if (index == (int)flow->method.code->len)
        fail_in_code(&flow->method, "execution runs past the end of the code");
    struct frame *frame = flow->frames[index];
    if (!frame) {
        frame = flow->frames[index] = g_malloc(sizeof *frame + analysis->size * sizeof(int));
        frame->size = analysis->size;
        for (int i = 0; i < frame->size; i++) frame->slots[i] = analysis->slots[i];
        flow->max_depth = MAX(flow->max_depth, frame->size - flow->method.max_locals);
    } else if (!merge_into(analysis, frame)) {
        return;
    }
    frame->is_pending = true;
    analysis->next = MIN(analysis->next, index);
}

static void copy_frame(struct analysis *analysis, const struct frame *frame, int size) {
    for (analysis->size = 0; analysis->size < size; analysis->size++)
        analysis->slots[analysis->size] = frame->slots[analysis->size];
}

static void flow_to_handlers(struct analysis *analysis, int index) {
    const struct method *method = &analysis->flow->method;
    for (unsigned i = 0; i < method->handlers->len; i++) {
        const struct handler *handler = handler_at(method, i);
        if (index < handler->start || index >= handler->end) continue;
        copy_frame(analysis, analysis->flow->frames[index], method->max_locals);
        analysis->slots[analysis->size++] = UNKNOWN_PRODUCER;
        flow_to(analysis, handler->target);
    }
}

static void execute(struct analysis *analysis, int index) {
    const struct method *method = &analysis->flow->method;
    const struct frame *before = analysis->flow->frames[index];
    const struct bytecode *bytecode = code_at(method, index);
    struct stack_effect effect;
    bytecode_stack_effect(bytecode, &effect);
    int popped = (int)strlen(effect.popped);
    int base = before->size - popped;
    if (base < method->max_locals) fail_in_code(method, "the operand stack underflows");
    if (base + (int)strlen(effect.pushed) > method->max_locals + MAX_FRAME_SLOTS)
        fail_in_code(method, "too large: the operand stack passes %d slots", MAX_FRAME_SLOTS);

    copy_frame(analysis, before, base);
    for (int i = 0; effect.pushed[i]; i++) {
        int value = index;
        if (g_ascii_islower(effect.pushed[i])) value = before->slots[base + effect.pushed[i] - 'a'];
        if (is_load(bytecode->opcode)) value = before->slots[bytecode->local + i];
        if (bytecode->opcode == OP_CHECKCAST) value = before->slots[base];
        analysis->slots[analysis->size++] = value;
    }
    for (int i = 0; is_store(bytecode->opcode) && i < popped; i++)
        analysis->slots[bytecode->local + i] = before->slots[base + i];
    if (bytecode->opcode == OP_IINC) analysis->slots[bytecode->local] = UNKNOWN_PRODUCER;
}

static void visit(struct analysis *analysis, int index) {
    const struct bytecode *bytecode = code_at(&analysis->flow->method, index);
    flow_to_handlers(analysis, index);
    execute(analysis, index);
    enum outcome outcome = outcome_at(analysis->flow, index);
    if (bytecode_branches(bytecode) && outcome != OUTCOME_NOT_TAKEN)
        flow_to(analysis, bytecode->target);
    for (unsigned i = 0; i < case_count(bytecode); i++)
        flow_to(analysis, case_at(bytecode, i)->target);
    if (bytecode_falls_through(bytecode) && outcome != OUTCOME_TAKEN) flow_to(analysis, index + 1);
}

struct flow *analyse_flow(const struct method *method) {
    struct flow *flow = g_new(struct flow, 1);
    *flow = (struct flow){*method, .frames = g_new0(struct frame *, method->code->len)};
    g_array_ref(method->code);
    g_autofree int *slots = g_new(int, method->max_locals + MAX_FRAME_SLOTS);
    struct analysis analysis = {flow, 0, slots, method->max_locals};
    for (int i = 0; i < method->max_locals; i++) slots[i] = UNKNOWN_PRODUCER;

    flow_to(&analysis, 0);
    while (analysis.next < (int)method->code->len) {
        int index = analysis.next++;
        if (!flow->frames[index] || !flow->frames[index]->is_pending) continue;
        flow->frames[index]->is_pending = false;
        visit(&analysis, index);
    }
    return flow;
}

void free_flow(struct flow *flow) {
    for (unsigned i = 0; i < flow->method.code->len; i++) g_free(flow->frames[i]);
    g_array_unref(flow->method.code);
    g_free(flow->frames);
    g_free(flow);
}
