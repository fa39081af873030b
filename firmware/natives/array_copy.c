// Copying between arrays, in short steps, until an interrupt asks for a safepoint (G1).
#include "natives.h"

#define STEP_BYTES 128U
#define SHORTEST_STEP_BYTES 64U // unaligned and backwards
#define REFUSED UINT32_MAX

// No element may be torn, so each is read and written by one access. The stores are volatile, so
// that the compiler calls no memmove().
#define DEFINE_MOVE(name, type)                                                                    \
    static void name(uint32_t source, uint32_t destination, uint32_t bytes) {                      \
        typedef type unit;                                                                         \
        const unit *from = cached(source + bytes);                                                 \
        volatile unit *to = cached(destination + bytes);                                           \
        while (from != cached(source)) *--to = *--from;                                            \
    }
DEFINE_MOVE(move_bytes_backwards, uint8_t)
DEFINE_MOVE(move_halves_backwards, uint16_t)
DEFINE_MOVE(move_words_backwards, uint32_t)

OUT_OF_LINE static void move_backwards(uint32_t from, uint32_t to, uint32_t bytes) {
    if ((from | to | bytes) % WORD_BYTES == 0)
        move_words_backwards(from, to, bytes);
    else if ((from | to | bytes) % 2 == 0)
        move_halves_backwards(from, to, bytes);
    else
        move_bytes_backwards(from, to, bytes);
}

// Each turn makes all its loads first, so that no store waits for one.
static void move_aligned_words(const uint32_t *from, volatile uint32_t *to, uint32_t count) {
    for (const uint32_t *end = from + (count & ~3U); from != end; from += 4, to += 4) {
        const uint32_t words[] = {from[0], from[1], from[2], from[3]};
        to[0] = words[0];
        to[1] = words[1];
        to[2] = words[2];
        to[3] = words[3];
    }
    for (const uint32_t *end = from + count % 4; from != end;) *to++ = *from++;
}

// The source is not aligned, so each word is put together from two.
static void move_shifted_words(uint32_t source, volatile uint32_t *to, uint32_t count) {
    const uint32_t *from = cached(source - source % WORD_BYTES);
    uint32_t shift = 8 * (source % WORD_BYTES);
    uint32_t low = *from;
    const uint32_t *last = from + count;
    for (const uint32_t *end = last - count % 2; from != end; from += 2, to += 2) {
        uint32_t middle = from[1];
        uint32_t high = from[2];
        to[0] = low >> shift | middle << (32 - shift);
        to[1] = middle >> shift | high << (32 - shift);
        low = high;
    }
    if (from != last) *to = low >> shift | *last << (32 - shift);
}

// From one to three bytes. It reads no word that holds none of them (M5).
static inline void move_few_bytes(uint32_t source, uint32_t to, uint32_t count) {
    uint32_t skipped = source % WORD_BYTES;
    const uint32_t *from = cached(source - skipped);
    uint32_t bytes = from[0] >> 8 * skipped;
    if (skipped + count > WORD_BYTES) bytes |= from[1] << (32 - 8 * skipped);
    uint32_t end = to + count;
    if (to % 2 != 0) {
        *(volatile uint8_t *)cached(to++) = bytes;
        bytes >>= 8;
    }
    if (end - to >= 2) {
        *(volatile uint16_t *)cached(to) = bytes;
        bytes >>= 16;
    }
    if ((end - to) % 2 != 0) *(volatile uint8_t *)cached(end - 1) = bytes;
}

// Each store takes the bus, however narrow, so all but the ends is stored as whole words.
static void move_forwards(uint32_t from, uint32_t to, uint32_t bytes) {
    uint32_t head = smaller(-to % WORD_BYTES, bytes);
    if (head != 0) move_few_bytes(from, to, head);
    from += head;
    to += head;
    uint32_t words = (bytes - head) / WORD_BYTES;
    uint32_t tail = (bytes - head) % WORD_BYTES;
    if (from % WORD_BYTES == 0)
        move_aligned_words(cached(from), cached(to), words);
    else if (words != 0)
        move_shifted_words(from, cached(to), words);
    if (tail != 0) move_few_bytes(from + words * WORD_BYTES, to + words * WORD_BYTES, tail);
}

static inline void move(uint32_t from, uint32_t to, uint32_t bytes) {
    if (to - from < bytes)
        move_backwards(from, to, bytes);
    else if ((from | to | bytes) % WORD_BYTES == 0)
        move_aligned_words(cached(from), cached(to), bytes / WORD_BYTES);
    else
        move_forwards(from, to, bytes);
}

static uint32_t move_with_barriers(uint32_t from, uint32_t to, uint32_t count, bool is_backwards) {
    if (!is_backwards) return copy_references(from, to, count, WORD_BYTES);
    uint32_t last = (count - 1) * WORD_BYTES;
    return copy_references(from + last, to + last, count, -(int32_t)WORD_BYTES);
}

static bool needs_barriers(const struct class_info *class) {
    return class->kind == CLASS_REFERENCE_ARRAY && !barriers_are_off();
}

// Returns the bytes that are left.
static uint32_t move_in_steps(uint32_t from, uint32_t to, uint32_t bytes, bool is_backwards) {
    bool is_slow = to - from < bytes && (from | to | bytes) % WORD_BYTES != 0;
    uint32_t most = is_slow ? SHORTEST_STEP_BYTES : STEP_BYTES;
    uint32_t left = bytes;
    do {
        uint32_t step = smaller(left, most);
        uint32_t offset = is_backwards ? left - step : bytes - left;
        move(from + offset, to + offset, step);
        left -= step;
    } while (left != 0 && !interrupt_is_pending());
    return left;
}

uint32_t native_Memory_copySome(reference from, uint32_t from_index, reference to,
                                uint32_t to_index, uint32_t count) {
    const struct class_info *class = class_of(from);
    uint32_t shift = class->element_shift;
    uint32_t source = element_address(from, from_index << shift);
    uint32_t destination = element_address(to, to_index << shift);
    bool is_backwards = from.address == to.address && to_index > from_index;
    if (needs_barriers(class) && count != 0)
        return count - move_with_barriers(source, destination, count, is_backwards);
    return move_in_steps(source, destination, count << shift, is_backwards) >> shift;
}

static bool holds_range(reference array, uint32_t index, uint32_t count) {
    uint32_t length = array_length(array);
    return index <= length && count <= length - index;
}

static bool needs_no_type_checks(const struct class_info *from, const struct class_info *to) {
    if (from == to) return is_array_class(from);
    return from->kind == CLASS_REFERENCE_ARRAY && to == known_class(KNOWN_OBJECT_ARRAY);
}

uint32_t native_Memory_tryCopy(reference from, uint32_t from_index, reference to, uint32_t to_index,
                               uint32_t count) {
    if (rarely(is_null(from) || is_null(to) ||
               !needs_no_type_checks(class_of(from), class_of(to)) ||
               !holds_range(from, from_index, count) || !holds_range(to, to_index, count)))
        return REFUSED;
    uint32_t shift = class_of(from)->element_shift;
    if (rarely(count << shift > SHORTEST_STEP_BYTES || needs_barriers(class_of(from))))
        return native_Memory_copySome(from, from_index, to, to_index, count);
    move(element_address(from, from_index << shift), element_address(to, to_index << shift),
         count << shift);
    return 0;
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
