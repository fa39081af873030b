// The boot ROM of a board. It tests the memory. Then it takes an image from the host that reset the
// board, or after a power-up the one in the flash, and starts it.
// Only core 0 runs this. It has no variables but those on its stack.
#include "boot_protocol.h"
#include "machine.h"
#include "stored_program.h"

struct packet {
    struct boot_header header;
    uint8_t bytes[BOOT_BLOCK_BYTES + sizeof(uint32_t)]; // the CRC comes last
};

_Noreturn void load_program(void);

// Writes to addresses that differ in one bit each, and drives each data line both ways. A word
// reaches the SDRAM when an address that differs only in its tag takes its place in the cache.
static bool memory_works(void) {
    const uint32_t base = MEMORY_BYTES / 8 * 3;
    const uint32_t other_tag = MEMORY_BYTES / 32 * 7;
    for (uint32_t bit = WORD_BYTES; bit < MEMORY_BYTES; bit *= 2) {
        store_word(base ^ bit, bit ^ bit >> 16);
        load_word(base ^ bit ^ other_tag);
    }
    for (uint32_t bit = WORD_BYTES; bit < MEMORY_BYTES; bit *= 2)
        if (load_word(base ^ bit) != (bit ^ bit >> 16)) return false;
    return true;
}

static uint8_t receive_byte(void) {
    for (;;) {
        uint32_t byte = *device(IO_CONSOLE_RECEIVE);
        if (byte <= UINT8_MAX) return (uint8_t)byte;
    }
}

static void send_word(uint32_t word) {
    for (unsigned shift = 0; shift < 32; shift += 8) *device(IO_CONSOLE_SEND) = word >> shift;
}

// Gives the packet's length. What does not fit is dropped, and the CRC then fails.
static uint32_t receive_packet(struct packet *packet) {
    uint32_t length = 0;
    for (uint8_t byte; (byte = receive_byte()) != BOOT_END || length == 0;) {
        if (byte == BOOT_END) continue;
        if (byte == BOOT_ESCAPE) byte = (uint8_t)~receive_byte();
        if (length < sizeof *packet) ((uint8_t *)packet)[length++] = byte;
    }
    return length;
}

static uint32_t word_at(const uint8_t *bytes) {
    return bytes[0] | bytes[1] << 8 | bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

// The restart empties the console, so the last answer gets time to leave.
static _Noreturn void start_program(void) {
    const uint32_t answer_cycles = 2 * sizeof(uint32_t) * 10 * (CLOCK_HZ / UART_BAUD);
    uint32_t start = read_csr(CSR_CYCLE);
    while (read_csr(CSR_CYCLE) - start < answer_cycles) continue;
    *device(IO_BOOT_DONE) = 1;
    for (;;) continue;
}

static enum boot_status obey(const struct packet *packet, uint32_t count) {
    const struct boot_header *header = &packet->header;
    if (header->command == BOOT_WRITE_FLASH)
        return store_block(header->address, packet->bytes, count);
    if (header->command == BOOT_READ_FLASH) return load_stored_program();
    volatile uint8_t *memory = uncached(header->address);
    for (uint32_t i = 0; i < count; i++) memory[i] = packet->bytes[i];
    return BOOT_TAKEN;
}

static void answer(const struct packet *packet, uint32_t length, enum boot_status status) {
    const uint32_t overhead = sizeof packet->header + sizeof(uint32_t);
    uint32_t count = length - overhead;
    uint32_t crc = length < overhead ? 0 : word_at(packet->bytes + count);
    if (length < overhead || crc != boot_crc(0, (const uint8_t *)packet, length - sizeof crc)) {
        send_word(BOOT_SEND_AGAIN);
        return;
    }
    if (packet->header.fingerprint != ISA_FINGERPRINT) status = BOOT_OTHER_VERSION;
    if (status == BOOT_TAKEN) status = obey(packet, count);
    send_word(boot_answer(crc, status));
    if (status == BOOT_TAKEN && packet->header.command == BOOT_START) start_program();
}

void load_program(void) {
    enum boot_status status = memory_works() ? BOOT_TAKEN : BOOT_BAD_MEMORY;
    if (!*device(IO_HAS_HOST) && status == BOOT_TAKEN && load_stored_program() == BOOT_TAKEN)
        start_program();
    send_word(BOOT_SEND_AGAIN);
    for (struct packet packet;;) answer(&packet, receive_packet(&packet), status);
}
