// A grammar of weighted rules. The head of java.grammar describes the notation.
#ifndef CORTADO_GRAMMAR_H
#define CORTADO_GRAMMAR_H

#include <glib.h>

// What a rule makes deeper. Each of these has a limit, which keeps a program finite.
enum growth { GROWS_NOTHING, GROWS_EXPRESSION, GROWS_STATEMENT, GROWTH_KINDS };

struct rule {
    unsigned weight;
    enum growth growth;
    const char *text;
};

// Gives a table from each symbol's name to a GArray of its rules.
GHashTable *read_grammar(const char *path);

#endif
