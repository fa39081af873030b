// Builds the simulators that `make` leaves out, when they are first wanted.
// mk/tools.mk defines BUILD_FOLDER, as make spells it.
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "fail.h"
#include "files.h"
#include "installation.h"
#include "process.h"

// Not "build", which the installed sources have if someone ran make among them.
#define TEMPORARY_BUILD "first-use"

// A full disk or a careless copy can leave a file that is empty, or no longer executable.
static bool is_ready(const char *path) {
    struct stat file;
    return stat(path, &file) == 0 && file.st_size > 0 && access(path, X_OK) == 0;
}

static GString *read_file(const char *path) {
    char *bytes = NULL;
    gsize length = 0;
    GError *error = NULL;
    if (!g_file_get_contents(path, &bytes, &length, &error)) fail("%s", error->message);
    return g_string_new_len(bytes, (gssize)length);
}

// Each installation has a folder of its own, so that an upgrade finds nothing stale.
static const char *cache_folder(void) {
    const char *fingerprint = g_strchomp(read_file(product(FINGERPRINT_FILE))->str);
    return g_canonicalize_filename(
        g_build_filename(g_get_user_cache_dir(), "cortado", fingerprint, NULL), NULL);
}

static void require_room_for(const char *path) {
    g_autofree char *folder = g_path_get_dirname(path);
    if (g_mkdir_with_parents(folder, 0777) == 0 && access(folder, W_OK) == 0) return;
    fail("can't keep a simulator in %s: %s%s", folder, g_strerror(errno),
         is_installed() ? "; XDG_CACHE_HOME can name another folder" : "");
}

static void run_build_step(GPtrArray *arguments) {
    GString *messages = NULL;
    if (!run_quietly(arguments, g_environ_unsetenv(g_get_environ(), "MAKEFLAGS"), &messages))
        fail_internally("the build failed; `cortado doctor` may say why\n%s",
                        g_strchomp(messages->str));
}

// With no limit, all that `timeout` does is to end the compilers under make when this process ends.
static void run_make(const char *sources, const char *build, const char *name) {
    GPtrArray *arguments = g_ptr_array_new();
    add_arguments(
        arguments, "timeout", "0", "make", "-s", "-C", sources, g_strconcat("BUILD=", build, NULL),
        g_strdup_printf("-j%u", g_get_num_processors()), g_build_filename(build, name, NULL), NULL);
    run_build_step(arguments);
}

// Builds in a temporary copy of the sources, since make can't cope with every path that they or
// the cache may have. Only the finished file is kept, and it gets its name in one step.
static void build_into_cache(const char *name, const char *path) {
    if (strchr(g_get_tmp_dir(), ' '))
        fail("can't build in %s, whose path has a space; TMPDIR can name another", g_get_tmp_dir());
    const char *copy = g_build_filename(continue_with_scratch_folder(), "sources", NULL);
    GPtrArray *arguments = g_ptr_array_new();
    add_arguments(arguments, "cp", "-R", "--symbolic-link", "--no-preserve=mode", source_folder(),
                  copy, NULL);
    run_build_step(arguments);
    run_make(copy, TEMPORARY_BUILD, name);

    const GString *program = read_file(g_build_filename(copy, TEMPORARY_BUILD, name, NULL));
    GError *error = NULL;
    if (!g_file_set_contents_full(path, program->str, (gssize)program->len,
                                  G_FILE_SET_CONTENTS_CONSISTENT, 0777, &error))
        fail("%s", error->message);
    remove_tree(copy);
}

// Builds share files, so they take turns. Of two runs that want the same, the second finds it done.
static int lock_folder(const char *folder) {
    int lock = open(folder, O_RDONLY | O_CLOEXEC);
    if (lock < 0 || flock(lock, LOCK_EX) != 0) fail("can't lock %s: %s", folder, g_strerror(errno));
    return lock;
}

const char *product_built_on_demand(const char *name, const char *description) {
    if (is_ready(product(name))) return product(name);
    const char *home = is_installed() ? cache_folder() : product(".");
    const char *path = g_build_filename(home, name, NULL);
    if (is_ready(path)) return path;

    require_room_for(path);
    fprintf(stderr, "cortado: building %s, which is kept for next time\n", description);
    int lock = lock_folder(home);
    if (!is_ready(path)) {
        unlink(path);
        if (is_installed())
            build_into_cache(name, path);
        else
            run_make(source_folder(), BUILD_FOLDER, name);
    }
    flock(lock, LOCK_UN);
    close(lock);
    if (!is_ready(path)) fail("can't run %s: %s", path, g_strerror(errno));
    return path;
}
