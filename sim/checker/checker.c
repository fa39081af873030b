// Sorts the model's memory events into the program's actions and the runtime's own doings.
#include "checker.h"

#include "actions.h"
#include "fail.h"
#include "host/image_file.h"
#include "natives.h"
#include "program.h"
#include "races.h"
#include "write_history.h"

static uint32_t heap_start_variable;

static bool is_program_access(const struct memory_event *event, bool is_write,
                              struct access *access) {
    if (event->accessor == BY_RUNTIME) return is_native_access(event, is_write, access);
    *access = (struct access){thread_numbered(event->thread),
                              event->pc,
                              event->object,
                              event->request.address,
                              event->request.bytes,
                              event->accessor == BY_VOLATILE_BYTECODE};
    return true;
}

static void on_read(const struct memory_event *event) {
    struct access access;
    if (!is_program_access(event, false, &access)) return;
    use_action(&access, event->value >> 8 * (access.address - event->request.address));
}

// Several threads may copy an object, but only one puts a copy's address into its class word.
static void follow_move(struct bus_request request) {
    uint32_t object = request.address;
    uint32_t copy = (uint32_t)request.data - FORWARDED;
    if (request.bytes != 4 || (object | copy) % GRANULE_BYTES != 0) return;
    uint32_t heap_start = word_at(heap_start_variable);
    if (heap_start == 0 || object < heap_start || copy < heap_start) return;
    // The collector's tables lie above the heap and hold addresses in it, but no class's.
    uint32_t class = word_at(object);
    if (class < POOL_BASE || class >= heap_start) return;
    if (copy >= MEMORY_BYTES || word_at(copy) != class) return;
    for (uint32_t offset = 0, bytes = object_bytes(copy); offset < bytes; offset += GRANULE_BYTES) {
        synchronizers_move(object + offset, copy + offset);
        races_move(object + offset, copy + offset);
    }
}

static void on_write(const struct memory_event *event) {
    struct access access;
    if (is_program_access(event, true, &access)) {
        write_action(&access);
        return;
    }
    history_add(WRITER_RUNTIME, NULL, event->request.address, event->request.bytes);
    native_wrote(event);
    follow_move(event->request);
}

static void on_zeroing(uint32_t granule) {
    history_add(WRITER_ALLOCATOR, NULL, granule, GRANULE_BYTES);
    synchronizers_forget(granule);
    races_forget(granule);
}

static void on_request(const struct memory_event *event) {
    struct bus_request request = event->request;
    if (request.address & IO_BASE) return;
    switch (request.op) {
    case BUS_READ:
    case BUS_LOAD_RESERVED: on_read(event); break;
    case BUS_WRITE: on_write(event); break;
    case BUS_ZERO_LINE: on_zeroing(request.address); break;
    case BUS_STORE_CONDITIONAL:
        if (event->value == 0) on_write(event);
        break;
    case BUS_LOCK: break; // It may fail. EVENT_LOCKED follows, once somebody has taken the lock.
    case BUS_UNLOCK:      // If this one fails, the firmware goes on to do it.
        unlock_action(thread_numbered(event->thread), synchronizer_at(request.address), 1);
        break;
    default: on_read(event); on_write(event);
    }
    memory_serve(&main_memory, event->core, request);
}

static void on_event(const struct memory_event *event) {
    uint32_t address = event->request.address;
    switch (event->kind) {
    case EVENT_REQUEST: on_request(event); break;
    case EVENT_CACHED_LOAD: on_read(event); break;
    case EVENT_LOCKED:
        lock_action(thread_numbered(event->thread), event->pc, synchronizer_at(address), 1);
        break;
    case EVENT_INITCHECK:
        acquire(thread_numbered(event->thread), &synchronizer_at(address)->clock, BOTH_ORDERS);
        break;
    case EVENT_CALL: native_called(event); break;
    case EVENT_RESUME: native_ended(event->thread); break;
    }
}

void checker_start(const struct options *options, const uint8_t *memory) {
    skipped_acquire = options->skipped_acquire;
    bool finds_races = options->races != RACES_NONE;
    if (finds_races && !*image_field_names()) {
        fail("--races needs the names and lines that only -O0 keeps: link %s with -O0",
             options->image);
    }
    bool has_java = header_in(memory)->magic == IMAGE_MAGIC;
    if (!has_java || !(options->verify || finds_races)) return;
    program_open(memory);
    heap_start_variable = variable_address("heap_start");
    natives_start();
    actions_start(options);
    memory_listener = on_event;
}
