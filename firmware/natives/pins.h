// The LEDs, buttons and GPIO pins, as the scheduler sees them. cortado.Pin is the user's side.
#ifndef CORTADO_PINS_H
#define CORTADO_PINS_H

#include <stdbool.h>

// Counts the edges that have come and wakes a thread for each; called when there is one.
void serve_pin_edges(void);

bool is_any_pin_awaited(void); // needs the scheduler's lock

#endif
