#include "rules.h"

#include <string.h>

#include "archive.h"
#include "descriptor.h"
#include "fail.h"

static const char *const MEMBER_KEYWORDS[] = {
    [RULE_BODY] = "body",   [RULE_EMPTY] = "empty",     [RULE_THROW] = "throw",
    [RULE_FOLD] = "fold",   [RULE_FIELD] = "field",     [RULE_NATIVE] = "native",
    [RULE_NEEDS] = "needs", [RULE_LIBRARY] = "library",
};

static GHashTable *member_rules; // arrays of struct rule, by class name
static GHashTable *patched;      // class names, by their patches' names
static GHashTable *patches;      // the other way round
static GPtrArray *replaced, *forbidden, *allowed;

const char *patch_name(const char *class_name) { return g_hash_table_lookup(patches, class_name); }

// The patch of java/lang/Outer$Inner is java/lang/Outer_InnerPatch.
static void find_patches(const char *folder, const char *package) {
    static const char SUFFIX[] = "Patch.class";
    g_autoptr(GDir) directory = g_dir_open(folder, 0, NULL);
    for (const char *name; directory && (name = g_dir_read_name(directory));) {
        if (g_str_has_suffix(name, SUFFIX)) {
            g_autofree char *stem = g_strndup(name, strlen(name) - strlen(SUFFIX));
            const char *patch = intern_printf("%s%sPatch", package, stem);
            const char *class_name = intern_printf("%s%s", package, g_strdelimit(stem, "_", '$'));
            g_hash_table_insert(patched, (char *)patch, (char *)class_name);
            g_hash_table_insert(patches, (char *)class_name, (char *)patch);
        } else if (!strchr(name, '.')) {
            find_patches(intern_printf("%s/%s", folder, name),
                         intern_printf("%s%s/", package, name));
        }
    }
}

static void add_member_rule(enum rule_kind kind, const char *member, const char *value,
                            const char *place) {
    const char *dot = strchr(member, '.');
    bool may_have_value = kind >= RULE_FOLD;
    bool needs_value = kind == RULE_FOLD || kind == RULE_FIELD;
    if (!dot || (*value ? !may_have_value : needs_value)) fail("%s: malformed rule", place);
    const char *class_name = intern_printf("%.*s", (int)(dot - member), member);
    const char *descriptor = strchr(dot, '(');
    struct rule *rule = g_new(struct rule, 1);
    *rule = (struct rule){kind, intern_printf("%.*s", (int)strcspn(dot + 1, "("), dot + 1),
                          g_intern_string(descriptor), g_intern_string(value), place};

    if (!g_hash_table_contains(member_rules, class_name))
        g_hash_table_insert(member_rules, (char *)class_name, g_ptr_array_new());
    g_ptr_array_add(g_hash_table_lookup(member_rules, class_name), rule);
}

static void add_rule(const char *keyword, const char *subject, const char *value,
                     const char *place) {
    GPtrArray *list = g_str_equal(keyword, "class")    ? replaced
                      : g_str_equal(keyword, "forbid") ? forbidden
                      : g_str_equal(keyword, "allow")  ? allowed
                                                       : NULL;
    if (list) {
        g_ptr_array_add(list, g_strdup(subject));
        return;
    }
    size_t kind = 0;
    while (!g_str_equal(keyword, MEMBER_KEYWORDS[kind]))
        if (++kind == G_N_ELEMENTS(MEMBER_KEYWORDS)) fail("%s: unknown rule '%s'", place, keyword);
    add_member_rule(kind, subject, value, place);
}

void read_rules(const char *folder) {
    member_rules = g_hash_table_new(NULL, NULL);
    patched = g_hash_table_new(g_str_hash, g_str_equal);
    patches = g_hash_table_new(NULL, NULL);
    find_patches(folder, "");
    replaced = g_ptr_array_new();
    forbidden = g_ptr_array_new();
    allowed = g_ptr_array_new();

    g_autofree char *path = g_build_filename(folder, "replacements.txt", NULL);
    g_autoptr(GBytes) text = read_whole_file(path);
    g_auto(GStrv) lines = g_strsplit(g_bytes_get_data(text, NULL), "\n", -1);
    g_autoptr(GRegex) syntax =
        g_regex_new("^(\\w+)\\s+([^\\s=]+)\\s*(?:=\\s*(\\S+))?$", 0, 0, NULL);
    for (int i = 0; lines[i]; i++) {
        lines[i][strcspn(lines[i], "#")] = '\0';
        if (!*g_strstrip(lines[i])) continue;
        const char *place = intern_printf("%s:%d", path, i + 1);
        g_autoptr(GMatchInfo) match = NULL;
        if (!g_regex_match(syntax, lines[i], 0, &match)) fail("%s: malformed rule", place);
        g_auto(GStrv) parts = g_match_info_fetch_all(match);
        add_rule(parts[1], parts[2], parts[3] ? parts[3] : "", place);
    }
}

// An entry stands for a package if it ends in a slash, or else for a class with its nested ones.
static bool is_listed(const GPtrArray *list, const char *name) {
    for (unsigned i = 0; i < list->len; i++) {
        const char *entry = list->pdata[i];
        size_t length = strlen(entry);
        if (strncmp(name, entry, length) != 0) continue;
        if (entry[length - 1] == '/' || name[length] == '\0' || name[length] == '$') return true;
    }
    return false;
}

bool is_replaced_class(const char *name) { return is_listed(replaced, name); }

bool is_forbidden_class(const char *name) {
    return is_listed(forbidden, name) && !is_listed(allowed, name) && !is_replaced_class(name);
}

const GPtrArray *rules_for_class(const char *name) {
    return g_hash_table_lookup(member_rules, name);
}

const char *rename_patches(const char *text) {
    // A patch's lambda bodies must not be taken for those of the class that it patches.
    if (g_str_has_prefix(text, "lambda$")) return intern_printf("%s$runtime", text);
    // javac lets no class declare Object's final methods, so a patch adds an underscore.
    if (g_strv_contains((const char *[]){"wait_", "notify_", "notifyAll_", NULL}, text))
        return intern_printf("%.*s", (int)strlen(text) - 1, text);
    if (!strstr(text, "Patch")) return text;
    const char *whole = g_hash_table_lookup(patched, text);
    if (whole) return whole;

    g_autoptr(GString) renamed = g_string_new(text);
    GHashTableIter entries;
    void *patch = NULL;
    void *class_name = NULL;
    g_hash_table_iter_init(&entries, patched);
    while (g_hash_table_iter_next(&entries, &patch, &class_name))
        g_string_replace(renamed, type_of_class_name(patch), type_of_class_name(class_name), 0);
    return g_intern_string(renamed->str);
}

int64_t rule_constant(const struct rule *rule) {
    if (g_str_equal(rule->value, "null") || g_str_equal(rule->value, "false")) return 0;
    if (g_str_equal(rule->value, "true")) return 1;
    gint64 number = 0;
    if (!g_ascii_string_to_signed(rule->value, 10, INT64_MIN, INT64_MAX, &number, NULL))
        fail("%s: '%s' is no constant", rule->place, rule->value);
    return number;
}
