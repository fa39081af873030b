#include "warmth.h"

#include "../collections.h"
#include "../hierarchy.h"
#include "regions.h"

// Warmth is spent by each call, and faster by one that could go to any of many methods.
enum { OWN_WARMTH = 6, MANY_IMPLEMENTATIONS = 4, MANY_COST = 3 };

static struct map warmths;

int method_warmth(const struct method *method) {
    return GPOINTER_TO_INT(map_get(&warmths, method));
}

static void warm(struct method *method, int warmth);

static void warm_callees(const struct bytecode *call, int warmth) {
    GPtrArray *implementations = call->method->implementations;
    if (call->opcode == OP_INVOKESTATIC || call->opcode == OP_INVOKESPECIAL || !implementations) {
        warm(call->method, warmth - 1);
        return;
    }
    int cost = implementations->len > MANY_IMPLEMENTATIONS ? MANY_COST : 1;
    EACH(struct method, callee, implementations) warm(callee, warmth - cost);
}

static void warm(struct method *method, int warmth) {
    if (!method->code || warmth <= method_warmth(method)) return;
    map_put(&warmths, method, GINT_TO_POINTER(warmth));
    GPtrArray *regions = method_regions(method)->ordered;
    EACH(const struct region, region, regions) {
        for (int32_t index = region->start; index < region->end && !region->is_cold; index++) {
            const struct bytecode *bytecode = bytecode_at(method, index);
            if (bytecode->method) warm_callees(bytecode, warmth);
        }
    }
}

void find_warm_methods(struct program *program) {
    EACH(struct method, method, program->methods) {
        if (!is_in_library(method)) warm(method, OWN_WARMTH);
    }
}
