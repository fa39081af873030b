// The constant pool of the class file being written. Each function gives its entry's index.
#ifndef CORTADO_POOL_H
#define CORTADO_POOL_H

#include <glib.h>
#include <stdint.h>

enum pool_tag {
    TAG_UTF8 = 1,
    TAG_INTEGER = 3,
    TAG_FLOAT,
    TAG_LONG,
    TAG_DOUBLE,
    TAG_CLASS,
    TAG_STRING,
    TAG_FIELD,
    TAG_METHOD,
    TAG_INTERFACE_METHOD,
    TAG_NAME_AND_TYPE,
    TAG_METHOD_HANDLE = 15,
    TAG_INVOKE_DYNAMIC = 18,
};

// Appends the low `size` bytes of a value, the most significant first.
void put(GByteArray *bytes, unsigned size, uint64_t value);

unsigned pool_text(const char *text);
unsigned pool_class(const char *name);

// `path` is Owner.name.
unsigned pool_member(enum pool_tag tag, const char *path, const char *descriptor);

// `type` is int, long, float, double, string or class.
unsigned pool_constant(const char *type, const char *value);

// A call site that joins its arguments into a string, and the method that links it.
unsigned pool_concatenation(const char *descriptor);
unsigned pool_concatenation_bootstrap(void);

void put_pool(GByteArray *file);

#endif
