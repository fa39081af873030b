// Where class files come from, and which of them holds the program's main method.
#ifndef CORTADO_CLASS_PATH_H
#define CORTADO_CLASS_PATH_H

#include "class_file.h"
#include "linker.h"

enum origin {
    ORIGIN_JDK,     // java.base, and Cortado's own runtime classes
    ORIGIN_LIBRARY, // somebody else's jar
    ORIGIN_USER,
};

// The JDK, and the runtime that changes it.
void open_platform(const struct link_options *options);

// The user's classes and jars, in place of any earlier ones. Returns the name of the main class.
const char *open_class_path(const struct link_options *options);

// These give NULL if there is no such class.
struct class_file *find_class_file(const char *name, enum origin *origin);
struct class_file *find_runtime_class_file(const char *name);

bool is_runtime_file(const struct class_file *file);

const struct archive *jdk_archive(void);
const GPtrArray *class_path_archives(void);

#endif
