// A model of an SPI flash such as the W25Q128JV, whose content is a file.
#ifndef CORTADO_FLASH_CHIP_H
#define CORTADO_FLASH_CHIP_H

#include <stdint.h>

void flash_plug_in(const char *path, uint8_t is_protected);

// Call it in each of the processor's cycles with the pins' levels. Gives that of the chip's output.
uint8_t flash_step(uint8_t selected, uint8_t clock, uint8_t data);

#endif
