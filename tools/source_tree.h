// Copies of the user's sources, laid out as javac wants them.
//
// javac refuses a byte order mark, and finds a class only in a folder named after its package.
// People's files have such marks and lie in flat folders, so javac is given these copies instead.
#ifndef CORTADO_SOURCE_TREE_H
#define CORTADO_SOURCE_TREE_H

#include <glib.h>
#include <stdbool.h>

struct source_tree {
    const char *folder;
    GPtrArray *inputs;        // the copies of the sources that the user named
    GPtrArray *package_roots; // the user's folders in which their packages start
    GHashTable *originals;    // from the path of each copy, siblings' too, to the user's path
};

// The package that a source declares, as a relative path.
const char *package_of(const char *text);

// Copies the sources and their siblings into `folder`.
struct source_tree copy_sources(GPtrArray *sources, const char *folder);

// Whether a class file, named from its package root, is a sibling's and not an input's.
bool is_from_sibling(const struct source_tree *tree, const char *class_file);

// Makes javac's messages name the user's files.
void restore_paths(const struct source_tree *tree, GString *messages);

#endif
