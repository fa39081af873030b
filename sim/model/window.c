#include "window.h"

#include "data_cache.h"

void window_spill(struct core *core, uint32_t end) {
    for (; (int32_t)(end - core->floor) > 0; core->floor += 4) {
        store(core, core->floor, 4, *window_at(core, core->floor));
    }
}

void window_fill(struct core *core, uint32_t end) {
    for (uint32_t address = core->frame; address < end; address += 4) {
        *window_at(core, address) = load(core, address, 4);
    }
    core->floor = core->frame;
}

void enter_frame(struct core *core, unsigned arguments, unsigned frame_slots, unsigned link_slot) {
    uint32_t distance = core->depth - arguments;
    uint32_t frame = core->frame + 4 * distance;
    uint32_t end = frame + 4 * frame_slots;
    if (end > core->stack_limit) trap(core, TRAP_STACK);
    window_spill(core, end - 4 * WINDOW_SLOTS);
    core->frame = frame;
    core->depth = link_slot;
    push(core, core->file.registers[REG_RETURN] | distance << LINK_DISTANCE_SHIFT);
}

void leave_frame(struct core *core, unsigned link_slot, unsigned result_words, uint64_t result) {
    uint32_t link = *slot(core, link_slot);
    core->depth = link >> LINK_DISTANCE_SHIFT;
    core->frame -= 4 * core->depth;
    if (core->frame < core->floor) window_fill(core, core->floor);
    if (result_words > 0) push(core, result);
    if (result_words > 1) push(core, result >> 32);
    jump(core, link);
}
