#include "java_objects.h"

#include <glib.h>
#include <stdbool.h>

enum { LONGEST_NAME = 200, REPLACEMENT_CHARACTER = 0xfffd };

static uint32_t current_place(const uint8_t *memory, uint32_t object) {
    uint32_t class = word_in(memory, object + OBJECT_CLASS);
    return class & FORWARDED ? class - FORWARDED : object;
}

static uint32_t field_of(const uint8_t *memory, uint32_t object, enum known_item field) {
    return word_in(memory, current_place(memory, object) + header_in(memory)->known[field]);
}

// GLib decodes only whole characters, so what is not text is replaced first.
static void replace_unprintable(gunichar2 *units, uint32_t length) {
    enum { HIGH_SURROGATE = 0xd800, LOW_SURROGATE = 0xdc00, SURROGATE_MASK = 0xfc00 };
    for (uint32_t i = 0; i < length; i++) {
        bool starts_pair = (units[i] & SURROGATE_MASK) == HIGH_SURROGATE && i + 1 < length &&
                           (units[i + 1] & SURROGATE_MASK) == LOW_SURROGATE;
        if (starts_pair) {
            i++;
        } else if (!g_unichar_validate(units[i]) || g_unichar_iscntrl(units[i])) {
            units[i] = REPLACEMENT_CHARACTER;
        }
    }
}

char *thread_name_in(const uint8_t *memory, uint32_t thread) {
    uint32_t string = field_of(memory, thread, KNOWN_THREAD_NAME);
    uint32_t array = current_place(memory, field_of(memory, string, KNOWN_STRING_VALUE));
    bool is_wide = (uint8_t)field_of(memory, string, KNOWN_STRING_CODER);
    uint32_t length = MIN(word_in(memory, array + ARRAY_LENGTH) >> is_wide, LONGEST_NAME);
    gunichar2 units[LONGEST_NAME];
    for (uint32_t i = 0; i < length; i++) {
        uint32_t word = word_in(memory, array + ARRAY_ELEMENTS + (i << is_wide));
        units[i] = is_wide ? (uint16_t)word : (uint8_t)word;
    }
    replace_unprintable(units, length);
    return g_utf16_to_utf8(units, length, NULL, NULL, NULL);
}
