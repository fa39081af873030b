// Follows the scheduler, to tell what each core is busy with.
#include "activities.h"
#include "host/java_objects.h"
#include "mirror.h"
#include "watchers.h"

static struct thread {
    uint32_t address;  // of the firmware's record
    unsigned activity; // 0 until it first runs, and after its end
    bool is_collector;
} threads[1 + LOCK_OWNER_MASK];

static struct core {
    unsigned thread, activity;
    uint64_t slice_start;
} cores[MAX_CORES];

static uint32_t collector_entry;

unsigned activity_on(unsigned core) { return cores[core].activity; }
unsigned thread_on(unsigned core) { return cores[core].thread; }
bool runs_collector(unsigned core) { return threads[thread_on(core)].is_collector; }

static void read_name(const struct thread *thread) {
    uint32_t object = mirror_word(thread->address + LAYOUT(THREAD_OBJECT));
    // The first thread has yet to make its Thread.
    char *name = object ? thread_name_in(mirror_memory(), object) : g_strdup("main");
    activities_describe_thread(thread->activity, name,
                               mirror_word(thread->address + LAYOUT(THREAD_PRIORITY)));
}

void change_activity(unsigned core, unsigned activity, uint64_t cycle) {
    struct core *was = &cores[core];
    if (was->activity != IDLE) {
        if (was->activity >= ACTIVITY_FIRST_THREAD) read_name(&threads[was->thread]);
        record_slice(core, was->activity, (struct span){was->slice_start, cycle});
    }
    cores[core].activity = activity;
    cores[core].slice_start = cycle;
}

static void become_idle(const struct sighting *at) { change_activity(at->core, IDLE, at->cycle); }

static void on_switch(const struct sighting *at) {
    become_idle(at);
    uint32_t address = at->registers[THREAD_POINTER];
    unsigned number = mirror_word(address + LAYOUT(THREAD_NUMBER)) & LOCK_OWNER_MASK;
    cores[at->core].thread = number;
    if (number == 0) return;
    struct thread *thread = &threads[number];
    thread->address = address;
    thread->is_collector = mirror_word(address + LAYOUT(THREAD_ENTRY)) == collector_entry;
    if (!thread->is_collector && !thread->activity) {
        thread->activity = activities_add_thread();
        read_name(thread);
    }
    change_activity(at->core, thread->is_collector ? collector_phase() : thread->activity,
                    at->cycle);
}

// Its record goes to a later thread.
static void on_end_of_thread(const struct sighting *at) {
    become_idle(at);
    threads[thread_on(at->core)].activity = 0;
}

void start_watching_threads(void) {
    for (unsigned core = 0; core < MAX_CORES; core++) cores[core].activity = IDLE;
    collector_entry = function_address("run_collector");
    watch_function("switch_c_stack", on_switch);
    watch_function("end_thread", on_end_of_thread);
    watch_function("halt", become_idle);
}

void finish_watching_threads(uint64_t cycle) {
    for (unsigned core = 0; core < MAX_CORES; core++) change_activity(core, IDLE, cycle);
    for (struct thread *thread = threads; thread < threads + G_N_ELEMENTS(threads); thread++) {
        if (thread->activity) read_name(thread);
    }
}
