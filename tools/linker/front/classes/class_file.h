// A class file (JVMS 4), split into its parts. Constants and code are checked when first used.
#ifndef CORTADO_CLASS_FILE_H
#define CORTADO_CLASS_FILE_H

#include "program.h"
#include "reader.h"

enum {
    JAVA_RELEASE = 17,
    VERSION_OF_JAVA_ZERO = 44,
    OLDEST_VERSION = VERSION_OF_JAVA_ZERO + 1,
    NEWEST_VERSION = VERSION_OF_JAVA_ZERO + JAVA_RELEASE,
};

enum pool_tag {
    POOL_UNUSED = 0,
    POOL_TEXT = 1,
    POOL_INTEGER = 3,
    POOL_FLOAT = 4,
    POOL_LONG = 5,
    POOL_DOUBLE = 6,
    POOL_CLASS = 7,
    POOL_STRING = 8,
    POOL_FIELD = 9,
    POOL_METHOD = 10,
    POOL_INTERFACE_METHOD = 11,
    POOL_NAME_AND_TYPE = 12,
    POOL_METHOD_HANDLE = 15,
    POOL_METHOD_TYPE = 16,
    POOL_DYNAMIC = 17,
    POOL_INVOKE_DYNAMIC = 18,
    POOL_MODULE = 19,
    POOL_PACKAGE = 20,
};

struct pool_entry {
    enum pool_tag tag;
    uint16_t length;
    const uint8_t *bytes;
    const char *text;
};

struct member {
    uint16_t access;
    const char *name, *descriptor;
    uint16_t constant_value; // index into the pool, or 0
    struct reader code;      // the Code attribute; `next` is NULL without one
};

struct class_file {
    const char *path; // for messages
    uint16_t version;
    uint16_t pool_count;
    struct pool_entry *pool;
    const char *(*rename)(const char *text); // if set, applied to every text in the pool

    uint16_t access;
    const char *name, *super_name, *source_file, *generic_signature;
    GPtrArray *interface_names;
    GArray *fields, *methods; // struct member
    GArray *bootstraps;       // struct reader, at each entry of BootstrapMethods

    // What InnerClasses and EnclosingMethod say of this class.
    bool is_nested, is_member;
    uint16_t nested_access;
    const char *nested_name, *enclosing_name;
    const char *nest_host; // NULL if the class is its own
};

// The bytes must outlive the result.
struct class_file *parse_class_file(const char *path, GBytes *bytes,
                                    const char *(*rename)(const char *text));

_Noreturn void fail_malformed(const struct class_file *file, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

// Reads an attribute's header, and splits off its contents.
const char *read_attribute(struct class_file *file, struct reader *reader, struct reader *contents);

// A field, a method or a dynamic call site, as the pool names it.
struct reference {
    enum pool_tag tag;
    const char *class_name, *name, *descriptor;
    uint16_t bootstrap; // instead of the class, if dynamic
};

// Each of these fails unless the entry is well formed and of the right kind.
enum pool_tag pool_tag(const struct class_file *file, unsigned index);
struct reader pool_entry(const struct class_file *file, unsigned index, enum pool_tag tag);
const char *pool_text(struct class_file *file, unsigned index);
const char *pool_class_name(struct class_file *file, unsigned index);
const char *pool_method_type(struct class_file *file, unsigned index);
struct constant pool_literal(struct class_file *file, unsigned index); // a number or a string
struct reference pool_field(struct class_file *file, unsigned index);
struct reference pool_method(struct class_file *file, unsigned index);
struct reference pool_dynamic(struct class_file *file, unsigned index, enum pool_tag tag);

#endif
