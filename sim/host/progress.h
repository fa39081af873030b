// A line on the terminal that shows a long, silent run to be alive.
#ifndef CORTADO_SIM_PROGRESS_H
#define CORTADO_SIM_PROGRESS_H

#include <stdbool.h>
#include <stdint.h>

void progress_show(uint64_t cycle);

// Call this before printing. After text that `leaves_line_open`, a prompt say, none is shown.
void progress_hide(bool leaves_line_open);

#endif
