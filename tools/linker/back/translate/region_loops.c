// The loops among a method's regions, and the slots that each of them changes.
#include "../collections.h"
#include "regions.h"

// Marks the regions that lead round to the header. False if one can be reached without it.
static bool find_members(const struct region *header, bool *is_inside) {
    g_autoptr(GPtrArray) pending = g_ptr_array_new();
    EACH(struct region, from, header->predecessors) {
        if (from->order >= header->order) g_ptr_array_add(pending, from);
    }
    is_inside[header->order] = true;
    EACH(struct region, region, pending) {
        if (region->order < header->order) return false;
        if (is_inside[region->order]) continue;
        is_inside[region->order] = true;
        g_ptr_array_extend(pending, region->predecessors, NULL, NULL);
    }
    return true;
}

static void note_assignments(struct method *method, const struct region *region,
                             struct slot_set *slots) {
    for (int32_t index = region->start; index < region->end; index++) {
        const struct bytecode *bytecode = bytecode_at(method, index);
        if (bytecode->opcode == OP_IINC) slot_set_put(slots, bytecode->local, true);
        if (!opcode_stores_local(bytecode->opcode)) continue;
        for (int i = 0; i < local_access_slots(bytecode); i++) {
            slot_set_put(slots, bytecode->local + i, true);
        }
    }
}

static void describe_loop(struct method *method, GPtrArray *ordered, struct region *header) {
    g_autofree bool *is_inside = g_new0(bool, ordered->len);
    bool has_one_way_in = find_members(header, is_inside), is_innermost = true;
    const struct frames *frames = method_frames(method);
    for (int slot = 0; slot < frames->size; slot++) {
        slot_set_put(&header->reassigned, slot, slot > frames->link_slot || !has_one_way_in);
    }
    g_autoptr(GPtrArray) members = g_ptr_array_new();
    EACH(struct region, region, ordered) {
        if (!is_inside[region->order]) continue;
        note_assignments(method, region, &header->reassigned);
        is_innermost &= region == header || !region->is_header;
        g_ptr_array_add(members, region);
    }
    if (has_one_way_in && is_innermost) header->loop = g_steal_pointer(&members);
}

void find_region_loops(struct method *method, const struct regions *regions) {
    EACH(struct region, region, regions->ordered) {
        EACH(struct region, next, region->successors) {
            next->is_header |= next->order <= region->order;
        }
    }
    EACH(struct region, region, regions->ordered) {
        if (region->is_header) describe_loop(method, regions->ordered, region);
    }
}
