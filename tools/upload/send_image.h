// The host's side of boot_protocol.h.
#ifndef CORTADO_SEND_IMAGE_H
#define CORTADO_SEND_IMAGE_H

#include <stdbool.h>

#include "serial_port.h"

// Resets the board, whatever it is doing, and returns when the image has started there.
void send_image(struct serial_port port, const char *image, bool to_flash);

#endif
