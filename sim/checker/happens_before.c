#include "happens_before.h"

#include <glib.h>

#include "isa.h"

// Beyond this many, a thread shares the identity of the dead one whose number it has. That keeps
// clocks short, and hides only the races between those two.
enum { MOST_FRESH_IDENTITIES = 256 };

static struct thread threads[LOCK_OWNER_MASK + 1];
static const char *names[MOST_FRESH_IDENTITIES + G_N_ELEMENTS(threads)];
static unsigned identities;

static void lengthen(struct clock *clock, unsigned length) {
    if (length <= clock->length) return;
    clock->times = g_renew(struct times, clock->times, length);
    while (clock->length < length) clock->times[clock->length++] = (struct times){0};
}

static void join(struct clock *into, const struct clock *from, enum order orders) {
    lengthen(into, from->length);
    for (unsigned i = 0; i < from->length; i++) {
        struct times *own = &into->times[i];
        struct times other = from->times[i];
        if (orders & ORDER_OF_HARDWARE) own->of_hardware = MAX(own->of_hardware, other.of_hardware);
        if (orders & ORDER_OF_PROGRAM) own->of_program = MAX(own->of_program, other.of_program);
    }
}

static void tick(struct thread *thread) {
    lengthen(&thread->clock, thread->identity + 1);
    struct times *own = &thread->clock.times[thread->identity];
    own->of_program = ++own->of_hardware;
}

static struct thread *begin_thread(unsigned number, const char *name) {
    struct thread *thread = &threads[number];
    if (thread->clock.length == 0 || identities < MOST_FRESH_IDENTITIES) {
        thread->identity = identities++;
        thread->clock.length = thread->permit.length = 0;
    }
    thread->number = number;
    names[thread->identity] = g_intern_string(name);
    tick(thread);
    return thread;
}

// Only one thread runs Java without having been started by it.
struct thread *thread_numbered(unsigned number) {
    return threads[number].clock.length > 0 ? &threads[number] : begin_thread(number, "main");
}

const char *thread_name(unsigned identity) { return names[identity]; }

void start_thread(struct thread *parent, unsigned number, const char *name) {
    release(parent, &begin_thread(number, name)->clock);
}

void release(struct thread *thread, struct clock *into) {
    join(into, &thread->clock, BOTH_ORDERS);
    tick(thread);
}

void acquire(struct thread *thread, const struct clock *from, enum order orders) {
    join(&thread->clock, from, orders);
}

struct moment moment_of(const struct thread *thread) {
    return (struct moment){thread->identity, thread->clock.times[thread->identity].of_hardware};
}

bool happens_before(struct moment moment, const struct thread *thread, enum order order) {
    if (moment.identity >= thread->clock.length) return false;
    struct times known = thread->clock.times[moment.identity];
    return moment.time <= (order == ORDER_OF_HARDWARE ? known.of_hardware : known.of_program);
}
