// The image's text: C strings, and the string literals that String.intern() must find.
#include "natives.h"

uint32_t native_Strings_byteAt(const uint8_t *address) { return *address; }

static int32_t hash_of(uint32_t literal) {
    return *(const int32_t *)cached(known_field((reference){literal}, KNOWN_STRING_HASH));
}

reference native_Strings_literalWithHash(int32_t hash, uint32_t index) {
    const uint32_t *literals = cached(image()->literals.address);
    uint32_t count = image()->literals.count;
    uint32_t first = 0;
    for (uint32_t end = count; first < end;) {
        uint32_t middle = (first + end) / 2;
        if (hash_of(literals[middle]) < hash)
            first = middle + 1;
        else
            end = middle;
    }
    index += first;
    return (reference){index < count && hash_of(literals[index]) == hash ? literals[index] : 0};
}
