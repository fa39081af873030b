// mk/tools.mk defines SOURCE_FROM_BUILD, the way back from a clone's build folder.
#include "installation.h"

#include <errno.h>
#include <glob.h>
#include <stdlib.h>

#include "fail.h"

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

bool is_installed(void) { return g_file_test(product(FINGERPRINT_FILE), G_FILE_TEST_EXISTS); }

const char *source_folder(void) {
    return product(is_installed() ? "../../share/cortado" : SOURCE_FROM_BUILD);
}

const char *required_product(const char *name) {
    const char *path = product(name);
    if (g_file_test(path, G_FILE_TEST_EXISTS)) return path;
    if (is_installed()) fail("%s is missing; install Cortado again", path);
    fail("%s is missing; run `make` in %s", path, source_folder());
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
