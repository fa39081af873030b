// Lets a SystemVerilog bench use the SDRAM model. There is one chip, full of junk.
#include <glib.h>

#include "isa.h"
#include "sdram.h"

uint64_t junk_at(uint32_t address);
void sdram_plug_in(uint8_t warm);
uint16_t sdram_step(uint64_t pins);

static struct sdram *chip;

uint64_t junk_at(uint32_t address) {
    uint64_t mixed = (address + 1) * UINT64_C(0x9e3779b97f4a7c15);
    return mixed ^ mixed >> 29;
}

void sdram_plug_in(uint8_t warm) {
    static uint64_t memory[MEMORY_BYTES / 8];
    sdram_free(chip);
    for (uint32_t i = 0; i < MEMORY_BYTES / 8; i++) memory[i] = GUINT64_TO_LE(junk_at(8 * i));
    chip = sdram_new((uint8_t *)memory, warm);
}

uint16_t sdram_step(uint64_t pins) { return sdram_clock(chip, sdram_pins_from(pins)); }
