// Array classes that no bytecode names, which Array.newInstance() can ask for all the same.
#include "natives.h"
#include "system_memory.h"

#define VISIBILITY_MODIFIERS 0x7U // public, private and protected
#define TAG_OF_NO_CLASS 0xff

// Safepoint. What Object[] is, this class is too; here it gains the tags of narrower array types.
static void add_type_tags(struct class_info *class) {
    const struct type_test *tests = cached(image()->type_tests.address);
    for (uint32_t i = 0; i < image()->type_tests.count; i++) {
        const struct class_info *type = cached(tests[i].class_info);
        if (is_array_class(type) && is_subtype(class, type)) {
            *((uint8_t *)class - 1 - tests[i].row) = tests[i].tag;
        }
        safepoint();
    }
}

// Safepoint. Starts from a copy of Object[]'s class, with its tags and its virtual methods.
static struct class_info *make_array_class(const struct class_info *component) {
    uint32_t tag_bytes = round_up(image()->type_rows, WORD_BYTES);
    uint32_t bytes = tag_bytes + image()->object_array_bytes;
    uint32_t memory = system_allocate(bytes);
    reference object = allocate_permanent(known_class(KNOWN_CLASS));
    if (memory == 0 || is_null(object)) return NULL;
    const uint32_t *model = cached(known(KNOWN_OBJECT_ARRAY) - tag_bytes);
    for (uint32_t i = 0; i < bytes / WORD_BYTES; i++) {
        store_word(memory + i * WORD_BYTES, model[i]);
        safepoint();
    }

    struct class_info *class = cached(memory + tag_bytes);
    class->store_tag = TAG_OF_NO_CLASS;
    class->modifiers &= ~VISIBILITY_MODIFIERS;
    class->modifiers |= component->modifiers & VISIBILITY_MODIFIERS;
    class->component = address_of(component);
    class->array_class = 0;
    class->object = object.address;
    store_word(known_field(object, KNOWN_CLASS_INFO), address_of(class));
    add_type_tags(class);
    return class;
}

reference native_ClassInfo_arrayClass(const struct class_info *component) {
    uint32_t slot = address_of(&component->array_class);
    if (load_word(slot) == 0) {
        struct class_info *made = make_array_class(component);
        if (!made) return NULL_REFERENCE;
        compare_and_exchange(slot, 0, address_of(made)); // a rival's may win
    }
    const struct class_info *class = cached(load_word(slot));
    return (reference){class->object};
}
