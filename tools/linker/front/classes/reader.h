// Reads big-endian numbers from part of a file, and fails rather than pass its end.
#ifndef CORTADO_READER_H
#define CORTADO_READER_H

#include <stddef.h>
#include <stdint.h>

#include "fail.h"

struct reader {
    const char *path;
    const uint8_t *next, *end;
};

static inline size_t bytes_left(const struct reader *reader) { return reader->end - reader->next; }

// Splits off the next bytes.
static inline struct reader read_bytes(struct reader *reader, size_t count) {
    if (count > bytes_left(reader))
        fail("%s: truncated class file: a structure runs past its end", reader->path);
    reader->next += count;
    return (struct reader){reader->path, reader->next - count, reader->next};
}

static inline uint8_t read_u8(struct reader *reader) { return *read_bytes(reader, 1).next; }

static inline uint16_t read_u16(struct reader *reader) {
    const uint8_t *bytes = read_bytes(reader, 2).next;
    return bytes[0] << 8 | bytes[1];
}

static inline uint32_t read_u32(struct reader *reader) {
    uint32_t high = read_u16(reader);
    return high << 16 | read_u16(reader);
}

#endif
