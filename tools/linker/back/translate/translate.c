// The translator's control flow: regions in order, the joins between them, and exceptions.
#include "translate.h"

#include "../encode/operands.h"
#include "../hierarchy.h"
#include "../ir/branches.h"
#include "../type_flow.h"
#include "scope.h"

// The ways into a region.
struct arrival {
    GArray *edges;
    bool is_past;
    struct block *header; // for the edges that come later, round a loop
};

static void add_back_edge(struct scope *scope, struct block *header, struct node **slots) {
    block_goto(scope->graph, scope->graph->current, header);
    EACH(struct node, phi, header->phis) node_add_input(scope->graph, phi, slots[phi->value]);
}

static struct node **copy_slots(const struct scope *scope) {
    size_t size = scope->frames->size * sizeof(struct node *);
    return memcpy(graph_allocate(scope->graph, size), scope->slots, size);
}

static void arrive(struct scope *scope, int order, struct node **slots) {
    struct arrival *arrival = &scope->arrivals[order];
    if (arrival->header) {
        add_back_edge(scope, arrival->header, slots);
    } else if (arrival->is_past) {
        scope->translation->has_failed = true;
    } else {
        if (!arrival->edges) arrival->edges = graph_new_array(scope->graph, sizeof(struct edge));
        struct edge edge = {scope->graph->current, slots};
        g_array_append_val(arrival->edges, edge);
    }
    scope->graph->current = NULL;
}

void jump_to(struct scope *scope, int32_t target) {
    arrive(scope, scope->regions->starting_at[target]->order, copy_slots(scope));
}

static struct node *joined_value(struct graph *graph, GArray *edges, int slot, bool is_reference) {
    struct node *first = g_array_index(edges, struct edge, 0).slots[slot];
    bool all_agree = true;
    EACH_ELEMENT(struct edge, edge, edges) all_agree &= edge->slots[slot] == first;
    if (all_agree) return first;
    struct node *phi = phi_new(graph, graph->current, is_reference);
    EACH_ELEMENT(struct edge, edge, edges) node_add_input(graph, phi, edge->slots[slot]);
    return phi;
}

static void meet(struct graph *graph, GArray *edges) {
    graph->current = block_new(graph);
    EACH_ELEMENT(struct edge, edge, edges) block_goto(graph, edge->from, graph->current);
}

void join_results(struct scope *scope, GArray *edges, const struct method *callee) {
    if (!edges || edges->len == 0) return;
    meet(scope->graph, edges);
    for (int word = 0; word < method_result_slots(callee); word++) {
        push(scope, joined_value(scope->graph, edges, word, callee->result == 'A'));
    }
}

static void join(struct scope *scope, GArray *edges, const struct frame_state *frame) {
    struct graph *graph = scope->graph;
    meet(graph, edges);
    scope->depth = frame->depth;
    for (int slot = 0; slot < frame->depth; slot++) {
        bool is_reference = slot_set_has(&frame->references, slot);
        bool is_live = slot_set_has(&frame->live, slot);
        scope->slots[slot] = is_live ? joined_value(graph, edges, slot, is_reference) : NULL;
    }
}

static struct block *start_loop(struct scope *scope, const struct region *region) {
    const struct frame_state *frame = &region->entry;
    struct graph *graph = scope->graph;
    struct block *header = block_new(graph);
    block_goto(graph, graph->current, header);
    for (int slot = 0; slot < frame->depth; slot++) {
        if (!scope->slots[slot] || !slot_set_has(&region->reassigned, slot)) continue;
        struct node *phi = phi_new(graph, header, slot_set_has(&frame->references, slot));
        phi->value = slot;
        node_add_input(graph, phi, scope->slots[slot]);
        scope->slots[slot] = phi;
    }
    return graph->current = header;
}

static struct scope *catching_scope(struct scope *scope) {
    while (scope && !scope->region->dispatch) scope = scope->caller;
    return scope;
}

static void go_to_dispatch(struct scope *catcher, struct node *exception) {
    struct node **slots = copy_slots(catcher);
    slots[catcher->frames->link_slot + 1] = exception;
    arrive(catcher, catcher->region->dispatch->order, slots);
}

static void add_landing(struct scope *scope, struct node *thrower) {
    struct scope *catcher = catching_scope(scope);
    if (!catcher || !(thrower->effects & EFFECT_THROWS)) return;
    struct graph *graph = scope->graph;
    struct block *onward = block_new(graph), *landing = block_new(graph);
    block_end(graph, graph->current, (struct node){IR_TRY, .thrower = thrower});
    block_link(graph->current, onward);
    block_link(graph->current, landing);
    graph->current = landing;
    struct node caught = {IR_CATCH, .has_result = true, .is_reference = true,
                          .is_never_null = true};
    go_to_dispatch(catcher, emit(scope, caught));
    graph->current = onward;
}

static struct node *append(struct scope *scope, struct node pattern) {
    pattern.position = scope->position;
    narrow_type(&pattern, scope->method);
    return node_append(scope->graph->current, node_new(scope->graph, pattern));
}

struct node *emit(struct scope *scope, struct node pattern) {
    struct node *node = append(scope, pattern);
    add_landing(scope, node);
    return node;
}

void emit_on_stack(struct scope *scope, struct node pattern, int popped, int pushed) {
    scope->depth -= popped;
    pattern.inputs = scope->slots + scope->depth;
    pattern.input_count = popped;
    pattern.has_result = pushed > 0;
    struct node *node = append(scope, pattern);
    if (pushed > 0) push(scope, node);
    if (pushed > 1) {
        push(scope, append(scope, (struct node){IR_HIGH_RESULT, .has_result = true, INPUTS(node)}));
    }
    add_landing(scope, node);
}

void emit_null_check(struct scope *scope, struct node *object) {
    if (object->is_never_null) return;
    emit(scope, (struct node){IR_NULL_CHECK, .effects = EFFECT_THROWS, INPUTS(object)});
}

void throw_value(struct scope *scope, struct node *exception) {
    struct scope *catcher = catching_scope(scope);
    if (catcher) {
        emit_null_check(scope, exception);
        go_to_dispatch(catcher, exception);
        return;
    }
    append(scope, (struct node){IR_CALL_C, .c_function = opcode_c_function(OP_ATHROW),
                                .effects = EFFECT_THROWS | EFFECT_OTHER, INPUTS(exception)});
    block_end(scope->graph, scope->graph->current, (struct node){.operation = IR_DEAD_END});
    scope->graph->current = NULL;
}

struct ways emit_branch(struct scope *scope, enum condition condition, struct node *left,
                        struct node *right) {
    struct graph *graph = scope->graph;
    struct block *block = graph->current;
    struct ways ways = {block_new(graph), block_new(graph)};
    block_end(graph, block,
              (struct node){IR_BRANCH, .function = condition, .position = scope->position,
                            INPUTS(left, right)});
    block_link(block, ways.if_true);
    block_link(block, ways.if_false);
    simplify_end(graph, block);
    if (ways.if_true->predecessors->len == 0) ways.if_true = NULL;
    if (ways.if_false->predecessors->len == 0) ways.if_false = NULL;
    return ways;
}

static void translate_dispatch(struct scope *scope, GPtrArray *handlers) {
    struct graph *graph = scope->graph;
    struct node *exception = scope->slots[scope->depth - 1];
    EACH(struct handler, handler, handlers) {
        if (!handler->type) {
            jump_to(scope, handler->target);
            return;
        }
        struct node *fits = emit(scope, (struct node){IR_INSTANCE_OF, .has_result = true,
                                                      .class = handler->type, INPUTS(exception)});
        struct ways misfit = emit_branch(scope, IF_EQUAL, fits, constant(graph, 0));
        graph->current = misfit.if_false;
        jump_to(scope, handler->target);
        graph->current = misfit.if_true;
    }
    throw_value(scope, exception);
}

// The local is about to be overwritten, or to go with its frame.
static void keep_until_here(struct scope *scope, int local) {
    struct node *value = scope->slots[local];
    if (!keeps_dead_locals(scope->method) || !value || !value->is_reference) return;
    emit(scope, (struct node){IR_KEEP, .effects = EFFECT_OTHER, INPUTS(value)});
}

static void translate_return(struct scope *scope) {
    for (int local = 0; local < scope->frames->link_slot; local++) keep_until_here(scope, local);
    int count = method_result_slots(scope->method);
    struct node **results = scope->slots + scope->depth - count;
    if (scope->caller) {
        arrive(scope, (int)scope->regions->ordered->len,
               copy_slots(scope) + (results - scope->slots));
        return;
    }
    block_end(scope->graph, scope->graph->current,
              (struct node){IR_RETURN, .position = scope->position, .inputs = results,
                            .input_count = count});
    scope->graph->current = NULL;
}

static void rearrange_stack(struct scope *scope, const struct bytecode *bytecode) {
    struct stack_effect effect;
    bytecode_stack_effect(bytecode, &effect);
    struct node *taken[4];
    for (int i = (int)strlen(effect.popped) - 1; i >= 0; i--) taken[i] = pop(scope);
    for (const char *letter = effect.pushed; *letter; letter++) push(scope, taken[*letter - 'a']);
}

static void translate_bytecode(struct scope *scope, const struct bytecode *bytecode) {
    enum opcode opcode = bytecode->opcode;
    struct node **local = scope->slots + bytecode->local;
    if (opcode_loads_local(opcode)) {
        for (int i = 0; i < local_access_slots(bytecode); i++) push(scope, local[i]);
    } else if (opcode_stores_local(opcode)) {
        keep_until_here(scope, bytecode->local);
        for (int i = local_access_slots(bytecode) - 1; i >= 0; i--) local[i] = pop(scope);
    } else if (opcode == OP_IINC) {
        *local = alu_with(scope->graph, ALU_ADD, *local, bytecode->value);
    } else if (opcode == OP_NOP || (opcode >= OP_POP && opcode <= OP_SWAP)) {
        rearrange_stack(scope, bytecode);
    } else if (opcode_returns(opcode)) {
        translate_return(scope);
    } else if (opcode == OP_ATHROW) {
        throw_value(scope, pop(scope));
    } else if (!translate_branch(scope, bytecode) && !translate_call(scope, bytecode) &&
               !translate_object_access(scope, bytecode) &&
               !translate_arithmetic(scope, bytecode)) {
        g_assert_not_reached();
    }
}

static void move_to(struct scope *scope, const struct bytecode *bytecode) {
    const struct source_position *old = scope->position;
    if (old && old->line == bytecode->line && old->null_message == bytecode->null_message) return;
    scope->position =
        bytecode_position(scope->method, bytecode, scope->caller ? scope->caller->position : NULL);
}

// A region that is `peeling` collects the edges that come round to it, for its next translation.
static void translate_region(struct scope *scope, const struct region *region, bool is_peeling) {
    struct arrival *arrival = &scope->arrivals[region->order];
    GArray *edges = g_steal_pointer(&arrival->edges);
    arrival->is_past = !is_peeling;
    if (!edges) return;
    scope->region = region;
    join(scope, edges, &region->entry);
    if (region->is_header && !is_peeling) {
        arrival->header = start_loop(scope, region);
        arrival->header->origin = region;
        if (!region->handlers) move_to(scope, bytecode_at(scope->method, region->start));
        arrival->header->position = scope->position;
    }
    if (region->handlers) {
        translate_dispatch(scope, region->handlers);
        return;
    }
    for (int32_t index = region->start; index < region->end && scope->graph->current; index++) {
        move_to(scope, bytecode_at(scope->method, index));
        translate_bytecode(scope, bytecode_at(scope->method, index));
    }
    if (scope->graph->current) jump_to(scope, region->end);
}

static struct scope *scope_new(struct translation *translation, struct scope *caller,
                               struct method *method) {
    struct graph *graph = translation->graph;
    const struct frames *frames = method_frames(method);
    const struct regions *regions = method_regions(method);
    struct scope *scope = graph_allocate(graph, sizeof *scope);
    *scope = (struct scope){
        translation,
        graph,
        caller,
        method,
        frames,
        regions,
        .slots = graph_allocate(graph, frames->size * sizeof(struct node *)),
        .arrivals = graph_allocate(graph, (regions->ordered->len + 1) * sizeof(struct arrival)),
    };
    return scope;
}

static void translate_scope(struct scope *scope) {
    jump_to(scope, 0);
    EACH(const struct region, region, scope->regions->ordered) {
        if (region->loop && map_get(scope->translation->peeled, region)) {
            EACH(const struct region, inside, region->loop) translate_region(scope, inside, true);
        }
        translate_region(scope, region, false);
    }
}

void translate_inline(struct scope *caller, struct method *callee) {
    struct scope *scope = scope_new(caller->translation, caller, callee);
    for (int slot = callee->argument_slots - 1; slot >= 0; slot--) scope->slots[slot] = pop(caller);
    translate_scope(scope);
    join_results(caller, scope->arrivals[scope->regions->ordered->len].edges, callee);
}

static void add_parameters(struct scope *scope) {
    struct argument_slots arguments;
    method_argument_slots(scope->method, &arguments);
    for (int slot = 0; slot < scope->method->argument_slots; slot++) {
        const char *descriptor = arguments.descriptors[slot];
        struct node parameter = {
            IR_PARAMETER,
            .value = slot,
            .has_result = true,
            .is_reference = arguments.kinds[slot] == 'A',
            .type = descriptor ? class_of_descriptor(descriptor) : scope->method->owner,
            .is_never_null = !descriptor,
        };
        scope->slots[slot] = append(scope, parameter);
    }
}

struct graph *translate(struct method *method, int inline_budget, const struct map *peeled) {
    struct translation translation = {graph_new(method), inline_budget, peeled, false};
    struct scope *scope = scope_new(&translation, NULL, method);
    add_parameters(scope);
    translate_scope(scope);
    if (translation.has_failed) {
        graph_free(translation.graph);
        return NULL;
    }
    graph_analyze(translation.graph);
    return translation.graph;
}
