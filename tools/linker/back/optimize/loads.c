// Redundant loads: each block passes on the accesses whose values still stand in memory.
#include "../ir/arithmetic.h"
#include "aliases.h"
#include "passes.h"

enum { MOST_REMEMBERED = 32, MOST_CARRIED = 8 };

struct available {
    struct node *access, *value;
};

struct memory {
    struct available known[MOST_REMEMBERED];
    int count;
};

static struct node *recall(const struct memory *memory, const struct node *access) {
    for (int i = 0; i < memory->count; i++) {
        if (same_location(memory->known[i].access, access)) return memory->known[i].value;
    }
    return NULL;
}

static void remember(struct memory *memory, struct node *access, struct node *value) {
    if (memory->count == MOST_REMEMBERED) {
        memmove(memory->known, memory->known + 1, --memory->count * sizeof *memory->known);
    }
    memory->known[memory->count++] = (struct available){access, value};
}

static void forget_changed(struct memory *memory, const struct node *node) {
    if (!changes_memory(node)) return;
    int kept = 0;
    for (int i = 0; i < memory->count; i++) {
        if (!may_change(node, memory->known[i].access)) memory->known[kept++] = memory->known[i];
    }
    memory->count = kept;
}

// The value that a location has on every way into the block, as a phi if need be, or NULL.
static struct node *joined(struct graph *graph, struct block *block, const struct memory *exits,
                           struct available first) {
    bool all_agree = true;
    EACH(struct block, from, block->predecessors) {
        struct node *value = recall(&exits[from->order], first.access);
        if (!value) return NULL;
        all_agree &= value == first.value;
    }
    if (all_agree) return first.value;
    struct node *phi = phi_new(graph, block, first.access->function == KIND_REFERENCE);
    EACH(struct block, from, block->predecessors) {
        node_add_input(graph, phi, recall(&exits[from->order], first.access));
    }
    return phi;
}

// Blocks that have not been reached yet have empty exits, so a tangled loop remembers nothing.
static struct memory at_entry(struct graph *graph, struct block *block,
                              const struct memory *exits) {
    struct memory memory = {.count = 0};
    if (block == graph->entry) return memory;
    if (block->loop && block->loop->header == block) {
        memory = exits[block->loop->preheader->order];
        EACH(struct block, inside, block->loop->blocks) {
            EACH(struct node, node, inside->nodes) forget_changed(&memory, node);
        }
        return memory;
    }
    const struct block *first = predecessor(block, 0);
    if (first->end->operation == IR_TRY && successor(first, 1) == block) return memory;
    for (int i = 0; i < exits[first->order].count; i++) {
        struct available available = exits[first->order].known[i];
        struct node *value = joined(graph, block, exits, available);
        if (value) remember(&memory, available.access, value);
    }
    return memory;
}

// Whether the load's place is the same in every turn, and only stores to that place change it.
static bool is_loop_variable(const struct loop *loop, const struct node *load) {
    if (!has_invariant_inputs(loop, load)) return false;
    bool is_stored = false;
    EACH(struct block, block, loop->blocks) {
        EACH(struct node, node, block->nodes) {
            if (block->is_cold || !changes_memory(node)) continue;
            node_resolve_inputs(node);
            if (!may_change(node, load)) continue;
            if (!is_store(node) || !same_location(node, load)) return false;
            is_stored = true;
        }
    }
    return is_stored;
}

// Gives each such place a phi, whose inputs have to wait until the loop has been visited.
static void start_carrying(struct graph *graph, const struct loop *loop,
                           const struct memory *before, struct memory *memory, GArray *carried) {
    guint first = carried->len;
    EACH(struct block, block, loop->blocks) {
        EACH(struct node, load, block->nodes) {
            if (block->is_cold || !is_load(load) || load->is_volatile) continue;
            if (carried->len - first == MOST_CARRIED) return;
            node_resolve_inputs(load);
            if (recall(memory, load) || !is_loop_variable(loop, load)) continue;
            if (!recall(before, load) && !is_safe_after(loop->preheader, load)) continue;
            struct available variable = {load, phi_new(graph, loop->header, load->is_reference)};
            remember(memory, load, variable.value);
            g_array_append_val(carried, variable);
        }
    }
}

static void finish_carrying(struct graph *graph, struct available variable,
                            const struct memory *exits) {
    EACH(struct block, from, variable.value->block->predecessors) {
        struct node *value = recall(&exits[from->order], variable.access);
        if (!value) {
            value = node_append(from, node_new(graph, *variable.access));
            value->effects = 0;
            value->replacement = NULL;
        }
        node_add_input(graph, variable.value, value);
    }
}

static void visit(struct graph *graph, struct memory *memory, struct node *node) {
    node_resolve_inputs(node);
    struct node *known = is_load(node) && !node->is_volatile ? recall(memory, node) : NULL;
    if (known) {
        node->replacement = narrowed(graph, known, node->function);
        node->effects = 0;
        return;
    }
    node_append(graph->current, node);
    forget_changed(memory, node);
    if (node->is_volatile) return;
    if (is_load(node)) remember(memory, node, node);
    if (is_store(node)) remember(memory, node, stored_value(node));
}

void remove_redundant_loads(struct graph *graph, bool carries) {
    g_autofree struct memory *exits = g_new0(struct memory, graph->blocks->len);
    GArray *carried = graph_new_array(graph, sizeof(struct available));
    EACH(struct block, block, graph->blocks) {
        struct memory memory = at_entry(graph, block, exits);
        const struct loop *loop = block->loop;
        if (carries && loop && loop->header == block)
            start_carrying(graph, loop, &exits[loop->preheader->order], &memory, carried);
        GPtrArray *nodes = block_take_nodes(graph, block);
        EACH(struct node, node, nodes) visit(graph, &memory, node);
        exits[block->order] = memory;
    }
    EACH_ELEMENT(struct available, variable, carried) finish_carrying(graph, *variable, exits);
}
