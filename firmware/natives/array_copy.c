// Copying between arrays, in steps that are short enough not to need a safepoint (G1).
#include "natives.h"

#define ALIGNED_STEP_BYTES 256U
#define UNALIGNED_STEP_BYTES 64U
#define SHORT_TEXT_BYTES 16U

// The stores are volatile, so that the compiler calls no memmove(), which would tear elements.
#define DEFINE_MOVE(name, type)                                                                    \
    static void name(uint32_t source, uint32_t destination, uint32_t count) {                      \
        typedef type unit;                                                                         \
        const unit *from = cached(source);                                                         \
        volatile unit *to = cached(destination);                                                   \
        if (to <= from || to >= from + count) {                                                    \
            for (const unit *end = from + count; from != end;) *to++ = *from++;                    \
        } else {                                                                                   \
            while (count-- > 0) to[count] = from[count];                                           \
        }                                                                                          \
    }
DEFINE_MOVE(move_bytes, uint8_t)
DEFINE_MOVE(move_halves, uint16_t)
DEFINE_MOVE(move_words, uint32_t)

// The usual long copy. Each turn makes all its loads first, so that no store waits for one.
static void move_granules_forwards(const uint32_t *from, volatile uint32_t *to, uint32_t count) {
    for (const uint32_t *end = from + 4 * count; from != end; from += 4, to += 4) {
        const uint32_t words[] = {from[0], from[1], from[2], from[3]};
        to[0] = words[0];
        to[1] = words[1];
        to[2] = words[2];
        to[3] = words[3];
    }
}

static void move(uint32_t from, uint32_t to, uint32_t bytes) {
    if (bytes >= GRANULE_BYTES && (from | to) % WORD_BYTES == 0 && to - from >= bytes) {
        move_granules_forwards(cached(from), cached(to), bytes / GRANULE_BYTES);
        uint32_t moved = bytes - bytes % GRANULE_BYTES;
        if (moved == bytes) return;
        from += moved;
        to += moved;
        bytes -= moved;
    }
    uint32_t tail = bytes % WORD_BYTES;
    if ((from | to) % WORD_BYTES == 0 && (tail == 0 || to - from >= bytes)) {
        move_words(from, to, bytes / WORD_BYTES);
        if (tail == 0) return;
        from += bytes - tail;
        to += bytes - tail;
        bytes = tail;
    }
    if ((from | to | bytes) % 2 == 0)
        move_halves(from, to, bytes / 2);
    else
        move_bytes(from, to, bytes);
}

static uint32_t move_with_barriers(uint32_t from, uint32_t to, uint32_t count, bool is_backwards) {
    if (!is_backwards) return copy_references(from, to, count, WORD_BYTES);
    uint32_t last = (count - 1) * WORD_BYTES;
    return copy_references(from + last, to + last, count, -(int32_t)WORD_BYTES);
}

static bool needs_barriers(const struct class_info *class) {
    return class->kind == CLASS_REFERENCE_ARRAY && !barriers_are_off();
}

static uint32_t step_bytes(uint32_t addresses) {
    return addresses % WORD_BYTES == 0 ? ALIGNED_STEP_BYTES : UNALIGNED_STEP_BYTES;
}

static bool holds_range(reference array, uint32_t index, uint32_t count) {
    uint32_t length = array_length(array);
    return index <= length && count <= length - index;
}

static __attribute__((noinline)) bool copy_in_one_step(reference from, uint32_t from_index,
                                                       reference to, uint32_t to_index,
                                                       uint32_t count) {
    const struct class_info *class = class_of(from);
    if (!is_array_class(class) || needs_barriers(class)) return false;
    if (!holds_range(from, from_index, count) || !holds_range(to, to_index, count)) return false;
    uint32_t shift = class->element_shift;
    if (count << shift > step_bytes((from_index | to_index | count) << shift)) return false;
    move(element_address(from, from_index << shift), element_address(to, to_index << shift),
         count << shift);
    return true;
}

// Most copies are of a short string's bytes, for which choosing a method costs more than it saves.
bool native_Memory_tryCopy(reference from, uint32_t from_index, reference to, uint32_t to_index,
                           uint32_t count) {
    if (is_null(from) || is_null(to) || class_of(from) != class_of(to)) return false;
    if (count > SHORT_TEXT_BYTES || class_of(from) != known_class(KNOWN_BYTE_ARRAY))
        return copy_in_one_step(from, from_index, to, to_index, count);
    if (!holds_range(from, from_index, count) || !holds_range(to, to_index, count)) return false;
    move_bytes(element_address(from, from_index), element_address(to, to_index), count);
    return true;
}

uint32_t native_Memory_copySome(reference from, uint32_t from_index, reference to,
                                uint32_t to_index, uint32_t count) {
    const struct class_info *class = class_of(from);
    uint32_t shift = class->element_shift;
    uint32_t source = element_address(from, from_index << shift);
    uint32_t destination = element_address(to, to_index << shift);
    bool is_backwards = from.address == to.address && to_index > from_index;
    if (needs_barriers(class)) return move_with_barriers(source, destination, count, is_backwards);
    uint32_t most = step_bytes(source | destination | (is_backwards ? count << shift : 0)) >> shift;
    uint32_t step = smaller(count, most);
    uint32_t skipped = is_backwards ? (count - step) << shift : 0;
    move(source + skipped, destination + skipped, step << shift);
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
