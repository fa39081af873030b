#include "desugar.h"

// Gives a body to a method that a rule or a problem has taken its own from.
static bool replace_body(struct method *method) {
    const struct problem *problem = method_problem(method);
    const struct rule *rule = method->source->rule;
    if (!problem && !(rule && (rule->kind == RULE_EMPTY || rule->kind == RULE_FOLD))) return false;
    method->access &= ~ACC_SYNCHRONIZED;
    struct assembler assembler = begin_code(method);
    if (problem) {
        emit_problem(&assembler, problem);
        return true;
    }
    if (rule->kind == RULE_FOLD) emit_number(&assembler, method->result, rule_constant(rule));
    emit_return(&assembler);
    return true;
}

void simplify_method(struct method *method) {
    if (method->source->is_simplified) return;
    method->source->is_simplified = true;
    if (!method->code && !replace_body(method) && !(method->access & ACC_NATIVE)) load_code(method);
    if (method->code) fold_code(method);
}

void desugar_method(struct method *method) {
    method->is_hidden |= g_str_has_prefix(method->owner->name, "cortado/runtime/");
    simplify_method(method);
    if (!method->code) return;
    add_initialization_checks(method);
    if (method->access & ACC_SYNCHRONIZED) add_locking(method);
    fit_frame(method);
}
