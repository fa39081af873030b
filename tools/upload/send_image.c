#include "send_image.h"

#include <glib.h>
#include <stdlib.h>
#include <unistd.h>

#include "boot_protocol.h"
#include "fail.h"
#include "packets.h"

enum { RESET_ATTEMPTS = 3, PACKET_ATTEMPTS = 8 };

// Erasing a block can take most of a second, and reading the largest program a quarter of a minute.
static const int SLOWNESS[] = {
    [BOOT_WRITE_MEMORY] = 1, [BOOT_WRITE_FLASH] = 3, [BOOT_READ_FLASH] = 30, [BOOT_START] = 1};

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

static const char *const REFUSALS[BOOT_STATUS_COUNT] = {
    [BOOT_OTHER_VERSION] = "the board has another version of the processor: run `make flash`",
    [BOOT_BAD_MEMORY] =
        "the board's SDRAM fails its test: is the bitstream the one for this board?",
    [BOOT_NO_FLASH] = "the board's flash does not answer as one of 4 to 16 MB: leave out --flash",
    [BOOT_FLASH_IS_FULL] = "the program is too large for the board's flash: leave out --flash",
    [BOOT_BAD_FLASH] = "the board's flash does not keep what is written: is it write-protected?",
};

// After any other answer this waits for the board to fall quiet, so that the next try starts clean.
static bool packet_is_taken(struct serial_port port, uint32_t crc, int64_t milliseconds) {
    int64_t deadline = in_milliseconds(milliseconds);
    for (uint32_t word = 0; read_answer_byte(port, &word, deadline);) {
        if (word == boot_answer(crc, BOOT_TAKEN)) return true;
        for (enum boot_status status = BOOT_TAKEN + 1; status < BOOT_STATUS_COUNT; status++)
            if (word == boot_answer(crc, status)) fail("%s", REFUSALS[status]);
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

// The packet that starts the program is never repeated, or a running program might receive it.
static bool send_packet(struct serial_port port, const struct boot_packet *packet) {
    struct boot_header header = {ISA_FINGERPRINT, packet->command, packet->address};
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    g_byte_array_append(bytes, (const uint8_t *)&header, sizeof header);
    g_byte_array_append(bytes, packet->bytes, packet->count);
    uint32_t crc = boot_crc(0, bytes->data, bytes->len);
    g_byte_array_append(bytes, (const uint8_t *)&crc, sizeof crc);
    for (int left = packet->command == BOOT_START ? 1 : PACKET_ATTEMPTS; left > 0; left--) {
        write_escaped(port, bytes);
        if (packet_is_taken(port, crc, (int64_t)patience() * SLOWNESS[packet->command]))
            return true;
    }
    return false;
}

// The cursor stays at the start of the line, so that a message covers the figure.
static void show_progress(unsigned done, unsigned total) {
    if (!isatty(STDERR_FILENO)) return;
    if (done < total)
        g_printerr("cortado: uploading, %u%%\r", 100 * done / total);
    else
        g_printerr("\033[K");
}

static bool send_packets(struct serial_port port, const GArray *packets) {
    for (unsigned i = 0; i < packets->len; i++) {
        if (!send_packet(port, &g_array_index(packets, struct boot_packet, i))) return false;
        show_progress(i + 1, packets->len);
    }
    return true;
}

void send_image(struct serial_port port, const char *image, bool to_flash) {
    g_autoptr(GArray) packets = packets_for(image, to_flash);
    bool has_answered = false;
    for (int attempt = 0; attempt < RESET_ATTEMPTS; attempt++) {
        if (!reset_board(port)) continue;
        has_answered = true;
        if (send_packets(port, packets)) return;
    }
    if (has_answered) fail("the line to %s keeps spoiling data: try another cable", port.path);
    fail("no answer from %s: does the board hold Cortado? `make flash` puts it there", port.path);
}
