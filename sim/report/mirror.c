#include "mirror.h"

#include <glib.h>
#include <stdbool.h>

#include "model/memory.h"

enum { FORWARDED = 1, LONGEST_NAME = 200 };

static struct memory mirror;

void mirror_open(const uint8_t *memory) { mirror.bytes = g_memdup2(memory, MEMORY_BYTES); }

void mirror_request(unsigned core, struct bus_request request) {
    if (request.op != BUS_READ_LINE && request.address + request.bytes <= MEMORY_BYTES) {
        memory_serve(&mirror, core, request);
    }
}

uint32_t mirror_word(uint32_t address) {
    address %= UNCACHED;
    return address <= MEMORY_BYTES - 4 ? get_bytes(mirror.bytes + address, 4) : 0;
}

const struct image_header *mirror_header(void) { return (const void *)(mirror.bytes + POOL_BASE); }

static uint32_t current_place(uint32_t object) {
    uint32_t class = mirror_word(object + OBJECT_CLASS);
    return class & FORWARDED ? class - FORWARDED : object;
}

static uint32_t field_of(uint32_t object, enum known_item field) {
    return mirror_word(current_place(object) + mirror_header()->known[field]);
}

char *mirror_thread_name(uint32_t thread) {
    uint32_t string = field_of(thread, KNOWN_THREAD_NAME);
    uint32_t array = current_place(field_of(string, KNOWN_STRING_VALUE));
    bool is_wide = (uint8_t)field_of(string, KNOWN_STRING_CODER);
    uint32_t length = MIN(mirror_word(array + ARRAY_LENGTH) >> is_wide, LONGEST_NAME);
    gunichar2 units[LONGEST_NAME];
    for (uint32_t i = 0; i < length; i++) {
        uint32_t word = mirror_word(array + ARRAY_ELEMENTS + (i << is_wide));
        units[i] = is_wide ? (uint16_t)word : (uint8_t)word;
    }
    // Half a surrogate pair is no text, so the name ends before it.
    char *name = NULL;
    while (!name) name = g_utf16_to_utf8(units, length--, NULL, NULL, NULL);
    return name;
}
