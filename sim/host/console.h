// The host's end of the console, which carries all of the program's streams in frames.
#ifndef CORTADO_SIM_CONSOLE_H
#define CORTADO_SIM_CONSOLE_H

#include <stdbool.h>
#include <stdint.h>

#include "image.h"
#include "options.h"

struct program_exit {
    uint8_t reason, code;
};

void console_open(const struct options *options);

// For the engine: the bytes from the processor, and those to it.
void console_give_byte(uint8_t byte);
bool console_has_byte(void);
uint8_t console_take_byte(void);

// True while the program has asked for input that has not come.
bool console_awaits_input(void);

// Passes on that input if it comes within the time, which is without end if negative.
void console_poll_input(int milliseconds);

void console_ask_to_stop(void);

// How many bytes the processor has sent.
uint64_t console_traffic(void);

// NULL until the program has ended.
const struct program_exit *console_exit(void);

// What the command should then exit with.
int console_exit_code(void);

struct collector_statistics console_collector_statistics(void);

#endif
