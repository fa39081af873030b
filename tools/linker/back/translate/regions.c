#include "regions.h"

#include "../collections.h"

struct cutter {
    struct method *method;
    const struct frames *frames;
    struct regions *regions;
    GPtrArray *dispatches;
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
static void explore(struct cutter *cutter, struct region *region, GArray *targets) {
    struct region **starting_at = cutter->regions->starting_at;
    region->predecessors = g_ptr_array_new();
    GPtrArray *successors = region->successors = g_ptr_array_new();
    if (region->handlers) {
        EACH(struct handler, handler, region->handlers) {
            g_ptr_array_add(successors, starting_at[handler->target]);
        }
        return;
    }
    region->end = region->start + 1;
    while (region->end < (int32_t)cutter->method->code->len && !starting_at[region->end]) {
        region->end++;
    }
    bytecode_successors(cutter->method, region->end - 1, targets);
    EACH_ELEMENT(int32_t, target, targets) g_ptr_array_add(successors, starting_at[*target]);
    region->dispatch = dispatch_for(cutter, region->start);
    if (region->dispatch) g_ptr_array_add(successors, region->dispatch);
}

static void visit(struct cutter *cutter, struct region *region, GArray *targets, GQueue *order) {
    if (region->successors) return;
    explore(cutter, region, targets);
    EACH(struct region, next, region->successors) {
        visit(cutter, next, targets, order);
        g_ptr_array_add(next->predecessors, region);
    }
    g_queue_push_head(order, region);
}

static struct regions *cut(struct method *method) {
    struct regions *regions = g_new0(struct regions, 1);
    regions->ordered = g_ptr_array_new();
    regions->starting_at = g_new0(struct region *, method->code->len + 1);
    struct cutter cutter = {method, method_frames(method), regions, g_ptr_array_new()};
    g_autoptr(GArray) targets = g_array_new(false, false, sizeof(int32_t));
    find_starts(&cutter, targets);

    GQueue order = G_QUEUE_INIT;
    visit(&cutter, regions->starting_at[0], targets, &order);
    for (struct region *region; (region = g_queue_pop_head(&order));) {
        region->order = (int)regions->ordered->len;
        g_ptr_array_add(regions->ordered, region);
    }
    find_region_loops(method, regions);
    guess_region_heat(method, regions);
    g_ptr_array_unref(cutter.dispatches);
    return regions;
}

const struct regions *method_regions(struct method *method) {
    static struct map all;
    struct regions *regions = map_get(&all, method);
    return regions ? regions : map_put(&all, method, cut(method));
}
