#include "files.h"

#include <errno.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#include "fail.h"

static bool is_real_folder(const char *path) {
    return g_file_test(path, G_FILE_TEST_IS_DIR) && !g_file_test(path, G_FILE_TEST_IS_SYMLINK);
}

static void gather(GPtrArray *found, const char *folder, const char *suffix,
                   enum search_depth depth) {
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        if (name[0] == '.') continue;
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (depth == WHOLE_TREE && is_real_folder(path))
            gather(found, path, suffix, depth);
        else if (g_str_has_suffix(name, suffix) && g_file_test(path, G_FILE_TEST_IS_REGULAR))
            g_ptr_array_add(found, g_steal_pointer(&path));
    }
}

static int compare_paths(const void *left, const void *right) {
    return strcmp(*(char *const *)left, *(char *const *)right);
}

GPtrArray *find_files(const char *folder, const char *suffix, enum search_depth depth) {
    GPtrArray *found = g_ptr_array_new();
    gather(found, folder, suffix, depth);
    g_ptr_array_sort(found, compare_paths);
    return found;
}

const char *make_folder(const char *path) {
    if (g_mkdir_with_parents(path, 0777) != 0)
        fail("can't make the folder %s: %s", path, g_strerror(errno));
    return path;
}

void remove_tree(const char *path) {
    g_autoptr(GDir) listing = is_real_folder(path) ? g_dir_open(path, 0, NULL) : NULL;
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *inner = g_build_filename(path, name, NULL);
        remove_tree(inner);
    }
    remove(path);
}
