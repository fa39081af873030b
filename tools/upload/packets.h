// What the boot ROM must be told to run an image. boot_protocol.h has the meanings.
#ifndef CORTADO_PACKETS_H
#define CORTADO_PACKETS_H

#include <glib.h>
#include <stdbool.h>

#include "boot_protocol.h"
#include "host/image_file.h"

struct boot_packet {
    enum boot_command command;
    uint32_t address, count;
    const uint8_t *bytes;
};

// Gives struct boot_packet, in the order of sending.
GArray *packets_for(const char *image, bool to_flash);

// These parts of the memory, up to an empty one, as they lie in the flash.
GByteArray *stored_program(const uint8_t *memory, const struct segment *segments);

#endif
