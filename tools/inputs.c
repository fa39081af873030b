#include "inputs.h"

#include <elf.h>
#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "fail.h"
#include "files.h"

bool is_java_file(const char *path) {
    return g_str_has_suffix(path, ".java") || g_str_has_suffix(path, ".class") ||
           g_str_has_suffix(path, ".jar");
}

static void require_readable(const char *path) {
    if (access(path, R_OK) != 0) fail("can't read %s: %s", path, g_strerror(errno));
}

void add_class_path(GPtrArray *class_path, const char *text) {
    for (char **entry = g_strsplit(text, ":", -1); *entry; entry++) {
        bool is_all_jars = g_str_equal(*entry, "*") || g_str_has_suffix(*entry, "/*");
        char *path = is_all_jars || !**entry ? g_path_get_dirname(*entry) : *entry;
        require_readable(path);
        if (is_all_jars)
            g_ptr_array_extend_and_steal(class_path, find_files(path, ".jar", THIS_FOLDER));
        else
            g_ptr_array_add(class_path, path);
    }
}

// Class files that lie among sources may be stale, so they only fill in what no source defines.
static void add_folder(struct inputs *inputs, struct link_options *link, char *folder) {
    GPtrArray *sources = find_files(folder, ".java", WHOLE_TREE);
    GPtrArray *classes = find_files(folder, ".class", WHOLE_TREE);
    if (sources->len + classes->len == 0) fail("%s holds no .java or .class file", folder);
    if (sources->len > 0)
        g_ptr_array_extend_and_steal(inputs->sources, sources);
    else
        g_ptr_array_extend_and_steal(link->class_files, classes);
    g_ptr_array_add(link->class_path, folder);
}

static bool is_image(const char *path) {
    if (g_str_has_suffix(path, ".elf")) return true;
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, FALSE, NULL);
    return file && g_mapped_file_get_length(file) >= SELFMAG &&
           memcmp(g_mapped_file_get_contents(file), ELFMAG, SELFMAG) == 0;
}

static void add_file(struct inputs *inputs, struct link_options *link, char *path) {
    if (g_str_has_suffix(path, ".java")) {
        g_ptr_array_add(inputs->sources, path);
    } else if (g_str_has_suffix(path, ".class")) {
        g_ptr_array_add(link->class_files, path);
        g_ptr_array_add(link->class_path, g_path_get_dirname(path));
    } else if (g_str_has_suffix(path, ".jar")) {
        g_ptr_array_add(link->input_jars, path);
        g_ptr_array_add(link->class_path, path);
    } else if (is_image(path)) {
        inputs->image = path;
    } else {
        fail("%s is not a .java, .class, .jar or .elf file; a program's arguments go after --",
             path);
    }
}

static bool is_class_name(const char *word) {
    return *word && !strchr(word, '/') && !is_java_file(word) && !g_str_has_suffix(word, ".elf") &&
           !g_file_test(word, G_FILE_TEST_EXISTS);
}

static void add_class_name(struct command_line *options, const char *name) {
    struct link_options *link = &options->link;
    if (options->inputs->len > 1)
        fail("there is no file %s; a program's arguments go after --, and --main names its class",
             name);
    if (link->main_class) fail("both %s and --main name the class to start", name);
    if (link->class_path->len == 0) {
        g_autofree char *stem = g_strdelimit(g_strdup(name), ".", '/');
        g_autofree char *file = g_strconcat(stem, ".class", NULL);
        if (!g_file_test(file, G_FILE_TEST_EXISTS))
            fail("there is no file %s, and no class of that name in this folder", name);
        g_ptr_array_add(link->class_path, ".");
    }
    link->main_class = name;
}

static void check_image_stands_alone(const struct command_line *options, const char *image) {
    if (options->command == COMMAND_LINK) fail("%s is linked already", image);
    if (options->inputs->len > 1) fail("%s is a whole program, so it must be the one input", image);
    if (options->link_time_option)
        fail("%s is linked already, so %s can't apply; give that to `cortado link`", image,
             options->link_time_option);
}

struct inputs sort_inputs(struct command_line *options) {
    struct inputs inputs = {.sources = g_ptr_array_new()};
    for (unsigned i = 0; i < options->inputs->len; i++) {
        char *word = options->inputs->pdata[i];
        if (is_class_name(word)) {
            add_class_name(options, word);
            continue;
        }
        require_readable(word);
        if (g_file_test(word, G_FILE_TEST_IS_DIR))
            add_folder(&inputs, &options->link, word);
        else
            add_file(&inputs, &options->link, word);
    }
    if (inputs.image) check_image_stands_alone(options, inputs.image);
    return inputs;
}
