#include "javac.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "fail.h"
#include "files.h"
#include "installation.h"
#include "process.h"
#include "source_tree.h"

// javac can't name a path that holds a colon or is not UTF-8, but it can follow a link to one.
static char *nameable_path(char *path, const char *scratch) {
    static unsigned links;
    char *target = g_canonicalize_filename(path, NULL);
    if (!strchr(target, ':') && g_utf8_validate(target, -1, NULL)) return target;
    char *link = g_strdup_printf("%s/link-%u", scratch, links++);
    if (symlink(target, link) != 0) fail("can't make %s: %s", link, g_strerror(errno));
    return link;
}

static char *search_path(const char *first, GPtrArray *others, const char *scratch) {
    GString *text = g_string_new(nameable_path((char *)first, scratch));
    for (unsigned i = 0; i < others->len; i++)
        g_string_append_printf(text, ":%s", nameable_path(others->pdata[i], scratch));
    return g_string_free(text, FALSE);
}

// javac runs for well under a second, so its own start matters more than its speed.
static GPtrArray *quickly_starting_javac(const char *jdk_home, const char *scratch) {
    const char *archive = nameable_path((char *)product("javac.jsa"), scratch);
    GPtrArray *arguments = g_ptr_array_new();
    add_arguments(arguments, g_build_filename(jdk_home, "bin", "javac", NULL),
                  "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-J-XX:-UsePerfData",
                  "-J-Xshare:auto", "-J-Xlog:disable",
                  g_strconcat("-J-XX:SharedArchiveFile=", archive, NULL), "-proc:none", NULL);
    return arguments;
}

static void run_javac(const struct source_tree *tree, const struct link_options *link,
                      const char *classes, const char *scratch) {
    GPtrArray *arguments = quickly_starting_javac(link->jdk_home, scratch);
    add_arguments(arguments, "-g", "-encoding", "UTF-8", "-nowarn", "-Xprefer:source", "-d",
                  classes, "-sourcepath", search_path(tree->folder, tree->package_roots, scratch),
                  "-cp", search_path(link->runtime_classes, link->class_path, scratch), NULL);
    g_ptr_array_extend(arguments, tree->inputs, NULL, NULL);

    // Java 17 decodes file names by the locale, and under LANG=C it can open only ASCII ones.
    char **environment = g_environ_setenv(g_get_environ(), "LC_ALL", "C.UTF-8", TRUE);
    GString *messages = NULL;
    if (run_quietly(arguments, environment, &messages)) return;
    if (messages->len == 0) fail_internally("javac failed without a message");
    restore_paths(tree, messages);
    fputs(messages->str, stderr);
    exit(EXIT_BAD_INPUT);
}

void compile_sources(GPtrArray *sources, struct link_options *link, const char *scratch) {
    struct source_tree tree = copy_sources(sources, g_build_filename(scratch, "sources", NULL));
    char *classes = g_build_filename(scratch, "classes", NULL);
    g_ptr_array_extend(link->class_path, tree.package_roots, NULL, NULL);
    run_javac(&tree, link, make_folder(classes), scratch);
    link->source_folder = tree.folder;

    // Siblings are only on the class path, so that their main methods are no rivals to the input's.
    g_ptr_array_insert(link->class_path, 0, classes);
    GPtrArray *compiled = find_files(classes, ".class", WHOLE_TREE);
    for (unsigned i = 0; i < compiled->len; i++) {
        char *file = compiled->pdata[i];
        if (!is_from_sibling(&tree, file + strlen(classes) + 1))
            g_ptr_array_add(link->class_files, file);
    }
}
