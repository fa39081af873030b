// The framed streams to and from the host. A channel is one of the CHANNEL constants.
#ifndef CORTADO_CONSOLE_H
#define CORTADO_CONSOLE_H

#include "machine.h"

#define CONSOLE_FRAME_BYTES 255U

// Safepoints, so the bytes must lie outside the heap. Only the calling thread waits.
void console_write(uint32_t channel, const void *bytes, uint32_t count);

// Asks the host for at most `most` bytes, up to CONSOLE_FRAME_BYTES, and returns how many came.
// None does on a board that started from its flash.
uint32_t console_read(uint32_t channel, void *bytes, uint32_t most);

// Has the host's bytes read; called when one is waiting.
void console_receive(void);

bool console_is_awaited(void);

// For the end of a run: no safepoint, and shuts every other writer out for good.
void console_write_last(uint32_t channel, const void *bytes, uint32_t count);

#endif
