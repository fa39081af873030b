// The table of changes to the JDK, replacements.txt. docs/linker.md describes its rules.
#ifndef CORTADO_RULES_H
#define CORTADO_RULES_H

#include "program.h"

enum rule_kind {
    RULE_BODY,
    RULE_EMPTY,
    RULE_THROW,
    RULE_LIBRARY,
    RULE_FOLD,
    RULE_FIELD,
    RULE_NATIVE,
    RULE_NEEDS
};

struct rule {
    enum rule_kind kind;
    const char *name, *descriptor; // of the member; no descriptor means every overload
    const char *value;             // what follows the equals sign
    const char *place;             // file and line
};

void read_rules(const char *folder);

bool is_replaced_class(const char *name);
bool is_forbidden_class(const char *name);
const GPtrArray *rules_for_class(const char *name); // NULL if there are none

const char *patch_name(const char *class_name); // NULL if the class has no patch

// Turns each mention of a patch, in a name or a descriptor, into one of the class that it patches.
const char *rename_patches(const char *text);

int64_t rule_constant(const struct rule *rule); // null and false are 0

#endif
