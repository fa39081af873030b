// The linker: from class files and the firmware to an image. Bad input ends in fail().
#ifndef CORTADO_LINKER_H
#define CORTADO_LINKER_H

#include "program.h"

struct link_options {
    GPtrArray *class_path;     // folders and jars, searched in order
    GPtrArray *class_files;    // the user's own .class files, wherever they lie; searched first
    GPtrArray *input_jars;     // the user's own jars, which are on the class path too
    const char *main_class;    // as the user wrote it, or NULL to find it in the files or jars
    const char *source_folder; // of the sources that were compiled, by package; or NULL
    const char *jdk_home;
    const char *runtime_classes; // folder of firmware/java's classes and replacements.txt
    const char *firmware;        // its ELF file
    const char *dump_folder;     // where each stage writes what it made, or NULL
    const char *output;
    bool optimize;
    enum collector_mode collector;
    bool defragment;
    uint32_t heap_bytes;
};

// The front stages: read classes, find what is reachable, desugar.
struct program *build_program(const struct link_options *options);

// The back stages: build the IR, optimise, insert barriers, fold and encode, lay out.
void write_image(struct program *program, const struct link_options *options);

#endif
