// A place that holds files by name: a folder, a jar or a JDK module.
#ifndef CORTADO_ARCHIVE_H
#define CORTADO_ARCHIVE_H

#include <glib.h>
#include <stdbool.h>
#include <zip.h>

enum { MAX_FILE_BYTES = 16 << 20 }; // of a class file or a manifest

struct archive {
    const char *path;
    zip_t *zip;         // NULL for a folder
    const char *prefix; // of the names in the zip
    char **manifest;    // a jar's main section, a header to each string; never NULL
    bool is_multi_release;
    bool is_flat; // a folder in which a class may lie without its package's folders
};

struct archive *open_folder(const char *path);
struct archive *open_jar(const char *path);
struct archive *open_module(const char *path);

// The file's bytes and a path for messages, or NULL if the archive lacks it.
GBytes *archive_read(const struct archive *archive, const char *name, const char **path);

const char *manifest_value(const struct archive *archive, const char *header); // or NULL

GBytes *read_whole_file(const char *path);

#endif
