// Gives each value a slot, by colouring the graph of values that are live at the same time.
//
// A callee's frame starts at its arguments, so what must survive a call lies below them. Those
// values are placed first and lowest. The arguments can then be computed straight into place.
#include "../frames.h"
#include "fold.h"
#include "liveness.h"

enum { NO_SLOT = UINT8_MAX };

// Values that share a slot form a web, which the one at its root stands for.
struct web {
    struct web *parent;
    GPtrArray *rivals;
    uint8_t slot;
    bool survives_call;
};

// A move that goes away if the value gets the slot of `partner`, or else its place at `call`.
struct wish {
    const struct node *value, *partner, *call;
    int place, weight;
};

struct call {
    const struct node *node;
    GPtrArray *survivors;
};

struct allocator {
    struct graph *graph;
    struct allocation *result;
    struct web *webs; // by id
    GPtrArray *values;
    GArray *wishes, *calls;
    int slots_used;
};

static struct web *root(struct web *web) {
    while (web->parent) web = web->parent;
    return web;
}

static struct web *web_of(const struct allocator *allocator, const struct node *value) {
    return root(&allocator->webs[value->id]);
}

static void add_value(struct allocator *allocator, struct node *value) {
    if (!value->has_result) return;
    allocator->webs[value->id] = (struct web){
        .rivals = graph_new_list(allocator->graph),
        .slot = value->operation == IR_PARAMETER ? value->value : NO_SLOT,
    };
    g_ptr_array_add(allocator->values, value);
}

static void note_rivals(struct allocator *allocator, const struct node *value, GPtrArray *live) {
    struct web *web = &allocator->webs[value->id];
    EACH(struct node, other, live) {
        if (other == value) continue;
        g_ptr_array_add(web->rivals, &allocator->webs[other->id]);
        g_ptr_array_add(allocator->webs[other->id].rivals, web);
    }
}

static void add_wish(struct allocator *allocator, const struct block *block, struct wish wish) {
    wish.weight = block->is_cold ? 0 : 1 + loop_depth(block);
    if (wish.value->operation != IR_CONSTANT) g_array_append_val(allocator->wishes, wish);
}

static void note_call(struct allocator *allocator, const struct node *node, GPtrArray *live) {
    struct call call = {node, graph_new_list(allocator->graph)};
    EACH(struct node, value, live) {
        if (value == node) continue;
        g_ptr_array_add(call.survivors, value);
        allocator->webs[value->id].survives_call = true;
    }
    g_array_append_val(allocator->calls, call);
    for (int i = 0; i < node->input_count; i++) {
        add_wish(allocator, node->block, (struct wish){node->inputs[i], .call = node, .place = i});
    }
    if (node->has_result) add_wish(allocator, node->block, (struct wish){node, .call = node});
}

static void note_node(struct allocator *allocator, const struct node *node, GPtrArray *live) {
    enum operation operation = node->operation;
    if (operation == IR_STORE_CHECK) step_back_over(live, node); // it reads after it has written
    if (node->has_result) note_rivals(allocator, node, live);
    if (uses_stack(node)) note_call(allocator, node, live);
    if (operation == IR_HIGH_RESULT && uses_stack(node->inputs[0])) {
        add_wish(allocator, node->block, (struct wish){node, .call = node->inputs[0], .place = 1});
    }
    if (operation == IR_INSTANCE_OF || operation == IR_NEW_ARRAY) { // these work in place
        add_wish(allocator, node->block, (struct wish){node->inputs[0], .partner = node});
    }
}

static bool survey_block(struct allocator *allocator, const struct block *block) {
    g_autoptr(GPtrArray) live = g_ptr_array_new();
    g_ptr_array_extend(live, allocator->result->live_out[block->id], NULL, NULL);
    step_back_over(live, block->end);
    for (guint i = block->nodes->len; i > 0; i--) {
        note_node(allocator, block->nodes->pdata[i - 1], live);
        step_back_over(live, block->nodes->pdata[i - 1]);
        if (live->len > FOLDED_SLOTS) return false;
    }
    EACH(struct node, phi, block->phis) {
        note_rivals(allocator, phi, live);
        for (int way = 0; way < phi->input_count; way++) {
            add_wish(allocator, predecessor(block, way),
                     (struct wish){phi->inputs[way], .partner = phi});
        }
    }
    return true;
}

static bool is_free_for(const struct allocator *allocator, const struct web *web, int slot) {
    if (slot == allocator->result->link_slot) return false;
    EACH(struct web, rival, web->rivals) {
        if (root(rival)->slot == slot) return false;
    }
    return true;
}

static void try_to_merge(const struct allocator *allocator, struct web *a, struct web *b) {
    if (a == b || (a->slot != NO_SLOT && b->slot != NO_SLOT)) return;
    struct web *smaller = a->rivals->len < b->rivals->len ? a : b, *larger = smaller == a ? b : a;
    EACH(struct web, rival, smaller->rivals) {
        if (root(rival) == larger) return;
    }
    uint8_t slot = MIN(a->slot, b->slot);
    if (slot != NO_SLOT && !is_free_for(allocator, a->slot == NO_SLOT ? a : b, slot)) return;
    smaller->parent = larger;
    larger->slot = slot;
    larger->survives_call |= smaller->survives_call;
    g_ptr_array_extend(larger->rivals, smaller->rivals, NULL, NULL);
}

static void give_lowest_slot(struct allocator *allocator, struct web *web) {
    if (web->slot != NO_SLOT) return;
    uint64_t taken = 1ULL << allocator->result->link_slot;
    EACH(struct web, rival, web->rivals) {
        if (root(rival)->slot < FOLDED_SLOTS) taken |= 1ULL << root(rival)->slot;
    }
    web->slot = ~taken ? __builtin_ctzll(~taken) : FOLDED_SLOTS;
}

static void place_calls(struct allocator *allocator) {
    EACH_ELEMENT(struct call, call, allocator->calls) {
        int base = allocator->result->link_slot + 1;
        EACH(struct node, value, call->survivors)
        base = MAX(base, web_of(allocator, value)->slot + 1);
        allocator->result->call_base[call->node->id] = base;
        // The top must fit a slot's field too, and a long may come back.
        allocator->slots_used =
            MAX(allocator->slots_used, base + MAX(call->node->input_count + 1, 2));
    }
}

static void grant_call_wishes(struct allocator *allocator) {
    EACH_ELEMENT(struct wish, wish, allocator->wishes) {
        struct web *web = web_of(allocator, wish->value);
        if (!wish->call || web->slot != NO_SLOT) continue;
        int slot = allocator->result->call_base[wish->call->id] + wish->place;
        if (slot < FOLDED_SLOTS && is_free_for(allocator, web, slot)) web->slot = slot;
    }
}

static int heaviest_first(const void *left, const void *right) {
    return ((const struct wish *)right)->weight - ((const struct wish *)left)->weight;
}

static void colour(struct allocator *allocator) {
    g_array_sort(allocator->wishes, heaviest_first);
    EACH_ELEMENT(struct wish, wish, allocator->wishes) {
        if (!wish->partner) continue;
        try_to_merge(allocator, web_of(allocator, wish->value), web_of(allocator, wish->partner));
    }
    EACH(struct node, value, allocator->values) {
        struct web *web = web_of(allocator, value);
        if (web->survives_call) give_lowest_slot(allocator, web);
    }
    place_calls(allocator);
    grant_call_wishes(allocator);
    EACH(struct node, value, allocator->values) {
        struct web *web = web_of(allocator, value);
        give_lowest_slot(allocator, web);
        allocator->result->slot[value->id] = web->slot;
        allocator->slots_used = MAX(allocator->slots_used, web->slot + 1);
    }
}

bool allocate_slots(struct graph *graph, struct allocation *allocation) {
    int link_slot = link_slot_from(graph->method, graph->method->argument_slots);
    *allocation = (struct allocation){
        .link_slot = link_slot,
        .slot = graph_allocate(graph, graph->node_count),
        .call_base = graph_allocate(graph, graph->node_count),
        .live_out = find_live_out(graph, FOLDED_SLOTS),
    };
    if (!allocation->live_out || link_slot >= FOLDED_SLOTS) return false;
    struct allocator allocator = {
        .graph = graph,
        .result = allocation,
        .webs = graph_allocate(graph, graph->node_count * sizeof(struct web)),
        .values = graph_new_list(graph),
        .wishes = graph_new_array(graph, sizeof(struct wish)),
        .calls = graph_new_array(graph, sizeof(struct call)),
        .slots_used = link_slot + 1,
    };
    EACH(struct block, block, graph->blocks) {
        EACH(struct node, phi, block->phis) add_value(&allocator, phi);
        EACH(struct node, node, block->nodes) add_value(&allocator, node);
    }
    EACH(struct block, block, graph->blocks) {
        if (!survey_block(&allocator, block)) return false;
    }
    colour(&allocator);
    allocation->frame_slots = allocator.slots_used;
    return allocator.slots_used <= FOLDED_SLOTS;
}
