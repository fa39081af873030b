// Finds the tests that the command line names.
#include <string.h>

#include "fail.h"
#include "files.h"
#include "installation.h"
#include "source_tree.h"
#include "test.h"

static int compare_outcomes(const void *left, const void *right) { return strcmp(left, right); }

// Gives NULL if the file declares no test.
static struct test *read_test(const char *path) {
    g_autofree char *text = NULL;
    GError *error = NULL;
    if (!g_file_get_contents(path, &text, NULL, &error)) fail("%s", error->message);
    // Comments come first among the choices, so that a declaration inside one is passed over.
    g_autoptr(GRegex) declaration =
        g_regex_new("(?://[^\\r\\n]*+|/\\*.*?\\*/)(*SKIP)(*FAIL)|\\bclass\\s+(\\S+)\\s+extends\\s+"
                    "(?:litmus\\.)?(?:OneActor|(?:Two|Three|Four)Actors)\\b",
                    G_REGEX_DOTALL | G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(declaration, text, 0, &match)) return NULL;

    struct test *test = g_new0(struct test, 1);
    test->path = path;
    test->name = g_match_info_fetch(match, 1);
    test->class_name = g_strdelimit(g_build_filename(package_of(text), test->name, NULL), "/", '.');
    test->declarations = g_ptr_array_new();
    test->outcomes = g_tree_new(compare_outcomes);
    if (g_match_info_next(match, NULL))
        fail("%s holds several tests; give each its own file", path);
    return test;
}

static void add_test(GPtrArray *tests, struct test *test) {
    for (unsigned i = 0; i < tests->len; i++) {
        const struct test *other = tests->pdata[i];
        if (!g_str_equal(other->class_name, test->class_name)) continue;
        if (g_str_equal(other->path, test->path)) return;
        fail("%s and %s are the same class; give one of them", other->path, test->path);
    }
    g_ptr_array_add(tests, test);
}

// Gives whether there was any such test.
static bool add_folder(GPtrArray *tests, const char *folder, const char *prefix) {
    g_autoptr(GPtrArray) paths = find_files(folder, ".java", WHOLE_TREE);
    bool has_test = false;
    for (unsigned i = 0; i < paths->len; i++) {
        struct test *test = read_test(g_strdup(paths->pdata[i]));
        if (!test || !g_str_has_prefix(test->name, prefix)) continue;
        add_test(tests, test);
        has_test = true;
    }
    return has_test;
}

static void add_word(GPtrArray *tests, const char *word, const char *own_folder) {
    if (g_file_test(word, G_FILE_TEST_IS_DIR)) {
        if (!add_folder(tests, word, "")) fail("%s holds no litmus test", word);
    } else if (g_str_has_suffix(word, ".java")) {
        struct test *test = read_test(word);
        if (!test)
            fail("%s is not a litmus test: no class in it extends OneActor, TwoActors, ThreeActors "
                 "or FourActors; docs/memory-model.md shows how to write one",
                 word);
        add_test(tests, test);
    } else if (!add_folder(tests, own_folder, word)) {
        fail("%s is no .java file or folder, and no test in %s starts with that", word, own_folder);
    }
}

GPtrArray *select_tests(GPtrArray *words) {
    g_autofree char *own_folder = g_build_filename(source_folder(), "litmus", "tests", NULL);
    GPtrArray *tests = g_ptr_array_new();
    if (words->len == 0) add_word(tests, own_folder, own_folder);
    for (unsigned i = 0; i < words->len; i++) add_word(tests, words->pdata[i], own_folder);
    return tests;
}
