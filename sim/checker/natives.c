#include "natives.h"

#include <glib.h>

#include "actions.h"
#include "fail.h"
#include "host/image_file.h"
#include "program.h"

enum role {
    ROLE_NONE,
    ROLE_GET,          // (unsafe, object, offset)
    ROLE_GET_VOLATILE, // the same
    ROLE_PUT,          // the same. One function serves plain and volatile puts, so all release
    ROLE_UPDATE,       // the same
    ROLE_COPY,         // (from, index, to, index, count)
    ROLE_COPY_BYTES,   // the same, in bytes from the start of each object
    ROLE_CLONE,        // (from)
    ROLE_START,        // (thread)
    ROLE_WAIT,         // (monitor)
    ROLE_PARK,
    ROLE_UNPARK,          // (unsafe, thread)
    ROLE_INITIALIZED,     // (record)
    ROLE_SEE_INITIALIZED, // (record)
};

// By the start of their names. A later entry overrides an earlier one.
static const struct {
    const char *prefix;
    enum role role;
} NATIVES[] = {
    {"native_get_", ROLE_GET},
    {"native_get_volatile_", ROLE_GET_VOLATILE},
    {"native_put_", ROLE_PUT},
    {"native_get_and_", ROLE_UPDATE},
    {"native_compare_and_", ROLE_UPDATE},
    {"native_Memory_tryCopy", ROLE_COPY},
    {"native_Memory_copySome", ROLE_COPY},
    {"native_Memory_copyBytes", ROLE_COPY_BYTES},
    {"native_Memory_cloneInstance", ROLE_CLONE},
    {"native_Scheduler_start", ROLE_START},
    {"native_Scheduler_await", ROLE_WAIT},
    {"native_Scheduler_park", ROLE_PARK},
    {"native_Unsafe_unpark", ROLE_UNPARK},
    {"native_Initialization_setState", ROLE_INITIALIZED},
    {"native_Initialization_markSeen", ROLE_SEE_INITIALIZED},
};

// The bytes of an object that a call may read or write for the program.
struct extent {
    uint32_t object, start, end;
};

struct call {
    enum role role;
    uint32_t pc;
    struct extent source, destination;
    uint32_t started_thread;
    struct synchronizer *monitor; // that it waits on
    unsigned hold_count;
};

static uint8_t roles[POOL_BASE / 4];
static struct call calls[LOCK_OWNER_MASK + 1]; // by thread number

void natives_start(void) {
    for (size_t i = 0; i < G_N_ELEMENTS(NATIVES); i++) {
        bool is_found = false;
        for (const struct symbol *symbol = image_symbols(); symbol->name; symbol++) {
            if (symbol->address >= POOL_BASE) break;
            if (!g_str_has_prefix(symbol->name, NATIVES[i].prefix)) continue;
            roles[symbol->address / 4] = NATIVES[i].role;
            is_found = true;
        }
        if (!is_found) fail_internally("the firmware has no function %s...", NATIVES[i].prefix);
    }
}

static struct extent contents_of(uint32_t object) {
    if (object == 0) return (struct extent){0};
    bool is_array = is_array_object(object);
    return (struct extent){object, object + (is_array ? ARRAY_ELEMENTS : OBJECT_FIELDS),
                           object + object_bytes(object)};
}

static struct extent elements_of(uint32_t array, uint32_t index, uint32_t count) {
    if (array == 0 || !is_array_object(array)) return (struct extent){0};
    uint32_t start = array + ARRAY_ELEMENTS + index * element_bytes(array);
    return (struct extent){array, start, start + count * element_bytes(array)};
}

static struct extent bytes_of(uint32_t object, uint32_t offset, uint32_t count) {
    return (struct extent){object, object + offset, object + offset + count};
}

// A copy reads whole words, and drops the bytes that it was not asked for.
static void keep_within(struct access *access, const struct extent *extent) {
    uint32_t end = MIN(access->address + access->bytes, extent->end);
    access->address = MAX(access->address, extent->start);
    access->bytes = end - access->address;
}

static void find_extents(struct call *call, const uint32_t *arguments) {
    uint32_t address = arguments[1] + arguments[2];
    struct extent variable = {arguments[1], address, address + 1};
    switch (call->role) {
    case ROLE_GET:
    case ROLE_GET_VOLATILE: call->source = variable; break;
    case ROLE_PUT: call->destination = variable; break;
    case ROLE_UPDATE: call->source = call->destination = variable; break;
    case ROLE_COPY:
        call->source = elements_of(arguments[0], arguments[1], arguments[4]);
        call->destination = elements_of(arguments[2], arguments[3], arguments[4]);
        break;
    case ROLE_COPY_BYTES:
        call->source = bytes_of(arguments[0], arguments[1], arguments[4]);
        call->destination = bytes_of(arguments[2], arguments[3], arguments[4]);
        break;
    case ROLE_CLONE: call->source = contents_of(arguments[0]); break;
    default: break;
    }
}

static void begin_wait(struct thread *thread, struct call *call, uint32_t object) {
    struct synchronizer *monitor = synchronizer_at(object + OBJECT_LOCK);
    if (monitor->holder != thread || monitor->hold_count == 0) return;
    call->monitor = monitor;
    call->hold_count = monitor->hold_count;
    unlock_action(thread, monitor, call->hold_count);
}

static void unpark(struct thread *thread, uint32_t target) {
    uint32_t number = target ? word_at(target + known(KNOWN_THREAD_EETOP)) & LOCK_OWNER_MASK : 0;
    if (number != 0) release(thread, &thread_numbered(number)->permit);
}

void native_called(const struct memory_event *event) {
    struct call *call = &calls[event->thread];
    *call = (struct call){roles[event->request.address % POOL_BASE / 4], .pc = event->pc};
    find_extents(call, event->arguments);
    struct thread *thread = thread_numbered(event->thread);
    uint32_t first = event->arguments[0];
    switch (call->role) {
    case ROLE_START: call->started_thread = first; break;
    case ROLE_WAIT: begin_wait(thread, call, first); break;
    case ROLE_UNPARK: unpark(thread, event->arguments[1]); break;
    case ROLE_INITIALIZED: release(thread, &synchronizer_at(first)->clock); break;
    case ROLE_SEE_INITIALIZED: acquire(thread, &synchronizer_at(first)->clock, BOTH_ORDERS); break;
    default: break;
    }
}

void native_ended(unsigned thread_number) {
    struct call *call = &calls[thread_number];
    if (call->role == ROLE_NONE) return;
    struct thread *thread = thread_numbered(thread_number);
    if (call->monitor) lock_action(thread, call->pc, call->monitor, call->hold_count);
    // An unpark may come after park's own acquire, so the caches owe nothing for this edge.
    if (call->role == ROLE_PARK) acquire(thread, &thread->permit, ORDER_OF_PROGRAM);
    *call = (struct call){ROLE_NONE};
}

bool is_native_access(const struct memory_event *event, bool is_write, struct access *access) {
    const struct call *call = &calls[event->thread];
    const struct extent *extent = is_write ? &call->destination : &call->source;
    struct bus_request request = event->request;
    if (request.address + request.bytes <= extent->start || request.address >= extent->end)
        return false;
    // Any other call's atomic is a barrier's, which heals the slot.
    bool is_atomic = request.op != BUS_READ && request.op != BUS_WRITE;
    if (is_atomic && call->role != ROLE_UPDATE) return false;
    bool is_volatile =
        call->role == ROLE_GET_VOLATILE || call->role == ROLE_PUT || call->role == ROLE_UPDATE;
    *access = (struct access){thread_numbered(event->thread),
                              call->pc,
                              extent->object,
                              request.address,
                              request.bytes,
                              is_volatile};
    if (call->role == ROLE_COPY || call->role == ROLE_COPY_BYTES) keep_within(access, extent);
    return true;
}

// A thread has its number once the firmware has put that into Thread.eetop, before it can run.
void native_wrote(const struct memory_event *event) {
    uint32_t object = calls[event->thread].started_thread;
    if (object == 0 || event->request.address != object + known(KNOWN_THREAD_EETOP)) return;
    g_autofree char *name = thread_name_in(main_memory.bytes, object);
    start_thread(thread_numbered(event->thread), event->request.data & LOCK_OWNER_MASK, name);
}
