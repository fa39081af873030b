// Copying between arrays, in steps that are short enough not to need a safepoint (G1).
#include "natives.h"

#define STEP_BYTES 256U
#define STEP_REFERENCES_WITH_BARRIERS 4U

#define DEFINE_MOVE(name, type)                                                                    \
    static void name(const type *from, type *to, uint32_t count) {                                 \
        if (to <= from || to >= from + count) {                                                    \
            for (const type *end = from + count; from != end;) *to++ = *(volatile type *)from++;   \
        } else {                                                                                   \
            while (count-- > 0) to[count] = *(volatile type *)&from[count];                        \
        }                                                                                          \
    }
// The loads are volatile so that no element is ever torn by a call of memmove().
DEFINE_MOVE(move_bytes, uint8_t)
DEFINE_MOVE(move_halves, uint16_t)
DEFINE_MOVE(move_words, uint32_t)

static void move(uint32_t from, uint32_t to, uint32_t bytes) {
    uint32_t tail = bytes % WORD_BYTES;
    if ((from | to) % WORD_BYTES == 0 && (tail == 0 || to - from >= bytes)) {
        move_words(cached(from), cached(to), bytes / WORD_BYTES);
        if (tail == 0) return;
        from += bytes - tail;
        to += bytes - tail;
        bytes = tail;
    }
    if ((from | to | bytes) % 2 == 0)
        move_halves(cached(from), cached(to), bytes / 2);
    else
        move_bytes(cached(from), cached(to), bytes);
}

static void move_with_barriers(uint32_t from, uint32_t to, uint32_t bytes) {
    for (uint32_t done = 0; done < bytes; done += WORD_BYTES) {
        uint32_t offset = to > from ? bytes - WORD_BYTES - done : done;
        store_reference(to + offset, load_reference(from + offset));
    }
}

static bool needs_barriers(const struct class_info *class) {
    return class->kind == CLASS_REFERENCE_ARRAY && !barriers_are_off();
}

static bool holds_range(reference array, uint32_t index, uint32_t count) {
    uint32_t length = array_length(array);
    return index <= length && count <= length - index;
}

bool native_Memory_tryCopy(reference from, uint32_t from_index, reference to, uint32_t to_index,
                           uint32_t count) {
    if (is_null(from) || is_null(to)) return false;
    const struct class_info *class = class_of(from);
    if (class != class_of(to) || !is_array_class(class) || needs_barriers(class)) return false;
    if (!holds_range(from, from_index, count) || !holds_range(to, to_index, count)) return false;
    uint32_t shift = class->element_shift;
    if (count << shift > STEP_BYTES) return false;
    move(element_address(from, from_index << shift), element_address(to, to_index << shift),
         count << shift);
    return true;
}

uint32_t native_Memory_copySome(reference from, uint32_t from_index, reference to,
                                uint32_t to_index, uint32_t count) {
    const struct class_info *class = class_of(from);
    uint32_t shift = class->element_shift;
    bool with_barriers = needs_barriers(class);
    uint32_t step =
        smaller(count, with_barriers ? STEP_REFERENCES_WITH_BARRIERS : STEP_BYTES >> shift);
    uint32_t skipped = from.address == to.address && to_index > from_index ? count - step : 0;
    uint32_t source = element_address(from, (from_index + skipped) << shift);
    uint32_t destination = element_address(to, (to_index + skipped) << shift);
    (with_barriers ? move_with_barriers : move)(source, destination, step << shift);
    return step;
}

void native_Memory_copyBytes(reference from, uint32_t from_offset, reference to, uint32_t to_offset,
                             uint32_t bytes, uint32_t element_bytes) {
    move(from.address + from_offset, to.address + to_offset, bytes);
    uint8_t *copy = cached(to.address + to_offset);
    for (uint32_t i = 0; element_bytes > 1 && i < bytes; i++) {
        uint32_t mirror = i ^ (element_bytes - 1);
        if (mirror < i) continue;
        uint8_t byte = copy[i];
        copy[i] = copy[mirror];
        copy[mirror] = byte;
    }
}
