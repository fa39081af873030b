#include "console.h"

#include <errno.h>
#include <glib.h>
#include <poll.h>
#include <stdio.h>
#include <unistd.h>

#include "fail.h"
#include "progress.h"

enum { FRAME_HEADER_BYTES = 2, MAX_PAYLOAD_BYTES = 255 };

// A pipe's writer gets this long before the clock moves on, so that a run can be repeated.
enum { PIPE_PATIENCE_MILLISECONDS = 100 };

// The date at cycle 0 of a run with a seed, which must not depend on the host's clock.
#define SEEDED_DATE_MILLISECONDS INT64_C(1767225600000) // 1 January 2026

static struct {
    struct {
        uint8_t channel, length, payload[MAX_PAYLOAD_BYTES];
    } frame;
    unsigned frame_bytes; // received so far
    uint64_t traffic;
    GQueue replies; // bytes

    GString *arguments; // those not yet sent
    unsigned input_wanted;
    bool input_is_late; // so waiting for it again is no use
    int64_t start_milliseconds;
    bool has_exited;
    struct program_exit exit;
    struct collector_statistics statistics;
} console;

void console_open(const struct options *options) {
    console.arguments = g_string_new(NULL);
    for (char **argument = options->arguments; *argument; argument++) {
        g_string_append_len(console.arguments, *argument, (gssize)strlen(*argument) + 1);
    }
    console.start_milliseconds =
        options->has_seed ? SEEDED_DATE_MILLISECONDS : g_get_real_time() / 1000;
}

static void queue_byte(uint8_t byte) {
    g_queue_push_tail(&console.replies,
                      GUINT_TO_POINTER(byte)); // NOLINT(performance-no-int-to-ptr)
}

static void reply(uint8_t channel, const void *payload, uint8_t length) {
    queue_byte(channel);
    queue_byte(length);
    for (unsigned i = 0; i < length; i++) queue_byte(((const uint8_t *)payload)[i]);
}

bool console_has_byte(void) { return console.replies.length > 0; }
uint8_t console_take_byte(void) { return GPOINTER_TO_UINT(g_queue_pop_head(&console.replies)); }
bool console_awaits_input(void) { return console.input_wanted > 0; }
void console_ask_to_stop(void) { reply(CHANNEL_STOP, NULL, 0); }

static bool input_is_ready(int milliseconds) {
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    console.input_is_late = poll(&input, 1, milliseconds) <= 0;
    return !console.input_is_late;
}

void console_poll_input(int milliseconds) {
    if (!console_awaits_input() || !input_is_ready(milliseconds)) return;
    uint8_t bytes[MAX_PAYLOAD_BYTES];
    ssize_t count = read(STDIN_FILENO, bytes, console.input_wanted);
    if (count < 0 && (errno == EINTR || errno == EAGAIN)) return;
    reply(CHANNEL_INPUT, bytes, MAX(count, 0));
    console.input_wanted = 0;
}

static void copy_payload(void *to, size_t bytes) {
    if (console.frame.length != bytes) {
        fail_internally("a console frame of channel %u has %u bytes instead of %zu",
                        console.frame.channel, console.frame.length, bytes);
    }
    memcpy(to, console.frame.payload, bytes);
}

static uint8_t bytes_wanted(void) {
    uint8_t wanted = 0;
    copy_payload(&wanted, sizeof wanted);
    return wanted;
}

static void send_arguments(void) {
    size_t wanted = bytes_wanted();
    uint8_t count = MIN(wanted, console.arguments->len);
    reply(CHANNEL_ARGUMENTS, console.arguments->str, count);
    g_string_erase(console.arguments, 0, count);
}

// A request for no bytes is answered at once: with one byte if a read would not have to wait.
static void answer_input_request(void) {
    int patience = console.input_is_late || isatty(STDIN_FILENO) ? 0 : PIPE_PATIENCE_MILLISECONDS;
    console.input_wanted = bytes_wanted();
    if (console.input_wanted == 0) reply(CHANNEL_INPUT, "", input_is_ready(patience));
    console_poll_input(patience);
}

// Like Java's own streams, these carry on if the disk is full.
static void print_payload(FILE *stream) {
    progress_hide(console.frame.length && console.frame.payload[console.frame.length - 1] != '\n');
    (void)fwrite(console.frame.payload, 1, console.frame.length, stream);
    (void)fflush(stream);
}

static void handle_frame(void) {
    switch (console.frame.channel) {
    case CHANNEL_OUTPUT: print_payload(stdout); break;
    case CHANNEL_ERROR: print_payload(stderr); break;
    case CHANNEL_ARGUMENTS: send_arguments(); break;
    case CHANNEL_STATISTICS: copy_payload(&console.statistics, sizeof console.statistics); break;
    case CHANNEL_TIME:
        reply(CHANNEL_TIME, &console.start_milliseconds, sizeof console.start_milliseconds);
        break;
    case CHANNEL_INPUT: answer_input_request(); break;
    case CHANNEL_EXIT:
        copy_payload(&console.exit, sizeof console.exit);
        console.has_exited = true;
        break;
    default: fail_internally("a console frame has the unknown channel %u", console.frame.channel);
    }
}

void console_give_byte(uint8_t byte) {
    if (console.has_exited) return;
    console.traffic++;
    ((uint8_t *)&console.frame)[console.frame_bytes++] = byte;
    if (console.frame_bytes < FRAME_HEADER_BYTES + (unsigned)console.frame.length) return;
    console.frame_bytes = 0;
    handle_frame();
}

uint64_t console_traffic(void) { return console.traffic; }
const struct program_exit *console_exit(void) { return console.has_exited ? &console.exit : NULL; }

int console_exit_code(void) {
    switch (console.exit.reason) {
    case EXIT_REASON_EXIT: return console.exit.code;
    case EXIT_REASON_DEADLOCK: return EXIT_STUCK;
    default: return EXIT_OWN_FAULT;
    }
}

struct collector_statistics console_collector_statistics(void) {
    return console.statistics;
}
