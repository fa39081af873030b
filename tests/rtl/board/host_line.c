// The board's USB serial chip: a pseudo-terminal on one side, and bits on the other.
#define _GNU_SOURCE // NOLINT: for the pseudo-terminal's functions
#include <fcntl.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <termios.h>
#include <unistd.h>

#include "fail.h"
#include "isa.h"

void host_line_open(const char *link, int spoiling);
uint8_t host_line_step(uint8_t from_board);

enum { BITS = 10, LOOK_CYCLES = 1000 };

// A poor line harms two tries at the first packet, and the answer to the third. A broken one harms
// every packet, but not the run of bytes that resets.
enum spoiling { SOUND, POOR, BROKEN };
enum { FLIPPED_BYTE = 700, DROPPED_BYTE = 2 * FLIPPED_BYTE + 4000, FLIPPED_ANSWER_BYTE = 14 };

struct direction {
    bool busy;
    unsigned cycle, bytes, frame;
};

static int terminal;
static bool spoils, is_broken;
static struct direction outward, inward;

void host_line_open(const char *link, int spoiling) {
    spoils = spoiling == POOR;
    is_broken = spoiling == BROKEN;
    terminal = posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK);
    if (terminal < 0 || unlockpt(terminal) != 0) fail("there is no pseudo-terminal");
    // With the far end held open, the terminal outlives each upload.
    int far_end = open(ptsname(terminal), O_RDWR | O_NOCTTY);
    struct termios line = {0};
    tcgetattr(far_end, &line);
    cfmakeraw(&line);
    if (tcsetattr(far_end, TCSANOW, &line) != 0 || symlink(ptsname(terminal), link) != 0)
        fail("can't make %s", link);
}

static unsigned half_bits_in(unsigned cycles) { return 2ULL * cycles * UART_BAUD / CLOCK_HZ; }

static void take_from_host(void) {
    uint8_t byte = 0;
    outward = (struct direction){.bytes = outward.bytes, .frame = ~0U};
    if (read(terminal, &byte, 1) != 1) return;
    outward.bytes++;
    outward.busy = true;
    if ((spoils && outward.bytes == FLIPPED_BYTE) || (is_broken && byte == 0)) byte ^= 0x10;
    if (!spoils || outward.bytes != DROPPED_BYTE) outward.frame = 1U << (BITS - 1) | byte << 1;
}

static bool send(void) {
    if (outward.busy ? half_bits_in(outward.cycle) == 2 * BITS : outward.cycle == LOOK_CYCLES)
        take_from_host();
    unsigned bit = half_bits_in(outward.cycle++) / 2;
    return !outward.busy || outward.frame >> bit & 1;
}

// Each bit is sampled until its middle, where the last sample stands.
static void receive(bool level) {
    if (!inward.busy && level) return;
    inward.busy = true;
    unsigned half = half_bits_in(inward.cycle++);
    if (half % 2 == 0) inward.frame = (inward.frame & ~(1U << half / 2)) | level << half / 2;
    if (half < 2 * BITS - 1) return;

    uint8_t byte = (uint8_t)(inward.frame >> 1);
    bool is_sound = (inward.frame & 1) == 0 && inward.frame >> (BITS - 1);
    inward = (struct direction){.bytes = inward.bytes + is_sound};
    if (spoils && inward.bytes == FLIPPED_ANSWER_BYTE) byte ^= 1;
    // A byte that the host has no room for is lost, as on a real line.
    if (is_sound && write(terminal, &byte, 1) != 1) return;
}

uint8_t host_line_step(uint8_t from_board) {
    receive(from_board);
    return send();
}
