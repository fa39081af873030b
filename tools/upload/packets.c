#include "packets.h"

#include "fail.h"

static void append(GByteArray *stored, const void *bytes, uint32_t count) {
    g_byte_array_append(stored, bytes, count);
}

GByteArray *stored_program(const uint8_t *memory, const struct segment *segments) {
    GByteArray *stored = g_byte_array_new();
    append(stored, &(uint32_t){ISA_FINGERPRINT}, sizeof(uint32_t));
    for (const struct segment *segment = segments;; segment++) {
        struct stored_segment header = {segment->address, segment->bytes};
        append(stored, &header, sizeof header);
        if (segment->bytes == 0) break;
        append(stored, memory + segment->address, segment->bytes);
    }
    append(stored, &(uint32_t){boot_crc(0, stored->data, stored->len)}, sizeof(uint32_t));
    return stored;
}

// The last block goes first, so a program that does not fit is refused before it harms the old one.
static void add_blocks(GArray *packets, enum boot_command command, const uint8_t *base,
                       struct segment segment) {
    for (uint32_t end = segment.bytes; end > 0;) {
        uint32_t start = (end - 1) / BOOT_BLOCK_BYTES * BOOT_BLOCK_BYTES;
        uint32_t address = segment.address + start;
        struct boot_packet packet = {command, address, end - start, base + address};
        g_array_append_val(packets, packet);
        end = start;
    }
}

GArray *packets_for(const char *image, bool to_flash) {
    const uint8_t *memory = load_image(&(struct options){.image = image});
    GArray *packets = g_array_new(false, false, sizeof(struct boot_packet));
    for (const struct segment *segment = image_segments(); segment->bytes; segment++) {
        if (segment->address + segment->bytes > BOOT_IMAGE_LIMIT)
            fail("%s is too large to upload", image);
        if (!to_flash) add_blocks(packets, BOOT_WRITE_MEMORY, memory, *segment);
    }
    if (to_flash) {
        const GByteArray *stored = stored_program(memory, image_segments());
        add_blocks(packets, BOOT_WRITE_FLASH, stored->data, (struct segment){0, stored->len});
        g_array_append_vals(packets, &(struct boot_packet){.command = BOOT_READ_FLASH}, 1);
    }
    g_array_append_vals(packets, &(struct boot_packet){.command = BOOT_START}, 1);
    return packets;
}
