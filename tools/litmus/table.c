// Grades a test's outcomes and prints them.
#include <inttypes.h>
#include <string.h>

#include "test.h"

static const struct declaration UNDECLARED = {.grade = GRADE_UNDECLARED, .meaning = ""};

struct row {
    const char *text;
    const struct outcome *outcome;
    const struct declaration *declaration;
};

static const struct declaration *gravest_fit(const struct test *test, const char *text) {
    const struct declaration *gravest = NULL;
    for (unsigned i = 0; i < test->declarations->len; i++) {
        const struct declaration *each = test->declarations->pdata[i];
        if (g_regex_match(each->outcomes, text, 0, NULL) &&
            (!gravest || each->grade > gravest->grade))
            gravest = each;
    }
    return gravest ? gravest : &UNDECLARED;
}

static bool has_row(GArray *rows, const struct declaration *declaration) {
    for (unsigned i = 0; i < rows->len; i++)
        if (g_array_index(rows, struct row, i).declaration == declaration) return true;
    return false;
}

// A row for each outcome that was seen, and then for each declaration that had none.
static GArray *make_rows(const struct test *test) {
    static const struct outcome NEVER;
    GArray *rows = g_array_new(FALSE, FALSE, sizeof(struct row));
    for (GTreeNode *node = g_tree_node_first(test->outcomes); node; node = g_tree_node_next(node)) {
        const char *text = g_tree_node_key(node);
        struct row row = {text, g_tree_node_value(node), gravest_fit(test, text)};
        g_array_append_val(rows, row);
    }
    for (unsigned i = 0; i < test->declarations->len; i++) {
        const struct declaration *declaration = test->declarations->pdata[i];
        struct row row = {declaration->pattern, &NEVER, declaration};
        if (!has_row(rows, declaration)) g_array_append_val(rows, row);
    }
    return rows;
}

static const char *find_failure(const struct test *test) {
    for (GTreeNode *node = g_tree_node_first(test->outcomes); node; node = g_tree_node_next(node)) {
        const char *text = g_tree_node_key(node);
        enum grade grade = gravest_fit(test, text)->grade;
        if (grade >= GRADE_FORBIDDEN)
            return g_strdup_printf("the outcome %s is %s", text, GRADE_NAMES[grade]);
    }
    if (!test->failure && g_tree_nnodes(test->outcomes) == 0) return "it ran no round";
    return test->failure;
}

static void print_rows(GArray *rows, const bool has_level[LEVELS]) {
    int width = (int)strlen("Outcome");
    for (unsigned i = 0; i < rows->len; i++)
        width = MAX(width, (int)strlen(g_array_index(rows, struct row, i).text));

    printf("  %*s", width, "Outcome");
    for (enum level level = 0; level < LEVELS; level++)
        if (has_level[level]) printf("  %8s", LEVEL_NAMES[level]);
    printf("  %-11s  Meaning\n", "Grade");
    for (unsigned i = 0; i < rows->len; i++) {
        const struct row *row = &g_array_index(rows, struct row, i);
        printf("  %*s", width, row->text);
        for (enum level level = 0; level < LEVELS; level++)
            if (has_level[level]) printf("  %8" PRIu64, row->outcome->rounds[level]);
        printf("  %-11s  %s\n", GRADE_NAMES[row->declaration->grade], row->declaration->meaning);
    }
}

bool print_test(const struct test *test, const bool has_level[LEVELS]) {
    const char *failure = find_failure(test);
    if (failure)
        printf("FAIL %s: %s\n", test->name, failure);
    else
        printf("ok %s\n", test->name);
    g_autoptr(GArray) rows = make_rows(test);
    print_rows(rows, has_level);
    putchar('\n');
    return !failure;
}
