// Folds the constants that rules make and the branches on them. The code that this leaves
// unreachable is what keeps most of the JDK out of an image.
#include <string.h>

#include "desugar.h"

static void emit_pop_operands(struct assembler *assembler, const struct bytecode *bytecode) {
    struct stack_effect effect;
    bytecode_stack_effect(bytecode, &effect);
    emit_pop(assembler, (int)strlen(effect.popped));
}

static bool has_no_effect(const struct bytecode *bytecode) {
    if (bytecode->opcode == OP_PUTSTATIC) return field_source(bytecode->field)->rule != NULL;
    if (!bytecode->method || bytecode->opcode == OP_INVOKEVIRTUAL ||
        bytecode->opcode == OP_INVOKEINTERFACE)
        return false;
    const struct rule *rule = bytecode->method->source->rule;
    return rule && rule->kind == RULE_EMPTY;
}

static bool apply_rule(struct assembler *assembler, const struct bytecode *bytecode) {
    const struct rule *rule = folding_rule(bytecode);
    if (!rule && !has_no_effect(bytecode)) return false;
    emit_pop_operands(assembler, bytecode);
    if (!rule) return true;
    if (bytecode->method)
        emit_number(assembler, bytecode->method->result, rule_constant(rule));
    else
        emit_number(assembler, type_kind(bytecode->field->descriptor), rule_constant(rule));
    return true;
}

// Emits a replacement for the instruction, if it needs one.
static bool fold(struct assembler *assembler, const struct flow *flow, const struct bytecode *old) {
    if (!is_reached(flow, assembler->index)) return true;
    enum outcome outcome = outcome_at(flow, assembler->index);
    if (outcome != OUTCOME_EITHER) {
        emit_pop_operands(assembler, old);
        if (outcome == OUTCOME_TAKEN) emit_jump(assembler, OP_GOTO, old->target);
        return true;
    }
    if (old->method &&
        (rewrite_handle_call(assembler, flow) || rewrite_literal_call(assembler, flow)))
        return true;
    if (apply_rule(assembler, old)) return true;
    const struct problem *problem = bytecode_problem(old);
    if (problem) emit_problem(assembler, problem);
    return problem != NULL;
}

static bool fold_once(struct method *method) {
    struct flow *flow = find_producers(method);
    method->source->max_depth = flow->max_depth;
    struct assembler assembler = begin_rewrite(method);
    bool changed = false;
    for (const struct bytecode *old; (old = next_to_rewrite(&assembler));) {
        if (fold(&assembler, flow, old))
            changed = true;
        else
            emit_bytecode(&assembler, *old);
    }
    end_rewrite(&assembler);
    free_flow(flow);
    return changed;
}

static bool *find_targets(const struct method *method) {
    bool *is_target = g_new0(bool, method->code->len + 1);
    for (int i = 0; i < (int)method->code->len; i++) {
        const struct bytecode *bytecode = code_at(method, i);
        if (bytecode_branches(bytecode)) is_target[bytecode->target] = true;
        for (unsigned j = 0; j < case_count(bytecode); j++)
            is_target[case_at(bytecode, j)->target] = true;
    }
    for (unsigned i = 0; i < method->handlers->len; i++)
        is_target[handler_at(method, i)->target] = true;
    return is_target;
}

static bool only_pushes_one_slot(const struct bytecode *bytecode) {
    if (bytecode->opcode > OP_ALOAD_3 && bytecode->opcode != OP_DUP) return false;
    struct stack_effect effect;
    bytecode_stack_effect(bytecode, &effect);
    return strlen(effect.pushed) == strlen(effect.popped) + 1;
}

// Marks each pop that takes what was pushed just before it, with that push, and each idle goto.
static bool *find_leftovers(const struct method *method) {
    g_autofree bool *is_target = find_targets(method);
    bool *is_leftover = g_new0(bool, method->code->len);
    for (int i = 0; i < (int)method->code->len; i++) {
        const struct bytecode *bytecode = code_at(method, i);
        is_leftover[i] = bytecode->opcode == OP_GOTO && bytecode->target == i + 1;
        if (bytecode->opcode != OP_POP) continue;
        int push = i - 1;
        while (push >= 0 && !is_target[push + 1] && is_leftover[push]) push--;
        if (push >= 0 && !is_target[push + 1] && only_pushes_one_slot(code_at(method, push)))
            is_leftover[push] = is_leftover[i] = true;
    }
    return is_leftover;
}

static bool drop_leftovers(struct method *method) {
    g_autofree bool *is_leftover = find_leftovers(method);
    struct assembler assembler = begin_rewrite(method);
    for (const struct bytecode *old; (old = next_to_rewrite(&assembler));)
        if (!is_leftover[assembler.index]) emit_bytecode(&assembler, *old);
    bool changed = here(&assembler) != assembler.index;
    end_rewrite(&assembler);
    return changed;
}

void fold_code(struct method *method) {
    while (fold_once(method))
        while (drop_leftovers(method)) continue;
}
