// The console's streams, and the exit. The console can wait, and arrays can move meanwhile, so the
// bytes pass through the C stack.
#include "console.h"
#include "natives.h"
#include "shutdown.h"

#define LATIN_1 0 // String.coder

union frame {
    uint8_t bytes[CONSOLE_FRAME_BYTES + 1];
    uint32_t words[(CONSOLE_FRAME_BYTES + 1) / WORD_BYTES];
};

static uint32_t channel_of(bool is_error) { return is_error ? CHANNEL_ERROR : CHANNEL_OUTPUT; }

// Returns the bits that are set anywhere in what it copied, which is rounded up to whole words.
static uint32_t copy_words(uint32_t *to, const uint32_t *from, uint32_t bytes) {
    uint32_t seen = 0;
    for (const uint32_t *end = from + round_up(bytes, WORD_BYTES) / WORD_BYTES; from != end;) {
        seen |= *to++ = *from++;
    }
    return seen;
}

bool native_Host_tryWriteAscii(bool is_error, reference text, bool ends_line) {
    if (*(const uint8_t *)cached(known_field(text, KNOWN_STRING_CODER)) != LATIN_1) return false;
    reference bytes = load_reference(known_field(text, KNOWN_STRING_VALUE));
    uint32_t count = array_length(bytes);
    if (count >= CONSOLE_FRAME_BYTES) return false;
    union frame frame;
    if (copy_words(frame.words, cached(element_address(bytes, 0)), count) & 0x80808080U)
        return false;
    frame.bytes[count] = '\n';
    console_write(channel_of(is_error), frame.bytes, count + ends_line);
    return true;
}

void native_Host_write(bool is_error, reference bytes, uint32_t count) {
    union frame frame;
    copy_words(frame.words, cached(element_address(bytes, 0)), count);
    console_write(channel_of(is_error), frame.bytes, count);
}

static uint32_t read_frame(uint32_t channel, reference bytes) {
    HANDLE(destination, bytes);
    union frame frame;
    uint32_t count = console_read(channel, frame.bytes, CONSOLE_FRAME_BYTES);
    copy_words(cached(element_address(destination.object, 0)), frame.words, count);
    return count;
}

bool native_Host_isInputReady(void) { return console_read(CHANNEL_INPUT, NULL, 0) != 0; }
uint32_t native_Host_readInput(reference bytes) { return read_frame(CHANNEL_INPUT, bytes); }
uint32_t native_Host_readArguments(reference bytes) { return read_frame(CHANNEL_ARGUMENTS, bytes); }

uint64_t native_Host_readTime(void) {
    uint64_t millis = 0;
    console_read(CHANNEL_TIME, &millis, sizeof millis);
    return millis;
}

void native_Host_exit(uint32_t code) { exit_program(code); }
