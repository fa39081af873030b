// Listing and removing folders.
#ifndef CORTADO_FILES_H
#define CORTADO_FILES_H

#include <glib.h>

enum search_depth { THIS_FOLDER, WHOLE_TREE };

// The paths that end in `suffix`, sorted. Hidden names are left out, and so are folders that are
// unreadable or reached through a link.
GPtrArray *find_files(const char *folder, const char *suffix, enum search_depth depth);

// Makes the folder and those above it, and gives back its path.
const char *make_folder(const char *path);

void remove_tree(const char *path);

#endif
