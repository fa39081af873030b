// The serial line to a board. Any failure ends the program with a message.
#ifndef CORTADO_SERIAL_PORT_H
#define CORTADO_SERIAL_PORT_H

#include <stddef.h>
#include <stdint.h>

struct serial_port {
    const char *path;
    int descriptor;
};

// Without a path, takes the one that matches $CORTADO_PORT, or else the one ULX3S.
struct serial_port open_serial_port(const char *path);

void write_to_port(struct serial_port port, const uint8_t *bytes, size_t count);

// Gives the number of bytes read, which is 0 if none comes within the time or a signal does.
size_t read_from_port(struct serial_port port, uint8_t *bytes, size_t most, int milliseconds);

#endif
