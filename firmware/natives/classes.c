// What java.lang.Class knows, from the image's tables; and class initialisation.
#include <string.h>

#include "natives.h"

reference native_ClassInfo_object(uint32_t class_address) { return object_of(class_address); }
reference native_ClassInfo_voidClass(void) { return object_of(known(KNOWN_VOID)); }

static bool has_flag(const struct class_info *class, enum class_flag flag) {
    return (class->flags & flag) != 0;
}

#define ACCESSOR(type, method, value)                                                              \
    type native_ClassInfo_##method(const struct class_info *class) { return value; }

ACCESSOR(uint32_t, modifiers, class->modifiers)
ACCESSOR(bool, isPrimitive, class->kind == CLASS_PRIMITIVE)
ACCESSOR(bool, isAnonymous, has_flag(class, CLASS_IS_ANONYMOUS))
ACCESSOR(bool, isLocal, has_flag(class, CLASS_IS_LOCAL))
ACCESSOR(bool, isHidden, has_flag(class, CLASS_IS_HIDDEN))
ACCESSOR(bool, isSelfComparable, has_flag(class, CLASS_IS_SELF_COMPARABLE))
ACCESSOR(reference, superclass, object_of(class->super))
ACCESSOR(reference, component, object_of(class->component))
ACCESSOR(reference, enclosing, object_of(class->enclosing))
ACCESSOR(uint32_t, name, class->name)
ACCESSOR(uint32_t, simpleName, class->simple_name)
ACCESSOR(uint32_t, sourceFile, class->source_file)
ACCESSOR(uint32_t, initialization, class->initialization)

bool native_ClassInfo_isInJavaBase(const struct class_info *class) {
    static const char *const PREFIXES[] = {"java.", "jdk.", "sun.", "cortado.runtime."};
    for (size_t i = 0; i < sizeof PREFIXES / sizeof *PREFIXES; i++) {
        if (strncmp(cached(class->name), PREFIXES[i], strlen(PREFIXES[i])) == 0) return true;
    }
    return class->kind == CLASS_PRIMITIVE;
}

bool native_ClassInfo_isSubtype(const struct class_info *class, const struct class_info *type) {
    return class->kind != CLASS_PRIMITIVE && is_subtype(class, type);
}

reference native_ClassInfo_superinterface(const struct class_info *class, uint32_t index) {
    const uint32_t *interfaces = cached(class->interfaces);
    return object_of(index < class->interface_count ? interfaces[index] : 0);
}

void native_ClassInfo_loadEnumConstants(const struct class_info *class) {
    call_java(class->enum_values, 0, 0, 0);
}

uint32_t native_Initialization_state(const struct class_initialization *record) {
    return load_word(address_of(&record->state));
}

void native_Initialization_setState(struct class_initialization *record, uint32_t state) {
    write_shared(record->state, state);
}

reference native_Initialization_owner(const struct class_initialization *record) {
    return object_of(record->class_info);
}

void native_Initialization_callInitializer(const struct class_initialization *record) {
    call_java(record->initializer, 0, 0, 0);
}

void native_Initialization_markSeen(struct class_initialization *record) {
    acquire();
    write_shared(record->seen[core_number()], 1);
}
