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

const char *source_folder(void) { return product(SOURCE_FROM_BUILD); }

const char *required_product(const char *name) {
    const char *path = product(name);
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        fail("%s is missing; run `make` in %s", path, source_folder());
    return path;
}

static void run_make(const char *name) {
    GPtrArray *arguments = g_ptr_array_new();
    add_arguments(arguments, "make", "-s", "-C", source_folder(), "BUILD=" BUILD_FOLDER,
                  g_strdup_printf("-j%u", g_get_num_processors()),
                  g_build_filename(BUILD_FOLDER, name, NULL), NULL);
    GString *messages = NULL;
    if (!run_quietly(arguments, g_environ_unsetenv(g_get_environ(), "MAKEFLAGS"), &messages))
        fail_internally("make failed; `cortado doctor` may say why\n%s", g_strchomp(messages->str));
}

const char *product_built_on_demand(const char *name, const char *description) {
    const char *path = product(name);
    // Even looking takes the lock, so that nobody starts a file that is still being written.
    const char *folder = make_folder(g_path_get_dirname(path));
    int lock = open(folder, O_RDONLY | O_CLOEXEC);
    if (lock < 0 || flock(lock, LOCK_EX) != 0) fail("can't lock %s: %s", folder, g_strerror(errno));
    if (!g_file_test(path, G_FILE_TEST_EXISTS)) {
        fprintf(stderr, "cortado: building %s, which is kept for next time\n", description);
        run_make(name);
    }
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
