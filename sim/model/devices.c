#include "devices.h"

#include <glib.h>

#include "host/console.h"
#include "host/engine.h"
#include "host/image_file.h"

// The host takes every byte at once, so any plausible figure would do.
enum { CONSOLE_ROOM = 1024 };

static uint32_t sample_pins(struct devices *devices) {
    uint32_t before = devices->pin_levels;
    uint32_t now = devices->pin_levels = pins_exchange(devices->cycle, devices->outputs);
    devices->rises = devices->watched & (devices->rises | (now & ~before));
    devices->falls = devices->watched & (devices->falls | (before & ~now));
    return now;
}

static void set_pin_register(struct devices *devices, uint32_t *mask, uint32_t value) {
    sample_pins(devices);
    *mask = value;
    sample_pins(devices);
}

static uint32_t take(uint32_t *edges) {
    uint32_t taken = *edges;
    *edges = 0;
    return taken;
}

static uint32_t read_register(struct devices *devices, const struct core *core, uint32_t offset) {
    switch (offset) {
    case IO_CORE_COUNT: return devices->core_count;
    case IO_CONSOLE_SEND: return CONSOLE_ROOM;
    case IO_CONSOLE_RECEIVE: return console_has_byte() ? console_take_byte() : UINT32_MAX;
    case IO_HAS_HOST: return true;
    case IO_PIN_LEVELS: return sample_pins(devices);
    case IO_PIN_RISES: return take(&devices->rises);
    case IO_PIN_FALLS: return take(&devices->falls);
    default: fail_at(core->id, core->pc, "no device register to read at offset 0x%x", offset);
    }
}

static void write_register(struct devices *devices, const struct core *core, uint32_t offset,
                           uint32_t value) {
    switch (offset) {
    case IO_SIGNAL_SET: devices->signalled |= value; break;
    case IO_SIGNAL_CLEAR: devices->signalled &= ~value; break;
    case IO_CONSOLE_SEND: console_give_byte(value); break;
    case IO_CONSOLE_LISTENERS: devices->listening = value; break;
    case IO_PIN_LEVELS: set_pin_register(devices, &devices->outputs.levels, value); break;
    case IO_PIN_DRIVEN: set_pin_register(devices, &devices->outputs.driven, value); break;
    case IO_PIN_WATCHED: set_pin_register(devices, &devices->watched, value); break;
    case IO_ALARM_CANCEL: devices->armed &= ~value; break;
    case IO_ALARM ... IO_ALARM + 4 * (MAX_CORES - 1):
        devices->alarm[(offset - IO_ALARM) / 4] = value;
        devices->armed |= 1U << (offset - IO_ALARM) / 4;
        break;
    default: fail_at(core->id, core->pc, "no device register to write at offset 0x%x", offset);
    }
}

uint32_t devices_serve(struct devices *devices, const struct core *core,
                       struct bus_request request) {
    uint32_t offset = request.address - IO_BASE;
    if (request.op == BUS_READ) return read_register(devices, core, offset);
    if (request.op != BUS_WRITE) fail_at(core->id, core->pc, "a device takes no atomics");
    write_register(devices, core, offset, request.data);
    return 0;
}

static uint64_t until_alarm(const struct devices *devices, unsigned core) {
    if (!(devices->armed >> core & 1)) return NO_ALARM;
    return cycles_until(devices->alarm[core], devices->cycle);
}

uint32_t devices_pending(struct devices *devices, unsigned core) {
    if (devices->watched) sample_pins(devices);
    uint32_t heard = (console_has_byte() ? PENDING_CONSOLE : 0) |
                     (devices->rises | devices->falls ? PENDING_PINS : 0);
    return (devices->signalled >> core & 1 ? PENDING_SIGNAL : 0) |
           (until_alarm(devices, core) == 0 ? PENDING_ALARM : 0) |
           (devices->listening >> core & 1 ? heard : 0);
}

uint64_t devices_until_alarm(const struct devices *devices) {
    uint64_t first = NO_ALARM;
    for (unsigned core = 0; core < devices->core_count; core++) {
        first = MIN(first, until_alarm(devices, core));
    }
    return first;
}
