// The threads that wait with a deadline, as a binary heap whose root, at index 1, is due first.
#include "threads/scheduler.h"

static struct thread *timers[1 + MAX_THREADS] LARGE;
static uint32_t timer_count;
struct thread *first_sleeper;

static void place(struct thread *thread, uint32_t index) {
    timers[index] = thread;
    thread->timer_index = index;
    if (index == 1) first_sleeper = thread;
}

static uint32_t earlier_child(uint32_t index) {
    uint32_t left = 2 * index;
    bool is_right = left < timer_count && timers[left + 1]->deadline < timers[left]->deadline;
    return is_right ? left + 1 : left;
}

// Moves the hole at `index` up or down until the thread belongs in it.
static void fill_hole(uint32_t index, struct thread *thread) {
    uint64_t deadline = thread->deadline;
    for (; index > 1 && deadline < timers[index / 2]->deadline; index /= 2)
        place(timers[index / 2], index);
    while (2 * index <= timer_count) {
        uint32_t child = earlier_child(index);
        if (deadline <= timers[child]->deadline) break;
        place(timers[child], index);
        index = child;
    }
    place(thread, index);
}

void add_timer(struct thread *thread, uint64_t deadline) {
    thread->deadline = deadline;
    fill_hole(++timer_count, thread);
}

void cancel_timer(struct thread *thread) {
    uint32_t index = thread->timer_index;
    struct thread *last = timers[timer_count--];
    thread->timer_index = 0;
    if (index == 1) first_sleeper = NULL;
    if (last != thread) fill_hole(index, last);
}
