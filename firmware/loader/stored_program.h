// The program in the flash. boot_protocol.h has its format.
#ifndef CORTADO_STORED_PROGRAM_H
#define CORTADO_STORED_PROGRAM_H

#include "boot_protocol.h"

// Writes a part of it, and reads that back.
enum boot_status store_block(uint32_t offset, const uint8_t *bytes, uint32_t count);

// Copies it into the memory. It may be started only if this gives BOOT_TAKEN.
enum boot_status load_stored_program(void);

#endif
