#include "signals.h"

#include <fcntl.h>
#include <glib.h>
#include <unistd.h>

volatile sig_atomic_t is_interrupted;
static volatile sig_atomic_t ending_signal;
static int nowhere;

static void on_signal(int number) {
    if (number != SIGINT) {
        ending_signal = number;
        dup2(nowhere, STDOUT_FILENO);
        dup2(nowhere, STDERR_FILENO);
    }
    is_interrupted = 1;
}

static void catch_signal(int number) {
    sigaction(number, &(struct sigaction){.sa_handler = on_signal, .sa_flags = SA_RESTART}, NULL);
}

void catch_ctrl_c(void) { catch_signal(SIGINT); }

void postpone_ending_signals(void) {
    static const int NUMBERS[] = {SIGTERM, SIGHUP, SIGPIPE};
    nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    for (size_t i = 0; i < G_N_ELEMENTS(NUMBERS); i++) {
        struct sigaction inherited;
        sigaction(NUMBERS[i], NULL, &inherited);
        if (inherited.sa_handler != SIG_IGN) catch_signal(NUMBERS[i]);
    }
}

void obey_ending_signal(void) {
    if (!ending_signal) return;
    signal(ending_signal, SIG_DFL);
    raise(ending_signal);
}
