// generate GRAMMAR SEED: prints the Java program Random<SEED>. The same seed gives the same
// program.
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "fail.h"
#include "grammar.h"

enum binding { BINDING_PERMISSION, BINDING_READ_ONLY, BINDING_ASSIGNABLE };

struct variable {
    const char *type, *name;
    enum binding binding;
};

// A use of a symbol or a directive in a rule: $name, $name(argument) or $name*least-most.
struct reference {
    const char *name, *argument;
    int least, most;
    const char *end;
};

static GHashTable *grammar;
static GRand *generator;
static unsigned seed;
static GString *program;
static GArray *scope; // struct variable
static unsigned names_made;
static int depth_left[GROWTH_KINDS];

static int random_between(int least, int most) {
    return g_rand_int_range(generator, least, most + 1);
}

static const char *take_name(const char **text) {
    const char *start = *text;
    while (g_ascii_isalpha(**text) || **text == '_') ++*text;
    g_autofree char *name = g_strndup(start, *text - start);
    return g_intern_string(name);
}

static struct reference parse_reference(const char *dollar) {
    struct reference reference = {.least = 1, .most = 1, .end = dollar + 1};
    reference.name = take_name(&reference.end);
    char *rest = NULL;
    if (*reference.end == '(' && !g_hash_table_contains(grammar, reference.name)) {
        reference.end++;
        reference.argument = take_name(&reference.end);
        reference.end++;
    } else if (*reference.end == '*') {
        reference.least = reference.most = (int)strtol(reference.end + 1, &rest, 10);
        if (*rest == '-') reference.most = (int)strtol(rest + 1, &rest, 10);
        reference.end = rest;
    }
    return reference;
}

static bool asks_for_variable(const struct reference *reference) {
    return g_strv_contains((const char *[]){"read", "write", "needs", NULL}, reference->name);
}

// The names in scope that suit $read(type), $write(type) or $needs(type).
static GPtrArray *candidates(const struct reference *reference) {
    GPtrArray *names = g_ptr_array_new();
    bool is_write = g_str_equal(reference->name, "write");
    for (unsigned i = 0; i < scope->len; i++) {
        struct variable *variable = &g_array_index(scope, struct variable, i);
        if (variable->type == reference->argument &&
            (!is_write || variable->binding == BINDING_ASSIGNABLE))
            g_ptr_array_add(names, (char *)variable->name);
    }
    return names;
}

static bool applies(const struct rule *rule) {
    if (rule->weight == 0 || depth_left[rule->growth] == 0) return false;
    for (const char *dollar = rule->text; (dollar = strchr(dollar, '$')); dollar++) {
        struct reference reference = parse_reference(dollar);
        if (!asks_for_variable(&reference)) continue;
        g_autoptr(GPtrArray) names = candidates(&reference);
        if (names->len == 0) return false;
    }
    return true;
}

static const struct rule *choose_rule(const char *symbol) {
    GArray *rules = g_hash_table_lookup(grammar, symbol);
    const struct rule *chosen = NULL;
    int total_weight = 0;
    for (unsigned i = 0; rules && i < rules->len; i++) {
        const struct rule *rule = &g_array_index(rules, struct rule, i);
        if (!applies(rule)) continue;
        total_weight += (int)rule->weight;
        if (random_between(1, total_weight) <= (int)rule->weight) chosen = rule;
    }
    if (!chosen) fail("no rule of $%s applies", symbol);
    return chosen;
}

static void bind(const char *type, const char *name, enum binding binding) {
    g_array_append_vals(scope, &(struct variable){type, name, binding}, 1);
}

static void call_on_every_variable(const char *method) {
    for (unsigned i = 0; i < scope->len; i++) {
        struct variable *variable = &g_array_index(scope, struct variable, i);
        if (variable->binding != BINDING_PERMISSION)
            g_string_append_printf(program, "%s(%s);", method, variable->name);
    }
}

static void expand(const char *symbol);

static void follow(const struct reference *reference, const char *own_name) {
    const char *name = reference->name;
    if (g_str_equal(name, "bind")) {
        bind(reference->argument, own_name, BINDING_ASSIGNABLE);
    } else if (g_str_equal(name, "show")) {
        bind(reference->argument, own_name, BINDING_READ_ONLY);
    } else if (g_str_equal(name, "allow")) {
        bind(reference->argument, own_name, BINDING_PERMISSION);
    } else if (g_str_equal(name, "read") || g_str_equal(name, "write")) {
        g_autoptr(GPtrArray) names = candidates(reference);
        g_string_append(program, names->pdata[random_between(0, (int)names->len - 1)]);
    } else if (g_str_equal(name, "every")) {
        call_on_every_variable(reference->argument);
    } else if (g_str_equal(name, "seed")) {
        g_string_append_printf(program, "%u", seed);
    } else if (!g_str_equal(name, "needs")) {
        for (int n = random_between(reference->least, reference->most); n > 0; n--) expand(name);
    }
}

static void expand(const char *symbol) {
    const struct rule *rule = choose_rule(symbol);
    const char *own_name = strchr(rule->text, '#') ? g_strdup_printf("v%u", names_made++) : "";
    unsigned outer_scope = scope->len;
    depth_left[rule->growth]--;
    for (const char *next = rule->text; *next;) {
        if (*next == '$') {
            struct reference reference = parse_reference(next);
            follow(&reference, own_name);
            next = reference.end;
        } else if (*next++ == '#') {
            g_string_append(program, own_name);
        } else {
            g_string_append_c(program, next[-1]);
        }
    }
    depth_left[rule->growth]++;
    if (strchr(rule->text, '{')) g_array_set_size(scope, outer_scope);
}

// Each program leaves some rules out and favours others, which reaches corners that an even mix
// would not.
static void choose_character(void) {
    static const unsigned FACTORS[] = {0, 1, 1, 1, 4};
    g_autoptr(GList) symbols = g_list_sort(g_hash_table_get_keys(grammar), (GCompareFunc)strcmp);
    for (GList *symbol = symbols; symbol; symbol = symbol->next) {
        GArray *rules = g_hash_table_lookup(grammar, symbol->data);
        for (unsigned i = 0; i < rules->len; i++) {
            struct rule *rule = &g_array_index(rules, struct rule, i);
            if (rule->growth != GROWS_NOTHING)
                rule->weight *= FACTORS[random_between(0, G_N_ELEMENTS(FACTORS) - 1)];
        }
    }
    depth_left[GROWS_NOTHING] = G_MAXINT;
    depth_left[GROWS_EXPRESSION] = random_between(1, 3);
    depth_left[GROWS_STATEMENT] = random_between(1, 3);
}

// One statement to a line, so that a failing program can be cut down by deleting lines.
static void print_indented(const char *text) {
    int braces = 0;
    int parentheses = 0;
    bool at_line_start = true;
    for (const char *next = text; *next; next++) {
        if (at_line_start && *next == ' ') continue;
        braces -= *next == '}';
        if (at_line_start) printf("%*s", 4 * braces, "");
        braces += *next == '{';
        parentheses += (*next == '(') - (*next == ')');
        at_line_start = parentheses == 0 && strchr("{;}", *next);
        printf("%c%s", *next, at_line_start ? "\n" : "");
    }
}

int main(int argc, char **argv) {
    if (argc != 3) fail("usage: generate GRAMMAR SEED");
    grammar = read_grammar(argv[1]);
    seed = strtoul(argv[2], NULL, 10);
    generator = g_rand_new_with_seed(seed);
    program = g_string_new("");
    scope = g_array_new(FALSE, FALSE, sizeof(struct variable));
    choose_character();
    expand("program");
    print_indented(program->str);
    return EXIT_SUCCESS;
}
