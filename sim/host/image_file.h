// The program's ELF file: its content, and its names for addresses.
#ifndef CORTADO_SIM_IMAGE_FILE_H
#define CORTADO_SIM_IMAGE_FILE_H

#include <glib.h>
#include <stdint.h>

#include "options.h"

struct symbol {
    uint32_t address;
    const char *name;
    uint32_t bytes; // 0 for a label in assembly
};

// Gives MEMORY_BYTES that hold the image, with junk around it.
uint8_t *load_image(const struct options *options);

struct segment {
    uint32_t address, bytes;
};

// The parts of that memory which are not junk, up to an empty one.
const struct segment *image_segments(void);

// The functions and methods by rising address, up to one with no name.
const struct symbol *image_symbols(void);

// The labels that watched_clock() leaves within the firmware's functions, up to one with no name.
const struct symbol *image_watched_labels(void);

// Where one of the firmware's variables lies in the memory.
uint32_t variable_address(const char *name);

// The text of the section ".fields", which is empty unless the image was linked at -O0.
const char *image_field_names(void);

// The section ".lines", or NULL in an image of firmware alone.
GBytes *image_source_lines(void);

// The last symbol at or below a code address.
const struct symbol *symbol_at(uint32_t address);

// Such as "000124 main+0x14". The result lasts until the next call.
const char *describe_address(uint32_t address);

// Ends the run with a fault at an instruction.
_Noreturn void fail_at(unsigned core, uint32_t pc, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

#endif
