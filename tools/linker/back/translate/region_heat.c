// Guesses how often each region runs. There is no profile to go by.
#include "../collections.h"
#include "regions.h"

// Against 1 for an ordinary way out of a branch.
static const float DETOUR_WEIGHT = 0.2F;

// The bytecodes between a jump backwards and its target stand for the loop.
static void mark_loops(struct regions *regions, const struct region *region) {
    EACH(struct region, next, region->successors) {
        if (next->order > region->order || next->handlers || region->handlers) continue;
        regions->has_loop = true;
        int32_t last = MAX(next->start, region->start);
        for (int32_t index = MIN(next->start, region->start); index <= last; index++) {
            if (regions->starting_at[index]) regions->starting_at[index]->is_in_loop = true;
        }
    }
}

static void mark_cold(struct method *method, GPtrArray *ordered) {
    EACH(struct region, region, ordered) region->is_cold = region->order > 0;
    EACH(struct region, region, ordered) {
        EACH(struct region, next, region->successors) {
            next->is_cold &= region->is_cold || next->handlers;
        }
        if (region->handlers) continue;
        region->is_cold |= bytecode_at(method, region->end - 1)->opcode == OP_ATHROW;
    }
}

// `if (isFull) grow();` and its like: a call, and then on to where the branch's other way leads.
static bool is_detour(struct method *method, const struct region *from, const struct region *way) {
    if (way->handlers || way->successors->len == 0) return false;
    if (!g_ptr_array_find(from->successors, way->successors->pdata[0], NULL)) return false;
    const struct bytecode *last = bytecode_at(method, way->end - 1);
    if (bytecode_branches(last) || !bytecode_falls_through(last)) return false;
    for (int32_t index = way->start; index < way->end; index++) {
        if (bytecode_at(method, index)->method) return true;
    }
    return false;
}

static float weight(struct method *method, const struct region *from, const struct region *way) {
    return way->is_cold ? 0 : is_detour(method, from, way) ? DETOUR_WEIGHT : 1;
}

// Nearly every run of a loop leaves it in the end, so an exit takes nothing from the other ways.
static void share_out(struct method *method, const struct region *region) {
    float total = 0;
    EACH(struct region, next, region->successors) {
        if (next->is_in_loop >= region->is_in_loop) total += weight(method, region, next);
    }
    EACH(struct region, next, region->successors) {
        if (next->order <= region->order) continue;
        float share = region->share * weight(method, region, next) / MAX(total, 1);
        next->share = MIN(1, next->share + share);
    }
}

void guess_region_heat(struct method *method, struct regions *regions) {
    EACH(struct region, region, regions->ordered) mark_loops(regions, region);
    mark_cold(method, regions->ordered);
    regions->starting_at[0]->share = 1;
    EACH(struct region, region, regions->ordered) share_out(method, region);
}
