#include "grammar.h"

#include <stdlib.h>
#include <string.h>

#include "fail.h"

static char *with_type(const char *text, const char *type) {
    GString *result = g_string_new(text);
    g_string_replace(result, "@", type, 0);
    return g_string_free(result, FALSE);
}

static void add_rules(GArray *rules, char *line) {
    static const char WORDS[] = "words ";
    if (g_str_has_prefix(line, WORDS)) {
        for (char **word = g_strsplit(line + strlen(WORDS), " ", -1); *word; word++)
            g_array_append_vals(rules, &(struct rule){1, GROWS_NOTHING, *word}, 1);
        return;
    }
    char *rest = NULL;
    struct rule rule = {.weight = strtoul(line, &rest, 10)};
    if (rest == line) fail("this rule has no weight: %s", line);
    if (*rest == 'e') rule.growth = GROWS_EXPRESSION;
    if (*rest == 's') rule.growth = GROWS_STATEMENT;
    rule.text = g_strchug(rest + strcspn(rest, " "));
    g_array_append_val(rules, rule);
}

static GArray *rules_of(GHashTable *grammar, char *symbol) {
    if (!g_hash_table_contains(grammar, symbol))
        g_hash_table_insert(grammar, symbol, g_array_new(FALSE, FALSE, sizeof(struct rule)));
    return g_hash_table_lookup(grammar, symbol);
}

// A heading is split into its symbol and the types for which the rules below it are repeated.
static void add_line(GHashTable *grammar, char **heading, const char *line) {
    if (!heading[1]) add_rules(rules_of(grammar, heading[0]), g_strdup(line));
    for (char **type = heading + 1; *type; type++)
        add_rules(rules_of(grammar, with_type(heading[0], *type)), with_type(line, *type));
}

GHashTable *read_grammar(const char *path) {
    char *text = NULL;
    GError *error = NULL;
    if (!g_file_get_contents(path, &text, NULL, &error)) fail("%s", error->message);
    text = g_regex_replace_literal(g_regex_new("\\n {8,}", 0, 0, NULL), text, -1, 0, " ", 0, NULL);

    GHashTable *grammar = g_hash_table_new(g_str_hash, g_str_equal);
    char **heading = NULL;
    for (char **line = g_strsplit(text, "\n", -1); *line; line++) {
        if (**line == '\0' || g_str_has_prefix(*line, "//")) continue;
        if (**line != ' ')
            heading = g_regex_split_simple(":? ", *line, 0, 0);
        else if (heading)
            add_line(grammar, heading, g_strstrip(*line));
        else
            fail("%s starts with a rule that has no symbol", path);
    }
    return grammar;
}
