// Lock-step of the memory system. The model's memory serves each request at the moment that the
// RTL's ordering point accepts it. So the model knows what every load must give, racy or not: an
// uncached load gives what the memory held then, and a cached one what its line was filled with.
#include <glib.h>
#include <inttypes.h>

#include "event_order.h"
#include "follower.h"
#include "host/image_file.h"
#include "lockstep.h"
#include "lockstep_cache.h"
#include "model/data_cache.h"

static char *describe(struct bus_request request) {
    static const char *const names[] = {
        "read",   "line read", "write",   "zero",    "load-reserved", "store-conditional",
        "lock",   "unlock",    "amoswap", "amoadd",  "amoand",        "amoor",
        "amoxor", "amomin",    "amomax",  "amominu", "amomaxu"};
    return g_strdup_printf("%s (address 0x%08x, %u bytes, data 0x%" PRIx64 ")", names[request.op],
                           request.address, request.bytes, request.data);
}

static void enqueue(struct follower *follower, struct request_queue *queue,
                    struct queued_request item) {
    if (queue->count == QUEUE_LENGTH) {
        mismatch(follower, "only the %s makes the %s",
                 queue == &follower->model_writes ? "model" : "RTL",
                 describe(queue->items[queue->first].request));
    }
    queue->items[(queue->first + queue->count++) % QUEUE_LENGTH] = item;
}

static struct queued_request dequeue(struct request_queue *queue) {
    struct queued_request item = queue->items[queue->first];
    queue->first = (queue->first + 1) % QUEUE_LENGTH;
    queue->count--;
    return item;
}

static bool is_write(enum bus_op op) { return op == BUS_WRITE || op == BUS_ZERO_LINE; }
static bool is_read(enum bus_op op) { return op == BUS_READ || op == BUS_LOAD_RESERVED; }

static uint64_t low_bytes(uint64_t value, unsigned bytes) {
    return bytes < 8 ? value & ((UINT64_C(1) << 8 * bytes) - 1) : value;
}

static void compare_requests(const struct follower *follower, struct bus_request rtl,
                             struct queued_request item) {
    struct bus_request model = item.request;
    if (rtl.op == model.op && rtl.address == model.address && rtl.bytes == model.bytes &&
        rtl.data == model.data) {
        return;
    }
    mismatch(follower, "the RTL makes a %s, but the model a %s for %s", describe(rtl),
             describe(model), describe_address(item.pc));
}

static void match_writes(struct follower *follower) {
    while (follower->rtl_writes.count > 0 && follower->model_writes.count > 0) {
        struct bus_request rtl = dequeue(&follower->rtl_writes).request;
        compare_requests(follower, rtl, dequeue(&follower->model_writes));
    }
}

// The hardware always reads the aligned 64 bits.
static struct bus_request whole_read(enum bus_op op, uint32_t address) {
    return (struct bus_request){op, aligned(address, address & IO_BASE ? 4 : 8), 8, 0};
}

uint64_t follow_request(struct core *core, struct bus_request request) {
    struct follower *follower = (struct follower *)core;
    request.data = low_bytes(request.data, request.bytes);
    struct queued_request item = {.request = request, .pc = core->pc};
    if (is_write(request.op)) {
        enqueue(follower, &follower->model_writes, item);
        match_writes(follower);
        return 0;
    }
    if (follower->replies.count == 0) {
        mismatch(follower, "only the model makes the %s", describe(request));
    }
    struct queued_request served = dequeue(&follower->replies);
    if (is_read(request.op)) item.request = whole_read(request.op, request.address);
    compare_requests(follower, served.request, item);
    if (request.address & IO_BASE) return rtl_result(follower);
    return low_bytes(served.reply >> 8 * (request.address - item.request.address), request.bytes);
}

// The RTL may remember a length until the firmware's next acquire, if it is still the true one.
uint32_t follow_length(struct core *core, uint32_t address) {
    struct follower *follower = (struct follower *)core;
    const struct request_queue *replies = &follower->replies;
    uint32_t *epoch = &follower->length_epochs[address % MEMORY_BYTES / GRANULE_BYTES];
    if (replies->count > 0 && replies->items[replies->first].request.address == address) {
        *epoch = core->length_epoch;
        return request(core, BUS_READ, address, 4, 0);
    }
    if (*epoch != core->length_epoch || has_fetched(core->id, address)) {
        return load(core, address, 4);
    }
    return get_bytes(followed_memory.bytes + aligned(address % MEMORY_BYTES, 4), 4);
}

struct bus_request request_from_hardware(enum bus_op op, uint32_t address, unsigned lanes,
                                         uint64_t data) {
    if (is_read(op)) return whole_read(op, address);
    struct bus_request request = {op, address, 4, 0};
    if (op == BUS_ZERO_LINE) return (struct bus_request){op, granule_of(address), GRANULE_BYTES, 0};
    if (op == BUS_LOCK || op == BUS_UNLOCK) request.bytes = 2;
    if ((op == BUS_WRITE || op == BUS_STORE_CONDITIONAL) && lanes != 0) {
        request.address = aligned(address, 8) + __builtin_ctz(lanes);
        request.bytes = __builtin_popcount(lanes);
    }
    request.data = low_bytes(data >> 8 * (request.address % 8), request.bytes);
    return request;
}

void lockstep_request(unsigned core, enum bus_op op, uint32_t address, unsigned lanes,
                      uint64_t data) {
    struct follower *follower = &followers[core];
    if (!is_write(op) && follower->model_writes.count > 0) {
        mismatch(follower, "a request for 0x%08x overtakes the %s", address,
                 describe(dequeue(&follower->model_writes).request));
    }
    watch_request(core, op, address);
    if (op == BUS_READ_LINE) return;
    struct queued_request item = {.request = request_from_hardware(op, address, lanes, data)};
    if (!(address & IO_BASE)) item.reply = memory_serve(&followed_memory, core, item.request);
    enqueue(follower, is_write(op) ? &follower->rtl_writes : &follower->replies, item);
    match_writes(follower);
    event_order_accepted(core);
}
