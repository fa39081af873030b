#include "stored_program.h"

#include "flash.h"
#include "machine.h"

struct reader {
    uint32_t bytes_left, crc;
};

// The last sector is left out, since an ECP5 may keep a jump there.
static uint32_t room_in(uint32_t size) {
    return size - stored_program_start(size) - FLASH_SECTOR_BYTES;
}

enum boot_status store_block(uint32_t offset, const uint8_t *bytes, uint32_t count) {
    uint32_t size = flash_size();
    if (size == 0) return BOOT_NO_FLASH;
    if (offset + count > room_in(size)) return BOOT_FLASH_IS_FULL;
    flash_write(stored_program_start(size) + offset, bytes, count);

    flash_begin_reading(stored_program_start(size) + offset);
    uint32_t same = 0;
    while (same < count && flash_read_byte() == bytes[same]) same++;
    flash_end();
    return same == count ? BOOT_TAKEN : BOOT_BAD_FLASH;
}

// Memory beneath the ROM can't be read back, so the CRC takes each byte as it passes.
static bool read(struct reader *reader, void *to, uint32_t count) {
    if (count > reader->bytes_left) return false;
    reader->bytes_left -= count;
    for (uint32_t i = 0; i < count; i++) {
        uint8_t byte = flash_read_byte();
        reader->crc = boot_crc(reader->crc, &byte, 1);
        ((uint8_t *)to)[i] = byte;
    }
    return true;
}

static bool next_word_is(struct reader *reader, uint32_t expected) {
    uint32_t word = 0;
    return read(reader, &word, sizeof word) && word == expected;
}

// Until the CRC has come, a header may be junk, and must not lead onto the loader's stack.
static bool read_segments(struct reader *reader) {
    for (struct stored_segment segment = {0}; read(reader, &segment, sizeof segment);) {
        if (segment.bytes == 0) return true;
        if (segment.address > BOOT_IMAGE_LIMIT ||
            segment.bytes > BOOT_IMAGE_LIMIT - segment.address)
            return false;
        if (!read(reader, uncached(segment.address), segment.bytes)) return false;
    }
    return false;
}

enum boot_status load_stored_program(void) {
    uint32_t size = flash_size();
    if (size == 0) return BOOT_NO_FLASH;
    struct reader reader = {.bytes_left = room_in(size)};
    flash_begin_reading(stored_program_start(size));
    bool is_sound = next_word_is(&reader, ISA_FINGERPRINT) && read_segments(&reader) &&
                    next_word_is(&reader, reader.crc);
    flash_end();
    return is_sound ? BOOT_TAKEN : BOOT_BAD_FLASH;
}
