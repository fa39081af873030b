// The chips around the netlist. It runs too slowly to load a whole image, so only the image's start
// is in the flash, and the rest is in the SDRAM already.
#include "../rtl/board/flash_chip.h"
#include "fail.h"
#include "host/console.h"
#include "sdram.h"
#include "upload/packets.h"

void power_up(const char *image, const char *flash);
uint16_t sdram_edge(uint64_t pins);
uint8_t ends_program(uint8_t from_board);

enum { FLASH_BYTES = 4 << 20, STORED_BYTES = 256 };

static struct sdram *sdram;

void power_up(const char *image, const char *flash) {
    uint8_t *memory = load_image(&(struct options){.image = image});
    g_autoptr(GByteArray) stored =
        stored_program(memory, (struct segment[]){{RESET_ADDRESS, STORED_BYTES}, {0}});
    memset(memory + RESET_ADDRESS, 0, STORED_BYTES);
    sdram = sdram_new(memory, false);

    g_autofree char *content = g_malloc0(FLASH_BYTES);
    memcpy(content + stored_program_start(FLASH_BYTES), stored->data, stored->len);
    if (!g_file_set_contents(flash, content, FLASH_BYTES, NULL)) fail("can't write %s", flash);
    flash_plug_in(flash, false);
}

uint16_t sdram_edge(uint64_t pins) { return sdram_chip_clock(sdram, sdram_pins_from(pins)); }

uint8_t ends_program(uint8_t from_board) {
    console_give_byte(from_board);
    return console_exit() != NULL;
}
