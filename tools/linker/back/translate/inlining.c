// Which calls are inlined. There is no profile, so loops stand for heat and throws for cold.
#include "scope.h"

// Sizes are in bytecodes. A tiny method takes no more room than a call of it.
enum { TINY = 6, MAX_NESTING = 8 };

struct size_limits {
    guint outside_loops, in_loops;
};

// Most of the library's code that is linked never runs, so it is kept small.
static const struct size_limits library_limits = {14, 40}, program_limits = {50, 200};

static bool is_library(const struct method *method) {
    static const char *const packages[] = {"java/", "jdk/", "sun/", "cortado/"};
    for (size_t i = 0; i < G_N_ELEMENTS(packages); i++) {
        if (g_str_has_prefix(method->owner->name, packages[i])) return true;
    }
    return false;
}

bool should_inline(const struct scope *caller, struct method *callee) {
    bool is_in_loop = false, is_cold = false;
    int nesting = 0;
    for (const struct scope *scope = caller; scope; scope = scope->caller) {
        if (scope->method == callee || ++nesting > MAX_NESTING) return false;
        is_in_loop |= scope->region->is_in_loop;
        is_cold |= scope->region->is_cold;
    }
    guint size = callee->code->len;
    if (size <= TINY) return !is_cold || size == 1;
    if (is_cold || (int)size > caller->translation->inline_budget) return false;
    struct method *root = caller->graph->method;
    if (!is_in_loop && root == root->owner->initializer) return false;
    struct size_limits limits = is_library(callee) ? library_limits : program_limits;
    return size <= (is_in_loop ? limits.in_loops : limits.outside_loops);
}
