// What watch.c shares with its three kinds of watcher, which it calls at chosen instructions.
#ifndef CORTADO_SIM_WATCHERS_H
#define CORTADO_SIM_WATCHERS_H

#include "events.h"
#include "host/image_file.h"
#include "host/observer.h"

// A number from firmware_layout.in.
#define LAYOUT(name) variable_address("LAYOUT_" #name)

enum { RETURN_ADDRESS = 1, THREAD_POINTER = 4, FIRST_ARGUMENT = 10 }; // RISC-V's ra, tp and a0

// An instruction of the firmware that has just retired.
struct sighting {
    unsigned core;
    uint64_t cycle;
    uint32_t pc, previous_pc;
    const uint32_t *registers; // before it
    uint64_t clock;            // what it read, if it is a watched_clock()
    uint32_t value;            // and the value that was given to that
};

typedef void watcher(const struct sighting *at);

// watch.c: where a watcher is called. Asking twice for the same is harmless.
void watch_address(uint32_t address, watcher *watch);
void watch_function(const char *name, watcher *watch); // at its first instruction
void watch_clock(const char *event, watcher *watch);   // at the firmware's watched_clock(event)
uint32_t function_address(const char *name);

// watch_threads.c: what each core is busy with.
void start_watching_threads(void);
void finish_watching_threads(uint64_t cycle);
void change_activity(unsigned core, unsigned activity, uint64_t cycle);
unsigned activity_on(unsigned core); // or IDLE
unsigned thread_on(unsigned core);   // the firmware's number, or 0
bool runs_collector(unsigned core);

#define IDLE UINT_MAX

// watch_collector.c: its phases, and the heap.
void start_watching_collector(void);
void finish_watching_collector(uint64_t cycle);
enum activity collector_phase(void);

// watch_pauses.c: pauses, and waits for memory.
void start_watching_pauses(void);
void finish_watching_pauses(uint64_t cycle);

#endif
