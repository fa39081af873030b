// Which calls are inlined. There is no profile, so loops stand for heat and throws for cold.
#include "../hierarchy.h"
#include "scope.h"
#include "translate.h"
#include "warmth.h"

// Sizes are in bytecodes. A tiny method takes no more room than a call of it.
enum { TINY = 8, CONSTRUCTOR = 24, RECURSIVE = 60, MAX_NESTING = 8 };

// The largest callee that is worth inlining where a call is expected to run this often.
static guint size_limit(const struct method *root, const struct method *callee, bool is_in_loop,
                        float share) {
    if (!is_in_library(callee)) return is_in_loop ? 200 : 50;
    // Much of the library's code is slow paths, behind a test or two.
    if (share < (is_in_loop ? 0.2 : 0.4)) return 10;
    if (!is_warm(root)) return is_in_loop ? 30 : 10;
    // Outside its loops, the program's own code calls much of the library just once.
    return is_in_loop ? 60 : is_in_library(root) ? 45 : 14;
}

// Only if its constructor is inlined can an iterator, say, be found never to leave the method.
static bool sets_up_new_object(const struct scope *caller, const struct method *callee) {
    if (strcmp(callee->name, "<init>") != 0) return false;
    const struct node *object = caller->slots[caller->depth - callee->argument_slots];
    return object->operation == IR_NEW && caller->caller && caller->method->result == 'A';
}

// A small recursive method takes one level of itself in, which halves its calls.
static bool may_unroll(const struct scope *caller, const struct method *callee) {
    return !caller->caller && !is_in_library(callee) && callee->code->len <= RECURSIVE;
}

bool should_inline(const struct scope *caller, struct method *callee) {
    bool is_in_loop = false, is_cold = false, is_in_try = false;
    float share = 1;
    int budget = caller->translation->inline_budget;
    if (budget == NO_INLINING) return false;
    struct method *root = caller->graph->method;
    int nesting = 0;
    for (const struct scope *scope = caller; scope; scope = scope->caller) {
        if (scope->method == callee && !may_unroll(caller, callee)) return false;
        if (++nesting > MAX_NESTING) return false;
        is_in_loop |= scope->region->is_in_loop;
        is_in_try |= scope->region->dispatch != NULL;
        is_cold |= scope->region->is_cold;
        if (is_in_library(scope->method)) share *= scope->region->share;
    }
    guint size = callee->code->len;
    if (size <= TINY) return !is_cold || size == 1;
    if (is_cold || (int)size > budget) return false;
    // Under a handler each check ends a block, which would cost a loop more than the call does.
    if (is_in_try && !is_in_loop && method_regions(callee)->has_loop) return false;
    if (!is_in_loop && root == root->owner->initializer) return false;
    if (size <= CONSTRUCTOR && is_warm(root) && sets_up_new_object(caller, callee)) return true;
    return size <= size_limit(root, callee, is_in_loop, share);
}
