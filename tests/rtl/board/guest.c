// A program small enough to upload bit by bit. It checks its own bytes,
// copies its arguments and its input to its output, and exits with 7. With no host it says so,
// and then tells of each edge of the second button.
#include "machine.h"

_Noreturn void load_program(void);

// These need escaping, and would reset the board if they did not get it.
static const volatile uint8_t awkward[1600] = {[0 ... 999] = 0xff, [1000 ... 1599] = 0xfe};

static void send(uint8_t channel, const void *payload, uint8_t length) {
    *device(IO_CONSOLE_SEND) = channel;
    *device(IO_CONSOLE_SEND) = length;
    for (unsigned i = 0; i < length; i++) *device(IO_CONSOLE_SEND) = ((const uint8_t *)payload)[i];
}

static uint8_t receive(void) {
    while (!(read_csr(CSR_MIP) & PENDING_CONSOLE)) __asm__ volatile("wfi");
    uint8_t byte = (uint8_t)*device(IO_CONSOLE_RECEIVE);
    core_count(); // lets the interrupt fall
    return byte;
}

static void copy_to_output(uint8_t channel) {
    uint8_t bytes[32];
    for (uint8_t length = 1; length > 0;) {
        send(channel, &(uint8_t){sizeof bytes}, 1);
        receive();
        length = receive();
        for (unsigned i = 0; i < length; i++) {
            uint8_t byte = receive();
            bytes[i] = byte ? byte : ' ';
        }
        send(CHANNEL_OUTPUT, bytes, length);
    }
}

static _Noreturn void run_alone(void) {
    send(CHANNEL_OUTPUT, "alone\n", 6);
    *device(IO_PIN_WATCHED) = 1U << (FIRST_BUTTON + 1);
    for (;;) {
        if (*device(IO_PIN_RISES)) send(CHANNEL_OUTPUT, "pressed\n", 8);
        if (*device(IO_PIN_FALLS)) send(CHANNEL_OUTPUT, "released\n", 9);
        if (read_csr(CSR_CYCLE) > CLOCK_HZ / 50) break;
    }
    send(CHANNEL_OUTPUT, "done\n", 5);
    for (;;) continue;
}

// The loader's start.S leads here too.
void load_program(void) {
    *device(IO_CONSOLE_LISTENERS) = 1;
    for (unsigned i = 0; i < sizeof awkward; i++)
        if (awkward[i] != (i < 1000 ? 0xff : 0xfe)) send(CHANNEL_ERROR, "wrong\n", 6);
    if (!*device(IO_HAS_HOST)) run_alone();
    send(CHANNEL_ERROR, "started\n", 8);
    copy_to_output(CHANNEL_ARGUMENTS);
    copy_to_output(CHANNEL_INPUT);
    send(CHANNEL_EXIT, (uint8_t[]){EXIT_REASON_EXIT, 7}, 2);
    for (;;) continue;
}
