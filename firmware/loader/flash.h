// The board's SPI flash, by the commands that all such chips of up to 16 MB share.
#ifndef CORTADO_FLASH_H
#define CORTADO_FLASH_H

#include <stdint.h>

enum { FLASH_PAGE_BYTES = 256, FLASH_SECTOR_BYTES = 4096 };

// Call this first, since a reset may have left the chip busy. Gives 0 if there is no chip.
uint32_t flash_size(void);

// Between these two, flash_read_byte() gives one byte after another.
void flash_begin_reading(uint32_t address);
uint8_t flash_read_byte(void);
void flash_end(void);

// The address is a sector's start. The rest of the last sector is erased.
void flash_write(uint32_t address, const uint8_t *bytes, uint32_t count);

#endif
