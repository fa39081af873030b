#include "mirror.h"

#include <glib.h>

#include "host/java_objects.h"

static struct memory mirror;

void mirror_open(const uint8_t *memory) { mirror.bytes = g_memdup2(memory, MEMORY_BYTES); }

void mirror_request(unsigned core, struct bus_request request) {
    if (request.op != BUS_READ_LINE && request.address + request.bytes <= MEMORY_BYTES) {
        memory_serve(&mirror, core, request);
    }
}

uint32_t mirror_word(uint32_t address) { return word_in(mirror.bytes, address % UNCACHED); }
const uint8_t *mirror_memory(void) { return mirror.bytes; }
