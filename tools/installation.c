// mk/tools.mk defines BUILD_FOLDER, as make spells it, and SOURCE_FROM_BUILD, the way back.
#include "installation.h"

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <unistd.h>

#include "fail.h"
#include "files.h"
#include "process.h"

static bool exists(const char *path) { return g_file_test(path, G_FILE_TEST_EXISTS); }

// The folder that holds bin/PROGRAM, once links are followed.
static const char *home_of(const char *program) {
    g_autofree char *file = realpath(program, NULL);
    return file ? g_canonicalize_filename("../..", file) : NULL;
}

const char *product(const char *name) {
    const char *build = home_of("/proc/self/exe");
    if (!build) fail_internally("can't find my own file: %s", g_strerror(errno));
    return g_canonicalize_filename(name, build);
}

// tools/install.sh writes this checksum of the installed programs and sources.
static const char *fingerprint_file(void) { return product("fingerprint"); }

bool is_installed(void) { return exists(fingerprint_file()); }

const char *source_folder(void) {
    return product(is_installed() ? "../../share/cortado" : SOURCE_FROM_BUILD);
}

const char *required_product(const char *name) {
    const char *path = product(name);
    if (exists(path)) return path;
    if (is_installed()) fail("%s is missing; install Cortado again", path);
    fail("%s is missing; run `make` in %s", path, source_folder());
}

static GString *read_file(const char *path) {
    char *bytes = NULL;
    gsize length = 0;
    GError *error = NULL;
    if (!g_file_get_contents(path, &bytes, &length, &error)) fail("%s", error->message);
    return g_string_new_len(bytes, (gssize)length);
}

// Each installation has a folder of its own, so that an upgrade finds nothing stale.
static const char *cached_product(const char *name) {
    const char *fingerprint = g_strchomp(read_file(fingerprint_file())->str);
    const char *cache = g_build_filename(g_get_user_cache_dir(), "cortado", fingerprint, NULL);
    if (g_mkdir_with_parents(cache, 0777) != 0)
        fail("can't make the folder %s: %s; XDG_CACHE_HOME can name another", cache,
             g_strerror(errno));
    return g_canonicalize_filename(g_build_filename(cache, name, NULL), NULL);
}

static void run_build_step(GPtrArray *arguments) {
    GString *messages = NULL;
    if (!run_quietly(arguments, g_environ_unsetenv(g_get_environ(), "MAKEFLAGS"), &messages))
        fail_internally("the build failed; `cortado doctor` may say why\n%s",
                        g_strchomp(messages->str));
}

static void run_make(const char *sources, const char *build, const char *name) {
    GPtrArray *arguments = g_ptr_array_new();
    add_arguments(arguments, "make", "-s", "-C", sources, g_strconcat("BUILD=", build, NULL),
                  g_strdup_printf("-j%u", g_get_num_processors()),
                  g_build_filename(build, name, NULL), NULL);
    run_build_step(arguments);
}

// Builds in a temporary copy of the sources, since make can't cope with every path that they or
// the cache may have. Only the finished file is kept, and it gets its name in one step.
static void build_into_cache(const char *name, const char *path) {
    const char *copy = g_build_filename(continue_with_scratch_folder(), "sources", NULL);
    GPtrArray *arguments = g_ptr_array_new();
    add_arguments(arguments, "cp", "-R", "--symbolic-link", "--no-preserve=mode", source_folder(),
                  copy, NULL);
    run_build_step(arguments);
    run_make(copy, "first-use", name);

    const GString *program = read_file(g_build_filename(copy, "first-use", name, NULL));
    GError *error = NULL;
    if (!g_file_set_contents_full(path, program->str, (gssize)program->len,
                                  G_FILE_SET_CONTENTS_CONSISTENT, 0777, &error))
        fail("%s", error->message);
    remove_tree(copy);
}

const char *product_built_on_demand(const char *name, const char *description) {
    if (exists(product(name))) return product(name);
    const char *path = is_installed() ? cached_product(name) : product(name);
    if (exists(path)) return path;

    fprintf(stderr, "cortado: building %s, which is kept for next time\n", description);
    // Of two runs that start at once, one builds while the other waits here.
    const char *folder = make_folder(g_path_get_dirname(path));
    int lock = open(folder, O_RDONLY | O_CLOEXEC);
    if (lock < 0 || flock(lock, LOCK_EX) != 0) fail("can't lock %s: %s", folder, g_strerror(errno));
    if (!is_installed())
        run_make(source_folder(), BUILD_FOLDER, name);
    else if (!exists(path))
        build_into_cache(name, path);
    flock(lock, LOCK_UN);
    close(lock);
    return path;
}

static bool is_jdk_17(const char *home) {
    if (!home) return false;
    g_autofree char *release_file = g_build_filename(home, "release", NULL);
    g_autofree char *javac = g_build_filename(home, "bin", "javac", NULL);
    g_autofree char *release = NULL;
    return g_file_test(javac, G_FILE_TEST_IS_EXECUTABLE) &&
           g_file_get_contents(release_file, &release, NULL, NULL) &&
           g_regex_match_simple("^JAVA_VERSION=\"17\\b", release, G_REGEX_MULTILINE, 0);
}

const char *find_jdk(void) {
    if (is_jdk_17(g_getenv("JAVA_HOME"))) return g_getenv("JAVA_HOME");

    g_autofree char *javac = g_find_program_in_path("javac");
    if (javac && is_jdk_17(home_of(javac))) return home_of(javac);

    glob_t installed = {0};
    glob("/usr/lib/jvm/*", 0, NULL, &installed);
    for (size_t i = 0; i < installed.gl_pathc; i++)
        if (is_jdk_17(installed.gl_pathv[i])) return installed.gl_pathv[i];

    fail("found no JDK 17 in JAVA_HOME, on PATH or in /usr/lib/jvm, and no other version will do; "
         "install openjdk-17-jdk-headless");
}

void find_installed_parts(struct link_options *link) {
    link->jdk_home = find_jdk();
    link->runtime_classes = required_product("runtime");
    link->firmware = required_product("firmware/firmware.elf");
}
