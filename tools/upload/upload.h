// `cortado upload`: runs an image on a board, with the same console as in the simulator.
#ifndef CORTADO_UPLOAD_H
#define CORTADO_UPLOAD_H

#include <stdbool.h>

#include "serial_port.h"

// With `to_flash`, the board also keeps the image, and starts it after each power-up.
// Gives the exit code. The program's arguments end in NULL.
int run_on_board(struct serial_port port, const char *image, bool to_flash, char **arguments);

#endif
