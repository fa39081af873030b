// Reads the lines that litmus/harness/Report.java prints.
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "fail.h"
#include "test.h"

static const char MARK[] = "@litmus\t";

const char *const LEVEL_NAMES[] = {"-O0", "-O2"};
const char *const GRADE_NAMES[] = {"acceptable", "interesting", "forbidden", "undeclared"};

// From "1, 0|2" to "^(1), (0|2)$".
static GRegex *compile_pattern(struct test *test, const char *pattern) {
    if (!g_regex_match_simple("^(\\s*(0|-?[1-9]\\d*)\\s*)([,|](?1))*$", pattern, 0, 0))
        fail("%s: the outcome \"%s\" is not a list of numbers such as \"1, 0|2\"", test->path,
             pattern);
    g_auto(GStrv) results = g_strsplit(pattern, ",", -1);
    unsigned count = g_strv_length(results);
    if (count > MOST_RESULTS)
        fail("%s: the outcome \"%s\" lists more than r1 to r4", test->path, pattern);
    if (test->results != 0 && test->results != count)
        fail("%s: the outcome \"%s\" lists %u of the results, but the one before it lists %u",
             test->path, pattern, count, test->results);
    test->results = count;
    g_autofree char *groups = g_strjoinv("),\\ (", results);
    g_autofree char *whole = g_strdup_printf("^(%s)$", groups);
    return g_regex_new(whole, G_REGEX_EXTENDED, 0, NULL);
}

// Every simulation repeats a test's declarations.
static void declare(struct test *test, enum grade grade, char **fields) {
    for (unsigned i = 0; i < test->declarations->len; i++) {
        const struct declaration *known = test->declarations->pdata[i];
        if (known->grade == grade && g_str_equal(known->pattern, fields[0])) return;
    }
    struct declaration declaration = {.grade = grade,
                                      .pattern = g_strdup(fields[0]),
                                      .meaning = g_strdup(fields[1] ? fields[1] : ""),
                                      .outcomes = compile_pattern(test, fields[0])};
    g_ptr_array_add(test->declarations, g_memdup2(&declaration, sizeof declaration));
}

// The fields are the rounds and then r1 to r4. A result that no pattern lists shows if it was set.
static void count(struct test *test, enum level level, char **fields) {
    if (test->declarations->len == 0) fail("%s: outcomes() declares none", test->path);
    unsigned last = MOST_RESULTS;
    while (last > test->results && g_str_equal(fields[last], "0")) last--;
    GString *text = g_string_new(fields[1]);
    for (unsigned i = 2; i <= last; i++) g_string_append_printf(text, ", %s", fields[i]);

    struct outcome *outcome = g_tree_lookup(test->outcomes, text->str);
    if (!outcome) {
        outcome = g_new0(struct outcome, 1);
        g_tree_insert(test->outcomes, g_strdup(text->str), outcome);
    }
    outcome->rounds[level] += g_ascii_strtoull(fields[0], NULL, 10);
    g_string_free(text, TRUE);
}

static void read_fact(struct test *test, enum level level, const char *kind, char **fields) {
    for (enum grade grade = GRADE_ACCEPTABLE; grade < GRADE_UNDECLARED; grade++)
        if (g_str_equal(kind, GRADE_NAMES[grade])) declare(test, grade, fields);
    if (g_str_equal(kind, "count") && g_strv_length(fields) > MOST_RESULTS)
        count(test, level, fields);
    if (g_str_equal(kind, "cores")) test->cores_needed = g_ascii_strtoull(fields[0], NULL, 10);
    if (g_str_equal(kind, "failure") && !test->failure)
        test->failure = g_strdup_printf("at %s %s", LEVEL_NAMES[level], fields[0]);
}

static _Noreturn void give_up(const struct simulation *simulation, enum level level,
                              const struct test *test) {
    int code = simulation->exit_code;
    fprintf(stderr, "cortado: the simulation at %s with seed %" PRIu64 " broke off in %s\n",
            LEVEL_NAMES[level], simulation->seed, test ? test->name : "start-up");
    exit(code == EXIT_STUCK || code == EXIT_OWN_FAULT ? code : EXIT_BAD_INPUT);
}

void read_results(const struct simulation *simulation, enum level level, GPtrArray *tests) {
    size_t length = 0;
    const char *output = g_bytes_get_data(simulation->output, &length);
    g_autofree char *text = g_utf8_make_valid(length ? output : "", (gssize)length);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    struct test *test = NULL;
    bool has_ended = false;
    for (char **line = lines; *line; line++) {
        if (!g_str_has_prefix(*line, MARK)) {
            if (**line) fprintf(stderr, "%s\n", *line); // a test's own
            continue;
        }
        g_auto(GStrv) fields = g_strsplit(*line + strlen(MARK), "\t", -1);
        if (g_strv_length(fields) < 2) continue;
        if (g_str_equal(fields[0], "end"))
            has_ended = true;
        else if (g_str_equal(fields[0], "test"))
            test = tests->pdata[g_ascii_strtoull(fields[1], NULL, 10) % tests->len];
        else if (test)
            read_fact(test, level, fields[0], fields + 1);
    }
    write_bytes(simulation->errors, stderr);
    if (!has_ended || simulation->exit_code != EXIT_SUCCESS) give_up(simulation, level, test);
}
