#include "progress.h"

#include <glib.h>
#include <stdio.h>
#include <unistd.h>

#include "isa.h"

#define ERASE_LINE "\r\033[K"

enum { SILENCE_MICROSECONDS = 2 * G_USEC_PER_SEC, REFRESH_MICROSECONDS = G_USEC_PER_SEC / 4 };

static int64_t next_time;
static bool is_shown, line_is_open;

void progress_show(uint64_t cycle) {
    int64_t now = g_get_monotonic_time();
    if (next_time == 0) next_time = now + SILENCE_MICROSECONDS;
    if (now < next_time || line_is_open) return;
    next_time = now + REFRESH_MICROSECONDS;
    // This is false for anything but a terminal, and for a job in the background.
    if (tcgetpgrp(STDERR_FILENO) != getpgrp()) return;
    g_printerr(ERASE_LINE "cortado: %.1f million cycles, %.3f s on the board (Ctrl-C stops)",
               (double)cycle / 1e6, (double)cycle / CLOCK_HZ);
    is_shown = true;
}

void progress_hide(bool leaves_line_open) {
    if (is_shown) g_printerr(ERASE_LINE);
    is_shown = false;
    line_is_open = leaves_line_open;
    next_time = 0;
}
