// How a host hands an image to the boot ROM over the serial line.
//
// The host resets the board with a run of 0xff (UART_RESET_RUN), waits for BOOT_SEND_AGAIN, and
// sends one packet at a time until each is answered. A packet is a header, bytes for memory, and
// the CRC-32 of both. One without bytes starts the program.
#ifndef CORTADO_BOOT_PROTOCOL_H
#define CORTADO_BOOT_PROTOCOL_H

#include <stdint.h>

#include "isa.h"

// BOOT_END follows each packet, so a lost byte spoils only one. Within a packet, either of these
// bytes is sent as BOOT_ESCAPE and then its complement.
enum { BOOT_ESCAPE = 0xfe, BOOT_END = 0xff };

struct boot_header {
    uint32_t fingerprint; // the host's ISA_FINGERPRINT
    uint32_t address;
};

enum { BOOT_BLOCK_BYTES = 8192 }; // the most that one packet carries

// The loader's stack, with its one packet, lies above this.
#define BOOT_IMAGE_LIMIT (MEMORY_BYTES - 2 * BOOT_BLOCK_BYTES)

// Words travel low byte first. A spoilt packet gets this one.
#define BOOT_SEND_AGAIN 0x3f746f62U

enum boot_status { BOOT_TAKEN, BOOT_OTHER_VERSION, BOOT_BAD_MEMORY, BOOT_STATUS_COUNT };

// A sound packet gets this word, which one spoilt byte cannot turn into another answer.
static inline uint32_t boot_answer(uint32_t crc, enum boot_status status) {
    return crc ^ status * 0x01010101U;
}

static inline uint32_t boot_crc(const uint8_t *bytes, uint32_t count) {
    uint32_t crc = UINT32_MAX;
    while (count--) {
        crc ^= *bytes++;
        for (int bit = 0; bit < 8; bit++) crc = crc >> 1 ^ (crc & 1 ? 0xedb88320U : 0);
    }
    return ~crc;
}

#endif
