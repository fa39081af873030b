// What each INPUT of the command line is, and where it goes.
#ifndef CORTADO_INPUTS_H
#define CORTADO_INPUTS_H

#include "command_line.h"

struct inputs {
    GPtrArray *sources; // for javac
    const char *image;  // a linked program, or NULL
};

// Class files, jars and a class name go straight into options->link.
struct inputs sort_inputs(struct command_line *options);

// Appends the entries of a class path written as for `java`.
void add_class_path(GPtrArray *class_path, const char *text);

// Whether the name is that of a source, a class file or a jar.
bool is_java_file(const char *path);

#endif
