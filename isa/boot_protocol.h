// How a host hands an image to the boot ROM over the serial line, and how one lies in the flash.
//
// The host resets the board with a run of 0xff (UART_RESET_RUN), waits for BOOT_SEND_AGAIN, and
// sends one packet at a time until each is answered. A packet is a header, bytes, and the CRC-32
// of both.
#ifndef CORTADO_BOOT_PROTOCOL_H
#define CORTADO_BOOT_PROTOCOL_H

#include <stdint.h>

#include "isa.h"

// BOOT_END follows each packet, so a lost byte spoils only one. Within a packet, either of these
// bytes is sent as BOOT_ESCAPE and then its complement.
enum { BOOT_ESCAPE = 0xfe, BOOT_END = 0xff };

enum boot_command {
    BOOT_WRITE_MEMORY,
    BOOT_WRITE_FLASH, // the address counts from the stored program's start, in whole blocks
    BOOT_READ_FLASH,  // loads the stored program into the memory
    BOOT_START,
};

struct boot_header {
    uint32_t fingerprint; // the host's ISA_FINGERPRINT
    uint32_t command;     // enum boot_command
    uint32_t address;
};

// A stored program is the fingerprint, then segments up to an empty one, then the CRC-32 of all
// that. A segment is this header and its bytes.
struct stored_segment {
    uint32_t address, bytes;
};

// It has the top three eighths of the flash. That is above the largest bitstream even in the
// smallest chip.
static inline uint32_t stored_program_start(uint32_t flash_bytes) { return flash_bytes / 8 * 5; }

enum { BOOT_BLOCK_BYTES = 8192 }; // the most that one packet carries

// The loader's stack, with its one packet, lies above this.
#define BOOT_IMAGE_LIMIT (MEMORY_BYTES - 2 * BOOT_BLOCK_BYTES)

// Words travel low byte first. A spoilt packet gets this one.
#define BOOT_SEND_AGAIN 0x3f746f62U

enum boot_status {
    BOOT_TAKEN,
    BOOT_OTHER_VERSION,
    BOOT_BAD_MEMORY,
    BOOT_NO_FLASH,
    BOOT_FLASH_IS_FULL,
    BOOT_BAD_FLASH,
    BOOT_STATUS_COUNT
};

// A sound packet gets this word, which one spoilt byte cannot turn into another answer.
static inline uint32_t boot_answer(uint32_t crc, enum boot_status status) {
    return crc ^ status * 0x01010101U;
}

// Extends the CRC of the bytes so far, which is 0 for none.
static inline uint32_t boot_crc(uint32_t so_far, const uint8_t *bytes, uint32_t count) {
    uint32_t crc = ~so_far;
    while (count--) {
        crc ^= *bytes++;
        for (int bit = 0; bit < 8; bit++) crc = crc >> 1 ^ (crc & 1 ? 0xedb88320U : 0);
    }
    return ~crc;
}

#endif
