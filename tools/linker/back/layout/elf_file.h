// The firmware's ELF file, and the image's, which is the firmware's with the Java added.
#ifndef CORTADO_ELF_FILE_H
#define CORTADO_ELF_FILE_H

#include "program.h"

void firmware_read(const char *path);
uint32_t firmware_function(const char *name);

// `memory` holds the pool and everything from BYTECODE_BASE to `end`, at their addresses.
void image_file_write(const char *path, uint8_t *memory, uint32_t end, char *field_names,
                      GBytes *lines);

#endif
