// Identity hashes, allocation by class object, and cloning.
#include "identity.h"
#include "natives.h"

// Multiplying by 2^32 over the golden ratio spreads the seed over the 31 bits that HotSpot uses.
uint32_t native_identity_hash(reference object) {
    return is_null(object) ? 0 : (hash_seed(object) * 0x9e3779b9U) >> 1;
}

static reference checked(reference allocated) {
    if (is_null(allocated)) throw_known(KNOWN_THROW_OUT_OF_MEMORY);
    return allocated;
}

reference native_Memory_newArray(reference class_object, uint32_t length) {
    if (length > MAX_ARRAY_LENGTH) call_java(known(KNOWN_THROW_ARRAY_LENGTH), 1, length, 0);
    return checked(allocate_array(class_info_of(class_object), length));
}

int32_t native_Memory_arrayLength(reference object) {
    return is_array_class(class_of(object)) ? (int32_t)array_length(object) : -1;
}

static bool is_reference_field(const struct class_info *class, uint32_t offset) {
    const uint16_t *offsets = cached(class->references);
    for (uint32_t i = 0; i < class->reference_count; i++) {
        if (offsets[i] == offset) return true;
    }
    return false;
}

static void copy_word(reference from, reference to, uint32_t offset) {
    store_word(to.address + offset, *(const uint32_t *)cached(from.address + offset));
}

// Safepoint. Barriers are slow, so with them each word is a step of its own (G1).
static void copy_with_barriers(const struct handle *from, const struct handle *to) {
    const struct class_info *class = class_of(from->object);
    for (uint32_t offset = OBJECT_FIELDS; offset < class->instance_bytes; offset += WORD_BYTES) {
        if (is_reference_field(class, offset)) {
            store_reference(to->object.address + offset,
                            load_reference(from->object.address + offset));
        } else {
            copy_word(from->object, to->object, offset);
        }
        safepoint();
    }
}

reference native_Memory_cloneInstance(reference object) {
    const struct class_info *class = class_of(object);
    HANDLE(original, object);
    HANDLE(copy, checked(allocate_instance(class)));
    if (!barriers_are_off()) {
        copy_with_barriers(&original, &copy);
        return copy.object;
    }
    for (uint32_t offset = OBJECT_FIELDS; offset < class->instance_bytes; offset += WORD_BYTES) {
        copy_word(original.object, copy.object, offset);
    }
    return copy.object;
}

static void touch(uint32_t address) { (void)*(const volatile uint32_t *)cached(address); }

void native_Memory_preload(reference object, uint32_t line_choices, uint32_t field_choices) {
    const struct class_info *class = class_of(object);
    const uint16_t *offsets = cached(class->references);
    for (uint32_t i = 0; i < class->reference_count && field_choices; i++, field_choices >>= 1) {
        if (!(field_choices & 1)) continue;
        reference target = load_reference(object.address + offsets[i]);
        if (!is_null(target)) touch(target.address);
    }
    for (uint32_t offset = 0; offset < class->instance_bytes && line_choices;
         offset += GRANULE_BYTES, line_choices >>= 1) {
        if (line_choices & 1) touch(object.address + offset);
    }
}
