#include "upload.h"

#include <signal.h>

#include "fail.h"
#include "host/console.h"
#include "send_image.h"

enum { POLL_MILLISECONDS = 10, DUMP_PATIENCE_MILLISECONDS = 2000 };

static volatile sig_atomic_t interrupted;

static void note_interruption(int signal) { interrupted = signal; }

// Passes on what the host has for the board, and then the reverse. Gives false if that is nothing.
static bool exchange(struct serial_port port, int milliseconds) {
    uint8_t bytes[1024];
    size_t count = 0;
    while (console_has_byte() && count < sizeof bytes) bytes[count++] = console_take_byte();
    write_to_port(port, bytes, count);

    count = read_from_port(port, bytes, sizeof bytes, milliseconds);
    for (size_t i = 0; i < count; i++) console_give_byte(bytes[i]);
    return count > 0;
}

static int stop_program(struct serial_port port) {
    interrupted = 0;
    console_ask_to_stop();
    while (!console_exit() && !interrupted && exchange(port, DUMP_PATIENCE_MILLISECONDS)) continue;
    return EXIT_STUCK;
}

int run_on_board(struct serial_port port, const char *image, bool to_flash, char **arguments) {
    send_image(port, image, to_flash);
    console_open(&(struct options){.arguments = arguments});
    sigaction(SIGINT, &(struct sigaction){.sa_handler = note_interruption}, NULL);
    while (!console_exit()) {
        if (interrupted) return stop_program(port);
        console_poll_input(0);
        exchange(port, POLL_MILLISECONDS);
    }
    return console_exit_code();
}
