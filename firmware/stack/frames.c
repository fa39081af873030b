#include "stack/frames.h"

const struct method_info *method_at(uint32_t pc) {
    const struct method_info *methods = cached(image()->methods.address);
    const struct method_info *last = &methods[image()->methods.count - 1];
    const uint16_t *index = cached(image()->method_index.address);
    const struct method_info *method = &methods[index[(pc - BYTECODE_BASE) / METHOD_INDEX_BYTES]];
    while (method != last && method[1].code <= pc) method++;
    return method;
}

const struct site *site_of(const struct frame *frame) {
    const struct site *sites = cached(frame->method->sites);
    uint32_t offset = (frame->pc - frame->method->code) / WORD_BYTES;
    uint32_t low = 0;
    uint32_t high = frame->method->site_count;
    while (high - low > 1) {
        uint32_t middle = (low + high) / 2;
        if (sites[middle].offset <= offset)
            low = middle;
        else
            high = middle;
    }
    return &sites[low];
}

const uint32_t *reference_map_of(const struct frame *frame) {
    const uint32_t *maps = cached(frame->method->maps);
    return &maps[site_of(frame)->map];
}

static const struct position *visible_position(const struct frame *frame, uint32_t index) {
    const struct position *positions = cached(frame->method->positions);
    for (; index != NO_CALLER; index = positions[index].caller) {
        const struct method_name *name = cached(positions[index].method);
        if (!(name->flags & METHOD_IS_HIDDEN)) return &positions[index];
    }
    return NULL;
}

const struct position *first_position(const struct frame *frame) {
    return visible_position(frame, site_of(frame)->position);
}

const struct position *next_position(const struct frame *frame, const struct position *position) {
    return visible_position(frame, position->caller);
}
