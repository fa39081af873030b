// --trace: Chrome's trace format, which Perfetto opens. Each event is written as it ends.
#ifndef CORTADO_SIM_CHROME_TRACE_H
#define CORTADO_SIM_CHROME_TRACE_H

#include <stdio.h>

#include "events.h"

// With a NULL file, the other functions do nothing.
void chrome_trace_open(FILE *file, unsigned cores);
void chrome_trace_close(void);

void chrome_trace_slice(unsigned core, unsigned activity, struct span span);
void chrome_trace_phase(enum activity phase, struct span span);
void chrome_trace_pause(const struct pause *pause);
void chrome_trace_wait(unsigned activity, struct span span);
void chrome_trace_heap(uint64_t cycle, uint32_t used_bytes);

#endif
