// The console's streams, and the exit. The console can wait, and arrays can move meanwhile, so the
// bytes pass through the C stack.
#include <string.h>

#include "console.h"
#include "natives.h"
#include "shutdown.h"

void native_Host_write(bool is_error, reference bytes, uint32_t offset, uint32_t count) {
    uint8_t frame[CONSOLE_FRAME_BYTES];
    memcpy(frame, cached(element_address(bytes, offset)), count);
    console_write(is_error ? CHANNEL_ERROR : CHANNEL_OUTPUT, frame, count);
}

static uint32_t read_frame(uint32_t channel, reference bytes) {
    HANDLE(destination, bytes);
    uint8_t frame[CONSOLE_FRAME_BYTES];
    uint32_t count = console_read(channel, frame, sizeof frame);
    memcpy(cached(element_address(destination.object, 0)), frame, count);
    return count;
}

uint32_t native_Host_readInput(reference bytes) { return read_frame(CHANNEL_INPUT, bytes); }
uint32_t native_Host_readArguments(reference bytes) { return read_frame(CHANNEL_ARGUMENTS, bytes); }

uint64_t native_Host_readTime(void) {
    uint64_t millis = 0;
    console_read(CHANNEL_TIME, &millis, sizeof millis);
    return millis;
}

void native_Shutdown_halt(uint32_t code) { exit_program(code); }
