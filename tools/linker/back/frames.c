#include "frames.h"

#include "collections.h"
#include "fail.h"
#include "hierarchy.h"
#include "layout/methods.h"

// An exception's landing copies the exception to test it, and a lookupswitch pushes its table.
enum { SPARE_SLOTS = 2 };

void method_argument_slots(const struct method *method, struct argument_slots *slots) {
    int count = 0;
    if (!(method->access & ACC_STATIC)) {
        slots->descriptors[count] = NULL;
        slots->kinds[count++] = 'A';
    }
    for (const char *type = method->descriptor + 1; *type != ')'; type++) {
        for (int half = strchr("JD", *type) ? 2 : 1; half > 0; half--) {
            slots->descriptors[count] = type;
            slots->kinds[count++] = strchr("L[", *type) ? 'A' : 'I';
        }
        type += strspn(type, "[");
        if (*type == 'L') type = strchr(type, ';');
    }
    slots->kinds[count] = '\0';
}

int method_result_slots(const struct method *method) {
    if (method->result == 'V') return 0;
    return method->result == 'J' || method->result == 'D' ? 2 : 1;
}

int link_slot_from(const struct method *method, int first_free) {
    return method_result_slots(method) == 2 ? MAX(first_free, 2) : first_free;
}

void bytecode_successors(const struct method *method, int32_t index, GArray *successors) {
    const struct bytecode *bytecode = bytecode_at(method, index);
    int32_t next = index + 1;
    g_array_set_size(successors, 0);
    if (bytecode_branches(bytecode)) g_array_append_val(successors, bytecode->target);
    if (bytecode->cases) {
        EACH_ELEMENT(struct switch_case, item, bytecode->cases) {
            g_array_append_val(successors, item->target);
        }
    }
    if (bytecode_falls_through(bytecode)) g_array_append_val(successors, next);
}

static void make_room(struct method *method, struct frames *frames, size_t depth) {
    if (depth + SPARE_SLOTS > MAX_FRAME_SLOTS) {
        fail("%s needs more than the limit of %d slots for its locals and operands",
             method_full_name(method), MAX_FRAME_SLOTS);
    }
    frames->size = MAX(frames->size, depth + SPARE_SLOTS);
}

static struct frame_state state_after(struct method *method, struct frames *frames, int32_t index) {
    const struct bytecode *bytecode = bytecode_at(method, index);
    const struct frame_state *before = &frames->before[index];
    struct stack_effect effect;
    bytecode_stack_effect(bytecode, &effect);
    size_t popped = strlen(effect.popped), pushed = strlen(effect.pushed);
    unsigned base = before->depth - popped;
    make_room(method, frames, base + pushed);

    struct frame_state after = *before;
    for (unsigned i = 0; i < popped; i++) {
        slot_set_put(&after.references, base + i, false);
        if (!opcode_stores_local(bytecode->opcode)) continue;
        slot_set_put(&after.references, bytecode->local + i, effect.popped[i] == 'A');
    }
    for (unsigned i = 0; i < pushed; i++) {
        char kind = effect.pushed[i];
        bool is_reference = g_ascii_islower(kind)
                                ? slot_set_has(&before->references, base + kind - 'a')
                                : kind == 'A';
        slot_set_put(&after.references, base + i, is_reference);
    }
    after.depth = base + pushed;
    return after;
}

static struct frame_state state_in_handler(const struct frames *frames, int32_t thrower) {
    struct frame_state state = frames->before[thrower];
    for (int slot = frames->link_slot + 1; slot < state.depth; slot++) {
        slot_set_put(&state.references, slot, false);
    }
    slot_set_put(&state.references, frames->link_slot + 1, true);
    state.depth = frames->link_slot + 2;
    return state;
}

// Says whether the bytecode at `target` has to be looked at again, on another pass.
static bool flow(struct frames *frames, struct frame_state state, int32_t source, int32_t target) {
    struct frame_state *known = &frames->before[target];
    bool changed = !known->is_reached || slot_set_keep_only(&known->references, &state.references);
    if (!known->is_reached) *known = state;
    return changed && target <= source;
}

static bool propagate_references(struct method *method, struct frames *frames, GArray *successors) {
    bool again = false;
    for (int32_t index = 0; index < (int32_t)method->code->len; index++) {
        if (!frames->before[index].is_reached) continue;
        struct frame_state after = state_after(method, frames, index);
        bytecode_successors(method, index, successors);
        EACH_ELEMENT(int32_t, successor, successors) {
            again |= flow(frames, after, index, *successor);
        }
        EACH_ELEMENT(struct handler, handler, method->handlers) {
            if (!handler_covers(handler, index)) continue;
            again |= flow(frames, state_in_handler(frames, index), index, handler->target);
        }
    }
    return again;
}

int local_access_slots(const struct bytecode *bytecode) {
    struct stack_effect effect;
    bytecode_stack_effect(bytecode, &effect);
    return (int)(strlen(effect.popped) + strlen(effect.pushed));
}

static void apply_local_access(const struct bytecode *bytecode, struct slot_set *live) {
    bool stores = opcode_stores_local(bytecode->opcode);
    if (bytecode->opcode == OP_IINC) slot_set_put(live, bytecode->local, true);
    if (!stores && !opcode_loads_local(bytecode->opcode)) return;
    for (int i = local_access_slots(bytecode) - 1; i >= 0; i--) {
        slot_set_put(live, bytecode->local + i, !stores);
    }
}

static bool propagate_liveness(struct method *method, struct frames *frames, GArray *successors) {
    bool changed = false;
    for (int32_t index = (int32_t)method->code->len - 1; index >= 0; index--) {
        struct slot_set live = {0};
        bytecode_successors(method, index, successors);
        EACH_ELEMENT(int32_t, successor, successors) {
            slot_set_add_all(&live, &frames->before[*successor].live);
        }
        apply_local_access(bytecode_at(method, index), &live);
        EACH_ELEMENT(struct handler, handler, method->handlers) {
            if (!handler_covers(handler, index)) continue;
            slot_set_add_all(&live, &frames->before[handler->target].live);
        }
        changed |= slot_set_add_all(&frames->before[index].live, &live);
    }
    return changed;
}

static struct frames *analyze(struct method *method) {
    struct frames *frames = g_new0(struct frames, 1);
    int link_slot = link_slot_from(method, MAX(method->max_locals, method->argument_slots));
    make_room(method, frames, link_slot + 2);
    frames->link_slot = link_slot;
    frames->before = g_new0(struct frame_state, method->code->len);

    struct argument_slots arguments = {0};
    method_argument_slots(method, &arguments);
    frames->before[0] = (struct frame_state){.depth = link_slot + 1, .is_reached = true};
    for (int slot = 0; slot < method->argument_slots; slot++) {
        slot_set_put(&frames->before[0].references, slot, arguments.kinds[slot] == 'A');
    }

    g_autoptr(GArray) successors = g_array_new(false, false, sizeof(int32_t));
    while (propagate_references(method, frames, successors)) continue;
    while (propagate_liveness(method, frames, successors)) continue;
    for (guint index = 0; index < method->code->len; index++) {
        struct frame_state *state = &frames->before[index];
        if (keeps_dead_locals(method)) slot_set_add_all(&state->live, &state->references);
        for (int slot = link_slot + 1; slot < state->depth; slot++) {
            slot_set_put(&state->live, slot, true);
        }
    }
    return frames;
}

const struct frames *method_frames(struct method *method) {
    static struct map analyses;
    struct frames *frames = map_get(&analyses, method);
    return frames ? frames : map_put(&analyses, method, analyze(method));
}

struct slot_set frame_roots(const struct frames *frames, int32_t index) {
    struct slot_set roots = frames->before[index].references;
    slot_set_keep_only(&roots, &frames->before[index].live);
    return roots;
}

GPtrArray *handlers_covering(const struct method *method, int32_t index) {
    static struct map lists; // each list, by the one that lacks its last handler and that handler
    GPtrArray *list = NULL;
    EACH_ELEMENT(struct handler, handler, method->handlers) {
        if (!handler_covers(handler, index)) continue;
        struct map *ending_so = map_get(&lists, handler);
        if (!ending_so) ending_so = map_put(&lists, handler, g_new0(struct map, 1));
        GPtrArray *longer = map_get(ending_so, list);
        if (!longer) {
            longer = list ? g_ptr_array_copy(list, NULL, NULL) : g_ptr_array_new();
            g_ptr_array_add(map_put(ending_so, list, longer), handler);
        }
        list = longer;
    }
    return list;
}

struct frame_state frame_at_landing(const struct frames *frames, GPtrArray *handlers) {
    struct frame_state state = {.depth = frames->link_slot + 2, .is_reached = true};
    EACH(struct handler, handler, handlers) {
        struct slot_set roots = frame_roots(frames, handler->target);
        slot_set_add_all(&state.references, &roots);
        slot_set_add_all(&state.live, &frames->before[handler->target].live);
    }
    return state;
}
