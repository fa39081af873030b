#include "regions.h"

#include "../collections.h"

struct cutter {
    struct method *method;
    const struct frames *frames;
    struct regions *regions;
    GPtrArray *dispatches;
    struct map successors; // of each region, as a GPtrArray
};

static void start_region(struct cutter *cutter, int32_t index) {
    struct region **region = &cutter->regions->starting_at[index];
    if (*region || index == (int32_t)cutter->method->code->len) return;
    *region = g_new(struct region, 1);
    **region = (struct region){.start = index, .entry = cutter->frames->before[index]};
}

static void find_starts(struct cutter *cutter, GArray *targets) {
    struct method *method = cutter->method;
    start_region(cutter, 0);
    for (int32_t index = 0; index < (int32_t)method->code->len; index++) {
        const struct bytecode *bytecode = bytecode_at(method, index);
        if (bytecode_falls_through(bytecode) && !bytecode_branches(bytecode)) continue;
        bytecode_successors(method, index, targets);
        EACH_ELEMENT(int32_t, target, targets) start_region(cutter, *target);
        start_region(cutter, index + 1);
    }
    EACH_ELEMENT(struct handler, handler, method->handlers) {
        start_region(cutter, handler->start);
        start_region(cutter, handler->end);
        start_region(cutter, handler->target);
    }
}

static struct region *dispatch_for(struct cutter *cutter, int32_t index) {
    GPtrArray *handlers = handlers_covering(cutter->method, index);
    if (!handlers) return NULL;
    EACH(struct region, dispatch, cutter->dispatches) {
        if (dispatch->handlers == handlers) return dispatch;
    }
    struct region *dispatch = g_new(struct region, 1);
    *dispatch = (struct region){
        .start = index,
        .handlers = handlers,
        .entry = frame_at_landing(cutter->frames, handlers),
    };
    g_ptr_array_add(cutter->dispatches, dispatch);
    return dispatch;
}

// Completes the region, and lists where it leads.
static GPtrArray *explore(struct cutter *cutter, struct region *region, GArray *targets) {
    struct region **starting_at = cutter->regions->starting_at;
    GPtrArray *successors = map_put(&cutter->successors, region, g_ptr_array_new());
    if (region->handlers) {
        EACH(struct handler, handler, region->handlers) {
            g_ptr_array_add(successors, starting_at[handler->target]);
        }
        return successors;
    }
    region->end = region->start + 1;
    while (region->end < (int32_t)cutter->method->code->len && !starting_at[region->end]) {
        region->end++;
    }
    bytecode_successors(cutter->method, region->end - 1, targets);
    EACH_ELEMENT(int32_t, target, targets) g_ptr_array_add(successors, starting_at[*target]);
    region->dispatch = dispatch_for(cutter, region->start);
    if (region->dispatch) g_ptr_array_add(successors, region->dispatch);
    return successors;
}

static void visit(struct cutter *cutter, struct region *region, GArray *targets, GQueue *order) {
    if (map_get(&cutter->successors, region)) return;
    GPtrArray *successors = explore(cutter, region, targets);
    EACH(struct region, next, successors) visit(cutter, next, targets, order);
    g_queue_push_head(order, region);
}

static void mark_loops(struct cutter *cutter, struct region *region) {
    GPtrArray *successors = map_get(&cutter->successors, region);
    EACH(struct region, next, successors) {
        if (next->order > region->order) continue;
        next->is_header = true;
        if (next->handlers || region->handlers) continue;
        // Only an estimate for the inliner, so the bytecodes between the two stand for the loop.
        for (int32_t i = MIN(next->start, region->start); i <= MAX(next->start, region->start);
             i++) {
            struct region *inside = cutter->regions->starting_at[i];
            if (inside) inside->is_in_loop = true;
        }
    }
}

// The regions that lead back to the header, if it is the only way in and the only header there.
static GPtrArray *find_simple_loop(const struct cutter *cutter, const struct region *header) {
    GPtrArray *ordered = cutter->regions->ordered, *loop = g_ptr_array_new();
    g_autofree bool *is_inside = g_new0(bool, ordered->len);
    is_inside[header->order] = true;
    bool is_simple = true;
    for (int order = (int)ordered->len - 1; order >= 0; order--) {
        struct region *region = ordered->pdata[order];
        GPtrArray *successors = map_get(&cutter->successors, region);
        EACH(struct region, next, successors) {
            if (order > header->order) is_inside[order] |= is_inside[next->order];
            if (order < header->order) is_simple &= !is_inside[next->order] || next == header;
        }
        if (!is_inside[order]) continue;
        is_simple &= region == header || !region->is_header;
        g_ptr_array_insert(loop, 0, region);
    }
    if (!is_simple) g_ptr_array_unref(loop);
    return is_simple ? loop : NULL;
}

static void mark_cold(struct cutter *cutter) {
    GPtrArray *ordered = cutter->regions->ordered;
    EACH(struct region, region, ordered) region->is_cold = region->order > 0;
    EACH(struct region, region, ordered) {
        GPtrArray *successors = map_get(&cutter->successors, region);
        EACH(struct region, next, successors) next->is_cold &= region->is_cold || next->handlers;
        if (region->handlers) continue;
        region->is_cold |= bytecode_at(cutter->method, region->end - 1)->opcode == OP_ATHROW;
    }
}

// Nearly every run of a loop leaves it in the end, so an exit takes nothing from the other ways.
static void share_out(const struct cutter *cutter, const struct region *region) {
    GPtrArray *successors = map_get(&cutter->successors, region);
    int ways = 0;
    EACH(struct region, next, successors)
    ways += !next->is_cold && next->is_in_loop >= region->is_in_loop;
    EACH(struct region, next, successors) {
        if (next->is_cold || next->order <= region->order) continue;
        next->share = MIN(1, next->share + region->share / (float)MAX(ways, 1));
    }
}

// A local with just one definition, the caller's included, is the same wherever it is live.
static void find_reassigned(struct cutter *cutter) {
    struct slot_set assigned = {0}, *reassigned = &cutter->regions->reassigned;
    for (int slot = 0; slot < cutter->frames->size; slot++) {
        slot_set_put(&assigned, slot, slot < cutter->method->argument_slots);
        slot_set_put(reassigned, slot, slot > cutter->frames->link_slot);
    }
    EACH_ELEMENT(struct bytecode, bytecode, cutter->method->code) {
        if (bytecode->opcode == OP_IINC) slot_set_put(reassigned, bytecode->local, true);
        if (!opcode_stores_local(bytecode->opcode)) continue;
        for (int i = 0; i < local_access_slots(bytecode); i++) {
            int slot = bytecode->local + i;
            if (slot_set_has(&assigned, slot)) slot_set_put(reassigned, slot, true);
            slot_set_put(&assigned, slot, true);
        }
    }
}

static struct regions *cut(struct method *method) {
    struct regions *regions = g_new0(struct regions, 1);
    regions->ordered = g_ptr_array_new();
    regions->starting_at = g_new0(struct region *, method->code->len + 1);
    struct cutter cutter = {method, method_frames(method), regions, g_ptr_array_new(), {NULL}};
    g_autoptr(GArray) targets = g_array_new(false, false, sizeof(int32_t));
    find_starts(&cutter, targets);

    GQueue order = G_QUEUE_INIT;
    visit(&cutter, regions->starting_at[0], targets, &order);
    for (struct region *region; (region = g_queue_pop_head(&order));) {
        region->order = (int)regions->ordered->len;
        g_ptr_array_add(regions->ordered, region);
    }
    EACH(struct region, region, regions->ordered) mark_loops(&cutter, region);
    EACH(struct region, region, regions->ordered) {
        if (region->is_header) region->loop = find_simple_loop(&cutter, region);
    }
    mark_cold(&cutter);
    regions->starting_at[0]->share = 1;
    EACH(struct region, region, regions->ordered) share_out(&cutter, region);
    find_reassigned(&cutter);
    map_clear(&cutter.successors);
    g_ptr_array_unref(cutter.dispatches);
    return regions;
}

const struct regions *method_regions(struct method *method) {
    static struct map all;
    struct regions *regions = map_get(&all, method);
    return regions ? regions : map_put(&all, method, cut(method));
}
