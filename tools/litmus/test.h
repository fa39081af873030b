// A litmus test, from the choice of its file to its table.
#ifndef CORTADO_LITMUS_TEST_H
#define CORTADO_LITMUS_TEST_H

#include "simulations.h"

enum { MOST_RESULTS = 4 }; // r1 to r4

enum level { LEVEL_PLAIN, LEVEL_OPTIMIZED, LEVELS };

// From the mildest to the gravest.
enum grade { GRADE_ACCEPTABLE, GRADE_INTERESTING, GRADE_FORBIDDEN, GRADE_UNDECLARED };

extern const char *const LEVEL_NAMES[LEVELS];
extern const char *const GRADE_NAMES[];

struct declaration {
    enum grade grade;
    const char *pattern;
    const char *meaning;
    GRegex *outcomes; // those that fit the pattern
};

struct outcome {
    uint64_t rounds[LEVELS];
};

struct test {
    const char *path;
    const char *name;
    const char *class_name; // with its package
    unsigned results;       // how many an outcome lists
    GPtrArray *declarations;
    GTree *outcomes; // from text such as "1, 0" to struct outcome
    const char *failure;
    unsigned cores_needed; // 0 unless there were too few
};

// selection.c. Each word is a file, a folder, or the start of the names of Cortado's own tests.
GPtrArray *select_tests(GPtrArray *words);

// results.c. Adds what a simulation reported to the tests.
void read_results(const struct simulation *simulation, enum level level, GPtrArray *tests);

// table.c. Gives whether the test passed.
bool print_test(const struct test *test, const bool has_level[LEVELS]);

#endif
