// Every thread with its stack and its monitors, much as jstack prints them.
#ifndef CORTADO_THREAD_DUMP_H
#define CORTADO_THREAD_DUMP_H

// The other cores must have halted.
void dump_threads(void);

#endif
