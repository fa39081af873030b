// One javac compiles all tests, and each level has one image of them all.
#include "litmus.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "fail.h"
#include "installation.h"
#include "javac.h"
#include "test.h"

// The split does not depend on the host, so that a seed gives the same counts everywhere.
enum { TESTS_PER_SIMULATION = 20 };

#define MAIN_CLASS "LitmusMain"

// With no reflection, a test can be made only by code that names it.
static char *write_main_class(GPtrArray *tests, const char *scratch) {
    g_autoptr(GString) text =
        g_string_new("public class " MAIN_CLASS " extends litmus.Runner {\n"
                     "    public static void main(String[] args) {\n"
                     "        new " MAIN_CLASS "().run(args);\n"
                     "    }\n"
                     "    protected litmus.LitmusTest create(int test) throws Exception {\n"
                     "        switch (test) {\n");
    for (unsigned i = 0; i < tests->len; i++)
        g_string_append_printf(text, "        case %u: return new %s();\n", i,
                               ((struct test *)tests->pdata[i])->class_name);
    g_string_append(text, "        default: return null;\n        }\n    }\n}\n");

    char *path = g_build_filename(scratch, MAIN_CLASS ".java", NULL);
    GError *error = NULL;
    if (!g_file_set_contents(path, text->str, -1, &error)) fail("%s", error->message);
    return path;
}

static void compile_tests(GPtrArray *tests, struct link_options *link, const char *scratch) {
    GPtrArray *sources = g_ptr_array_new();
    for (unsigned i = 0; i < tests->len; i++)
        g_ptr_array_add(sources, (char *)((struct test *)tests->pdata[i])->path);
    g_ptr_array_add(sources, write_main_class(tests, scratch));
    g_ptr_array_add(link->class_path, (char *)required_product("litmus"));
    link->main_class = MAIN_CLASS;
    find_installed_parts(link);
    compile_sources(sources, link, scratch);
}

// The linker is made to run once in a process.
static const char *link_level(struct link_options link, enum level level, const char *scratch) {
    link.optimize = level == LEVEL_OPTIMIZED;
    link.output = g_strdup_printf("%s/litmus%s.elf", scratch, LEVEL_NAMES[level]);
    pid_t child = fork();
    if (child < 0) fail_internally("can't fork: %s", g_strerror(errno));
    if (child == 0) {
        write_image(build_program(&link), &link);
        exit(EXIT_SUCCESS);
    }
    int status = 0;
    waitpid(child, &status, 0);
    if (!WIFEXITED(status)) fail_internally("the linker: %s", g_strsignal(WTERMSIG(status)));
    if (status != 0) exit(WEXITSTATUS(status));
    return link.output;
}

static GPtrArray *plan_level(const struct command_line *options, const char *image,
                             unsigned tests) {
    GPtrArray *simulations = g_ptr_array_new();
    for (unsigned i = 0; i < MAX(options->seeds, 1U); i++) {
        uint64_t seed = options->seed + i;
        for (unsigned first = 0; first < tests; first += TESTS_PER_SIMULATION) {
            g_autofree char *words =
                g_strdup_printf("%u %u %u %u", options->rounds, (unsigned)(seed % INT32_MAX), first,
                                MIN(first + TESTS_PER_SIMULATION, tests));
            g_ptr_array_add(simulations,
                            plan_simulation(options, image, seed, g_strsplit(words, " ", -1)));
        }
    }
    return simulations;
}

static int print_tests(GPtrArray *tests, const bool has_level[LEVELS]) {
    unsigned passed = 0;
    unsigned failed = 0;
    for (unsigned i = 0; i < tests->len; i++) {
        const struct test *test = tests->pdata[i];
        if (test->cores_needed)
            printf("skipped %s: it needs --cores %u\n\n", test->name, test->cores_needed);
        else if (print_test(test, has_level))
            passed++;
        else
            failed++;
    }
    if (passed + failed == 0) fail("there are too few cores for any of these tests");
    printf("%u passed, %u failed, %u skipped\n", passed, failed, tests->len - passed - failed);
    return failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

int run_litmus(struct command_line *options, const char *scratch) {
    GPtrArray *tests = select_tests(options->inputs);
    compile_tests(tests, &options->link, scratch);

    bool has_level[LEVELS] = {[LEVEL_PLAIN] = !options->has_level || !options->link.optimize,
                              [LEVEL_OPTIMIZED] = options->link.optimize};
    GPtrArray *planned[LEVELS] = {0};
    g_autoptr(GPtrArray) all = g_ptr_array_new();
    for (enum level level = 0; level < LEVELS; level++) {
        if (!has_level[level]) continue;
        planned[level] = plan_level(options, link_level(options->link, level, scratch), tests->len);
        g_ptr_array_extend(all, planned[level], NULL, NULL);
    }
    fprintf(stderr, "cortado: running %u litmus %s\n", tests->len,
            tests->len > 1 ? "tests" : "test");
    run_simulations(all, false);

    for (enum level level = 0; level < LEVELS; level++)
        for (unsigned i = 0; has_level[level] && i < planned[level]->len; i++)
            read_results(planned[level]->pdata[i], level, tests);
    return print_tests(tests, has_level);
}
