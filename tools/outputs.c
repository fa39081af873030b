#include "outputs.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "fail.h"
#include "inputs.h"

// The same text for every name of a file, links included. NULL for anything but a plain file, since
// a device such as /dev/null can be shared.
static char *identity_of(const char *path) {
    struct stat file;
    if (stat(path, &file) != 0 || !S_ISREG(file.st_mode)) return NULL;
    return g_strdup_printf("%ju:%ju", (uintmax_t)file.st_dev, (uintmax_t)file.st_ino);
}

// Only trying tells whether a file can be made. Gives the full path that it would have.
static char *try_to_create(const char *path) {
    g_autofree char *folder = g_path_get_dirname(path);
    if (!g_file_test(folder, G_FILE_TEST_IS_DIR))
        fail("can't write %s: there is no folder %s", path, folder);
    int file = open(path, O_WRONLY | O_CREAT, 0666);
    char *full_path = file < 0 ? NULL : realpath(path, NULL);
    if (!full_path) fail("can't write %s: %s", path, g_strerror(errno));
    close(file);
    unlink(full_path);
    return full_path;
}

static char *check_output(const char *path) {
    g_autofree char *target = realpath(path, NULL);
    if (is_java_file(path) || (target && is_java_file(target)))
        fail("won't write over %s, which is named like an input", target ? target : path);
    if (g_file_test(path, G_FILE_TEST_IS_DIR)) fail("can't write %s: it is a folder", path);
    if (!g_file_test(path, G_FILE_TEST_EXISTS)) return try_to_create(path);
    if (access(path, W_OK) != 0) fail("can't write %s: %s", path, g_strerror(errno));
    return identity_of(path);
}

static void claim_inputs(GHashTable *claims, GPtrArray *paths) {
    for (unsigned i = 0; i < paths->len; i++) {
        char *identity = identity_of(paths->pdata[i]);
        if (identity) g_hash_table_insert(claims, identity, "an input");
    }
}

void check_outputs(const struct command_line *options) {
    g_autoptr(GHashTable) claims = g_hash_table_new(g_str_hash, g_str_equal);
    claim_inputs(claims, options->inputs);
    claim_inputs(claims, options->link.class_path);
    GHashTableIter outputs;
    g_hash_table_iter_init(&outputs, options->outputs);
    for (char *option, *path; g_hash_table_iter_next(&outputs, (void **)&option, (void **)&path);) {
        char *identity = check_output(path);
        if (!identity) continue;
        const char *claim = g_hash_table_lookup(claims, identity);
        if (claim) fail("%s won't write over %s, which is %s", option, path, claim);
        g_hash_table_insert(claims, identity, g_strconcat("the file of ", option, NULL));
    }
}
