// Where each bytecode comes from, as the linker wrote it into the image's section ".lines".
#ifndef CORTADO_SIM_SOURCE_LINES_H
#define CORTADO_SIM_SOURCE_LINES_H

#include <stdbool.h>
#include <stdint.h>

// The section is a GVariant: the struct source_lines, and then by rising address the pairs of a
// bytecode's address and the index of its line, which holds until the next pair.
#define SOURCE_LINES_TYPE "(a(sbs)a(uu))"

struct source_line {
    const char *method; // "Primes.main"; of inlined code, the method that was inlined
    bool is_users;      // and not of a library
    const char *text;   // "Primes.java:12  count++;", or less if the source was not found
};

// NULL for the firmware.
const struct source_line *source_line_at(uint32_t pc);

#endif
