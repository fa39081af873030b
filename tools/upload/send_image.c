#include "send_image.h"

#include <glib.h>
#include <stdlib.h>
#include <unistd.h>

#include "boot_protocol.h"
#include "fail.h"
#include "host/image_file.h"

enum { RESET_ATTEMPTS = 3, PACKET_ATTEMPTS = 8 };

// How long an answer may take, in milliseconds. A simulated board needs more than a real one.
static int patience(void) {
    const char *seconds = g_getenv("CORTADO_BOARD_SECONDS");
    guint64 value = 1;
    if (seconds && !g_ascii_string_to_unsigned(seconds, 10, 1, 3600, &value, NULL))
        fail("CORTADO_BOARD_SECONDS must be a number from 1 to 3600");
    return (int)value * 1000;
}

// Shifts the next byte into the last four. Nothing is read ahead, since the program's own output
// follows the last answer.
static bool read_answer_byte(struct serial_port port, uint32_t *word, int64_t deadline) {
    int64_t left = (deadline - g_get_monotonic_time()) / 1000;
    uint8_t byte = 0;
    if (left <= 0 || read_from_port(port, &byte, 1, (int)left) == 0) return false;
    *word = *word >> 8 | (uint32_t)byte << 24;
    return true;
}

static int64_t in_milliseconds(int64_t count) { return g_get_monotonic_time() + 1000 * count; }

static bool reset_board(struct serial_port port) {
    uint8_t run[UART_RESET_RUN];
    memset(run, BOOT_END, sizeof run);
    write_to_port(port, run, sizeof run);
    int64_t deadline = in_milliseconds(patience());
    for (uint32_t word = 0; word != BOOT_SEND_AGAIN;)
        if (!read_answer_byte(port, &word, deadline)) return false;
    return true;
}

// After any other answer this waits for the board to fall quiet, so that the next try starts clean.
static bool packet_is_taken(struct serial_port port, uint32_t crc) {
    int64_t deadline = in_milliseconds(patience());
    for (uint32_t word = 0; read_answer_byte(port, &word, deadline);) {
        if (word == boot_answer(crc, BOOT_TAKEN)) return true;
        if (word == boot_answer(crc, BOOT_OTHER_VERSION))
            fail("the board has another version of the processor: run `make flash`");
        if (word == boot_answer(crc, BOOT_BAD_MEMORY))
            fail("the board's SDRAM fails its test: is the bitstream the one for this board?");
        deadline = MIN(deadline, in_milliseconds(patience() / 10));
    }
    return false;
}

static void write_escaped(struct serial_port port, const GByteArray *packet) {
    g_autoptr(GByteArray) escaped = g_byte_array_new();
    for (unsigned i = 0; i < packet->len; i++) {
        uint8_t byte = packet->data[i];
        if (byte == BOOT_ESCAPE || byte == BOOT_END)
            g_byte_array_append(escaped, (uint8_t[]){BOOT_ESCAPE, (uint8_t)~byte}, 2);
        else
            g_byte_array_append(escaped, &byte, 1);
    }
    g_byte_array_append(escaped, (uint8_t[]){BOOT_END}, 1);
    write_to_port(port, escaped->data, escaped->len);
}

static bool send_packet(struct serial_port port, const uint8_t *memory, struct segment block,
                        int attempts) {
    struct boot_header header = {ISA_FINGERPRINT, block.address};
    g_autoptr(GByteArray) packet = g_byte_array_new();
    g_byte_array_append(packet, (const uint8_t *)&header, sizeof header);
    g_byte_array_append(packet, memory + block.address, block.bytes);
    uint32_t crc = boot_crc(packet->data, packet->len);
    g_byte_array_append(packet, (const uint8_t *)&crc, sizeof crc);
    while (attempts-- > 0) {
        write_escaped(port, packet);
        if (packet_is_taken(port, crc)) return true;
    }
    return false;
}

static GArray *blocks_of(const char *image) {
    GArray *blocks = g_array_new(false, false, sizeof(struct segment));
    for (const struct segment *segment = image_segments(); segment->bytes; segment++) {
        if (segment->address + segment->bytes > BOOT_IMAGE_LIMIT)
            fail("%s is too large to upload", image);
        for (uint32_t done = 0; done < segment->bytes; done += BOOT_BLOCK_BYTES) {
            struct segment block = {segment->address + done,
                                    MIN(segment->bytes - done, BOOT_BLOCK_BYTES)};
            g_array_append_val(blocks, block);
        }
    }
    return blocks;
}

// The cursor stays at the start of the line, so that a message covers the figure.
static void show_progress(unsigned done, unsigned total) {
    if (!isatty(STDERR_FILENO)) return;
    if (done < total)
        g_printerr("cortado: uploading, %u%%\r", 100 * done / total);
    else
        g_printerr("\033[K");
}

// The packet that starts the program is never repeated, or a running program might receive it.
static bool send_blocks(struct serial_port port, const uint8_t *memory, const GArray *blocks) {
    for (unsigned i = 0; i < blocks->len; i++) {
        struct segment block = g_array_index(blocks, struct segment, i);
        if (!send_packet(port, memory, block, PACKET_ATTEMPTS)) return false;
        show_progress(i + 1, blocks->len);
    }
    return send_packet(port, memory, (struct segment){RESET_ADDRESS, 0}, 1);
}

void send_image(struct serial_port port, const char *image) {
    g_autofree uint8_t *memory = load_image(&(struct options){.image = image});
    g_autoptr(GArray) blocks = blocks_of(image);
    bool has_answered = false;
    for (int attempt = 0; attempt < RESET_ATTEMPTS; attempt++) {
        if (!reset_board(port)) continue;
        has_answered = true;
        if (send_blocks(port, memory, blocks)) return;
    }
    if (has_answered) fail("the line to %s keeps spoiling data: try another cable", port.path);
    fail("no answer from %s: does the board hold Cortado? `make flash` puts it there", port.path);
}
