// Happens-before, by vector clocks. A thread's time moves on whenever it releases, and each thread
// knows, of every other, the latest time that happens before its own next action.
#ifndef CORTADO_SIM_HAPPENS_BEFORE_H
#define CORTADO_SIM_HAPPENS_BEFORE_H

#include <stdbool.h>
#include <stdint.h>

// The two checks need two orders, which differ in a few edges.
enum order {
    ORDER_OF_HARDWARE = 1, // what the caches must honour, for --verify
    ORDER_OF_PROGRAM = 2,  // what a programmer may rely on, for --races
    BOTH_ORDERS = ORDER_OF_HARDWARE | ORDER_OF_PROGRAM,
};

struct clock {
    struct times {
        uint32_t of_hardware, of_program;
    } * times; // by thread identity; 0 beyond `length`
    unsigned length;
};

// Time 0 happens before everything.
struct moment {
    uint32_t identity, time;
};

struct thread {
    unsigned number;   // the firmware's, which a later thread may get again
    unsigned identity; // its place in a clock
    struct clock clock;
    struct clock permit; // released by unpark
};

struct thread *thread_numbered(unsigned number);
const char *thread_name(unsigned identity);
void start_thread(struct thread *parent, unsigned number, const char *name);

void release(struct thread *thread, struct clock *into);
void acquire(struct thread *thread, const struct clock *from, enum order orders);

struct moment moment_of(const struct thread *thread);
bool happens_before(struct moment moment, const struct thread *thread, enum order order);

#endif
