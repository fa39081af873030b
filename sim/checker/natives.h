// The firmware acts for the program in a few native methods. They are known by their symbols, and
// their accesses are told from the runtime's own by the arguments of the call.
#ifndef CORTADO_SIM_NATIVES_H
#define CORTADO_SIM_NATIVES_H

#include "access.h"
#include "model/events.h"

void natives_start(void);

void native_called(const struct memory_event *event);
void native_ended(unsigned thread_number);

// Fills in `access` if the firmware makes this read or write for the program.
bool is_native_access(const struct memory_event *event, bool is_write, struct access *access);

// For each of the runtime's own writes.
void native_wrote(const struct memory_event *event);

#endif
