// cortado.Pin. A pin's edges are counted as a semaphore's permits are: none is lost while no thread
// waits, and each wakes one thread. The scheduler's lock guards everything here.
#include "pins.h"

#include "natives.h"
#include "threads/scheduler.h"

#define PINS (FIRST_GPIO + GPIO_COUNT)

static uint32_t driven, levels, rises_watched, falls_watched; // masks
static uint32_t waiter_count;

static struct {
    uint32_t edges;
    struct thread_queue waiters;
} pins[PINS];

static uint32_t with_bit(uint32_t mask, uint32_t pin, bool value) {
    return (mask & ~(1U << pin)) | (uint32_t)value << pin;
}

// The level goes first, so that a pin which becomes an output never shows another.
static void put_out(uint32_t pin, bool is_driven, bool level) {
    *device(IO_PIN_LEVELS) = levels = with_bit(levels, pin, level);
    *device(IO_PIN_DRIVEN) = driven = with_bit(driven, pin, is_driven);
}

void native_Pin_drive(uint32_t pin, bool level) {
    lock_scheduler();
    put_out(pin, true, level);
    unlock_scheduler();
}

void native_Pin_invert(uint32_t pin) {
    lock_scheduler();
    put_out(pin, true, !((driven & levels) >> pin & 1));
    unlock_scheduler();
}

void native_Pin_stopDriving(uint32_t pin) {
    lock_scheduler();
    put_out(pin, false, levels >> pin & 1);
    unlock_scheduler();
}

bool native_Pin_level(uint32_t pin) { return *device(IO_PIN_LEVELS) >> pin & 1; }

// The hardware forgets the edges of a pin that it does not watch, so each watch starts afresh.
void native_Pin_startCounting(uint32_t pin, bool rises, bool falls) {
    lock_scheduler();
    pins[pin].edges = 0;
    rises_watched = with_bit(rises_watched, pin, rises);
    falls_watched = with_bit(falls_watched, pin, falls);
    *device(IO_PIN_WATCHED) = with_bit(rises_watched | falls_watched, pin, false);
    *device(IO_PIN_WATCHED) = rises_watched | falls_watched;
    unlock_scheduler();
}

// Gives true if the thread had to wait. It has left the core and come back by then.
static bool await_edge(uint32_t pin, int64_t deadline) {
    begin_blocking();
    bool waits = pins[pin].edges == 0 && (uint64_t)deadline > cycles() &&
                 !is_interrupted(own_roots()->object);
    if (waits) {
        waiter_count++;
        enqueue(&pins[pin].waiters, current_thread);
        block(THREAD_SLEEPING, deadline == INT64_MAX ? NO_DEADLINE : (uint64_t)deadline);
    }
    end_blocking();
    return waits;
}

// Can fail before the deadline: on an interrupt, or if another thread was quicker.
bool native_Pin_takeEdge(uint32_t pin, int64_t deadline) {
    bool has_waited = await_edge(pin, deadline);
    lock_scheduler();
    waiter_count -= has_waited;
    bool has_edge = pins[pin].edges != 0;
    pins[pin].edges -= has_edge;
    unlock_scheduler();
    return has_edge;
}

static void count_edges(uint32_t mask) {
    for (; mask != 0; mask &= mask - 1) {
        uint32_t pin = __builtin_ctz(mask);
        if (pins[pin].edges != UINT32_MAX) pins[pin].edges++;
        if (pins[pin].waiters.first != NULL) make_ready(pins[pin].waiters.first);
    }
}

void serve_pin_edges(void) {
    lock_scheduler();
    count_edges(*device(IO_PIN_RISES) & rises_watched);
    count_edges(*device(IO_PIN_FALLS) & falls_watched);
    unlock_scheduler();
}

bool is_any_pin_awaited(void) { return waiter_count != 0; }

uint32_t native_Pin_ledBit(uint32_t number) {
    return number < LED_COUNT ? FIRST_LED + number : -1U;
}

uint32_t native_Pin_buttonBit(uint32_t number) {
    return number < BUTTON_COUNT ? FIRST_BUTTON + number : -1U;
}

uint32_t native_Pin_gpioBit(uint32_t number) {
    return number < GPIO_COUNT ? FIRST_GPIO + number : -1U;
}

bool native_Pin_isButton(uint32_t pin) { return pin - FIRST_BUTTON < BUTTON_COUNT; }
bool native_Pin_isWatched(uint32_t pin) { return (rises_watched | falls_watched) >> pin & 1; }
