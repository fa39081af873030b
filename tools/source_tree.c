#include "source_tree.h"

#include <string.h>

#include "fail.h"
#include "files.h"

static const char BYTE_ORDER_MARK[] = "\xef\xbb\xbf";

struct source {
    const char *path;
    const char *text; // after any byte order mark; NULL if the file can't be read
    size_t length;
    const char *package; // as a relative path, which is empty for the unnamed package
};

const char *package_of(const char *text) {
    static GRegex *declaration;
    if (!declaration)
        declaration = g_regex_new(
            "\\A(?:\\xef\\xbb\\xbf|\\s++|//[^\\r\\n]*+|/\\*.*?\\*/)*+package\\s+([^\\s;/]+)",
            G_REGEX_DOTALL | G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(declaration, text, 0, &match)) return "";
    return g_strdelimit(g_match_info_fetch(match, 1), ".", '/');
}

static struct source read_source(const char *path, GError **error) {
    struct source source = {.path = path};
    char *contents = NULL;
    if (!g_file_get_contents(path, &contents, &source.length, error)) return source;
    size_t mark = g_str_has_prefix(contents, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0;
    source.text = contents + mark;
    source.length -= mark;
    source.package = package_of(source.text);
    return source;
}

// These declare no class, and in a program that is linked whole they have nothing to say.
static bool is_module_or_package_info(const char *path) {
    g_autofree char *name = g_path_get_basename(path);
    return g_str_equal(name, "module-info.java") || g_str_equal(name, "package-info.java");
}

// As with `java File.java`, a file need not be named after its public class.
static char *name_for_javac(const struct source *source) {
    static GRegex *public_class;
    if (!public_class)
        public_class =
            g_regex_new("^public (?:\\w+ )*?(?:class|interface|enum|record) ([^\\s{<(]+)",
                        G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
    char *name = g_path_get_basename(source->path);
    g_autofree char *stem = g_regex_escape_string(name, (int)(strlen(name) - strlen(".java")));
    g_autofree char *own_class = g_strdup_printf("(class|interface|enum|record)\\s+%s\\W", stem);
    g_autoptr(GMatchInfo) match = NULL;
    if (g_regex_match_simple(own_class, source->text, G_REGEX_RAW, 0) ||
        !g_regex_match(public_class, source->text, 0, &match))
        return name;
    return g_strconcat(g_match_info_fetch(match, 1), ".java", NULL);
}

static void write_copy(struct source_tree *tree, const struct source *source, char *copy) {
    make_folder(g_path_get_dirname(copy));
    GError *error = NULL;
    if (!g_file_set_contents_full(copy, source->text, (gssize)source->length,
                                  G_FILE_SET_CONTENTS_NONE, 0666, &error))
        fail("%s", error->message);
    g_hash_table_insert(tree->originals, copy, (char *)source->path);
}

static bool is_same_path(const char *left, const char *right) {
    return g_str_equal(g_canonicalize_filename(left, NULL), g_canonicalize_filename(right, NULL));
}

static void copy_input(struct source_tree *tree, const struct source *source) {
    char *copy = g_build_filename(tree->folder, source->package, name_for_javac(source), NULL);
    const char *earlier = g_hash_table_lookup(tree->originals, copy);
    if (earlier && is_same_path(earlier, source->path)) return;
    if (earlier) fail("%s and %s are the same class; give one of them", earlier, source->path);
    write_copy(tree, source, copy);
    g_ptr_array_add(tree->inputs, copy);
}

static void copy_siblings(struct source_tree *tree, GPtrArray *paths) {
    for (unsigned i = 0; i < paths->len; i++) {
        struct source source = read_source(paths->pdata[i], NULL);
        if (!source.text || is_module_or_package_info(source.path)) continue;
        g_autofree char *name = g_path_get_basename(source.path);
        char *copy = g_build_filename(tree->folder, source.package, name, NULL);
        if (!g_hash_table_contains(tree->originals, copy)) write_copy(tree, &source, copy);
    }
}

static void add_once(GPtrArray *folders, char *folder) {
    if (!g_ptr_array_find_with_equal_func(folders, folder, g_str_equal, NULL))
        g_ptr_array_add(folders, folder);
}

// A source's siblings are the sources in its folder. If its folders are named after its package,
// they are all those under the outermost of these.
static void note_surroundings(const struct source *source, struct source_tree *tree,
                              GPtrArray *flat_folders, GPtrArray *package_trees) {
    char *folder = g_canonicalize_filename(g_path_get_dirname(source->path), NULL);
    g_autofree char *package_suffix = g_strconcat("/", source->package, NULL);
    if (!*source->package || !g_str_has_suffix(folder, package_suffix)) {
        add_once(flat_folders, g_path_get_dirname(source->path));
        add_once(tree->package_roots, folder);
        return;
    }
    size_t root_length = strlen(folder) - strlen(source->package);
    add_once(package_trees, g_strndup(folder, root_length + strcspn(source->package, "/")));
    add_once(tree->package_roots, g_strndup(folder, root_length));
}

struct source_tree copy_sources(GPtrArray *sources, const char *folder) {
    struct source_tree tree = {.folder = make_folder(folder),
                               .inputs = g_ptr_array_new(),
                               .package_roots = g_ptr_array_new(),
                               .originals = g_hash_table_new(g_str_hash, g_str_equal)};
    g_autoptr(GPtrArray) flat_folders = g_ptr_array_new();
    g_autoptr(GPtrArray) package_trees = g_ptr_array_new();
    for (unsigned i = 0; i < sources->len; i++) {
        const char *path = sources->pdata[i];
        if (is_module_or_package_info(path)) continue;
        GError *error = NULL;
        struct source source = read_source(path, &error);
        if (!source.text) fail("%s", error->message);
        if (!g_utf8_validate_len(source.text, source.length, NULL))
            fail("%s is not UTF-8 text; save it in that encoding", path);
        copy_input(&tree, &source);
        note_surroundings(&source, &tree, flat_folders, package_trees);
    }
    if (tree.inputs->len == 0) fail("%s declares no class", (char *)sources->pdata[0]);
    for (unsigned i = 0; i < flat_folders->len; i++)
        copy_siblings(&tree, find_files(flat_folders->pdata[i], ".java", THIS_FOLDER));
    for (unsigned i = 0; i < package_trees->len; i++)
        copy_siblings(&tree, find_files(package_trees->pdata[i], ".java", WHOLE_TREE));
    return tree;
}

bool is_from_sibling(const struct source_tree *tree, const char *class_file) {
    int outer_length = (int)strcspn(class_file, "$.");
    g_autofree char *copy = g_strdup_printf("%s/%.*s.java", tree->folder, outer_length, class_file);
    return g_hash_table_contains(tree->originals, copy) &&
           !g_ptr_array_find_with_equal_func(tree->inputs, copy, g_str_equal, NULL);
}

void restore_paths(const struct source_tree *tree, GString *messages) {
    GHashTableIter copies;
    g_hash_table_iter_init(&copies, tree->originals);
    for (void *copy, *original; g_hash_table_iter_next(&copies, &copy, &original);)
        g_string_replace(messages, copy, original, 0);
}
