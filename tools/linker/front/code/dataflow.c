#include "dataflow.h"

#include <string.h>

// These bound the time and the memory that one method can take.
enum { MAX_STEPS = 1 << 29, MAX_STORED_SLOTS = 1 << 26 };

static struct slots *new_slots(int size) {
    struct slots *slots = g_malloc(sizeof *slots + size * sizeof *slots->values);
    *slots = (struct slots){.size = size};
    return slots;
}

static void copy_values(struct slots *to, const struct slots *from, int count) {
    to->size = count;
    for (int i = 0; i < count; i++) to->values[i] = from->values[i];
}

struct flow *new_flow(const struct method *method, const struct analysis *analysis,
                      int depth_limit) {
    struct flow *flow = g_new(struct flow, 1);
    *flow = (struct flow){*method, g_new0(struct slots *, method->code->len), .analysis = analysis,
                          .depth_limit = depth_limit,
                          .slots = new_slots(method->max_locals + depth_limit)};
    flow->slots->size = method->max_locals;
    g_array_ref(method->code);
    return flow;
}

void free_flow(struct flow *flow) {
    for (unsigned i = 0; i < flow->method.code->len; i++) g_free(flow->before[i]);
    g_array_unref(flow->method.code);
    g_free(flow->before);
    g_free(flow->slots);
    g_free(flow);
}

void push_value(struct flow *flow, int value) {
    if (flow->slots->size == flow->method.max_locals + flow->depth_limit)
        fail_in_code(&flow->method, "the operand stack passes its limit of %d slots",
                     flow->depth_limit);
    flow->slots->values[flow->slots->size++] = value;
}

int pop_value(struct flow *flow) {
    if (flow->slots->size == flow->method.max_locals)
        fail_in_code(&flow->method, "the operand stack underflows");
    return flow->slots->values[--flow->slots->size];
}

bool shuffle_values(struct flow *flow, enum opcode opcode) {
    if (opcode < OP_POP || opcode > OP_SWAP) return false;
    const char *effect = opcode_effect(opcode);
    const char *colon = strchr(effect, ':');
    int popped[sizeof "abcd"];
    for (ptrdiff_t i = colon - effect; i-- > 0;) popped[i] = pop_value(flow);
    for (const char *letter = colon + 1; *letter; letter++) push_value(flow, popped[*letter - 'a']);
    return true;
}

static void spend(struct flow *flow, int64_t steps) {
    flow->steps += steps;
    if (flow->steps > MAX_STEPS || flow->stored_slots > MAX_STORED_SLOTS)
        fail_in_code(&flow->method, "too large to analyse");
}

static bool merge_into(const struct flow *flow, struct slots *known) {
    if (known->size != flow->slots->size)
        fail_in_code(&flow->method, "paths meet with operand stacks of different depths");
    bool changed = false;
    for (int i = 0; i < known->size; i++) {
        int old = known->values[i];
        if (old == flow->slots->values[i]) continue;
        known->values[i] = flow->analysis->merge(flow, old, flow->slots->values[i]);
        changed |= known->values[i] != old;
    }
    return changed;
}

static void flow_to(struct flow *flow, int index) {
    if (index == (int)flow->method.code->len)
        fail_in_code(&flow->method, "execution runs past the end of the code");
    int size = flow->slots->size;
    spend(flow, size + 1);
    if (!flow->before[index]) {
        flow->before[index] = new_slots(size);
        copy_values(flow->before[index], flow->slots, size);
        flow->stored_slots += size;
        flow->max_depth = MAX(flow->max_depth, size - flow->method.max_locals);
    } else if (!merge_into(flow, flow->before[index])) {
        return;
    }
    flow->before[index]->is_pending = true;
    flow->first_pending = MIN(flow->first_pending, index);
}

static void flow_to_handlers(struct flow *flow) {
    spend(flow, flow->method.handlers->len);
    for (unsigned i = 0; i < flow->method.handlers->len; i++) {
        const struct handler *handler = handler_at(&flow->method, i);
        if (!handler_covers(handler, flow->index)) continue;
        copy_values(flow->slots, flow->before[flow->index], flow->method.max_locals);
        push_value(flow, flow->analysis->caught(flow, handler));
        flow_to(flow, handler->target);
    }
}

static void visit(struct flow *flow) {
    const struct bytecode *bytecode = code_at(&flow->method, flow->index);
    flow_to_handlers(flow);
    copy_values(flow->slots, flow->before[flow->index], flow->before[flow->index]->size);
    enum outcome outcome = flow->analysis->execute(flow);
    if (bytecode_branches(bytecode) && outcome != OUTCOME_NOT_TAKEN)
        flow_to(flow, bytecode->target);
    for (unsigned i = 0; i < case_count(bytecode); i++) flow_to(flow, case_at(bytecode, i)->target);
    if (bytecode_falls_through(bytecode) && outcome != OUTCOME_TAKEN)
        flow_to(flow, flow->index + 1);
}

void solve_flow(struct flow *flow) {
    flow_to(flow, 0);
    while (flow->first_pending < (int)flow->method.code->len) {
        flow->index = flow->first_pending++;
        spend(flow, 1);
        struct slots *before = flow->before[flow->index];
        if (!before || !before->is_pending) continue;
        before->is_pending = false;
        visit(flow);
    }
}
