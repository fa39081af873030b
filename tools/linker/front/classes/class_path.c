#include "class_path.h"

#include <string.h>

#include "archive.h"
#include "descriptor.h"
#include "rules.h"

static struct archive *jdk, *runtime;
static GPtrArray *archives;     // the class path
static GHashTable *opened;      // the same, by canonical path
static GHashTable *loose_files; // struct class_file, by the name that it declares
static const struct archive *main_jar;
static const char *main_name;

// The file may be named without its package. One that holds another class is passed over.
static struct class_file *read_class_from(const struct archive *archive, const char *stem,
                                          const char *name) {
    g_autofree char *file_name = g_strconcat(stem, ".class", NULL);
    const char *path = NULL;
    GBytes *bytes = archive_read(archive, file_name, &path);
    if (!bytes) return NULL;
    if (archive == runtime) return parse_class_file(path, bytes, rename_patches);
    struct class_file *file = parse_class_file(path, bytes, NULL);
    return g_str_equal(file->name, name) ? file : NULL;
}

static struct class_file *read_class(const struct archive *archive, const char *name) {
    struct class_file *file = read_class_from(archive, name, name);
    const char *slash = strrchr(name, '/');
    return file || !slash || !archive->is_flat ? file : read_class_from(archive, slash + 1, name);
}

struct class_file *find_runtime_class_file(const char *name) {
    return read_class(runtime, name);
}

bool is_runtime_file(const struct class_file *file) { return file->rename == rename_patches; }

const struct archive *jdk_archive(void) { return jdk; }
const GPtrArray *class_path_archives(void) { return archives; }

// The length of "com/example/" in "com/example/app/Main".
static size_t organisation_length(const char *name) {
    const char *first = strchr(name, '/');
    if (!first) return 0;
    const char *second = strchr(first + 1, '/');
    return (second ? second : first) + 1 - name;
}

// An executable jar often bundles its libraries, which then differ only in their package.
static bool is_users(const struct archive *archive, const char *name) {
    if (!archive->zip) return true;
    size_t length = organisation_length(main_name);
    if (archive != main_jar) return false;
    return length ? strncmp(name, main_name, length) == 0 : !strchr(name, '/');
}

static struct class_file *find_on_class_path(const char *name, enum origin *origin) {
    *origin = ORIGIN_USER;
    struct class_file *file = g_hash_table_lookup(loose_files, name);
    for (unsigned i = 0; !file && i < archives->len; i++) {
        file = read_class(archives->pdata[i], name);
        if (file && name == main_name) main_jar = archives->pdata[i];
        if (file && !is_users(archives->pdata[i], name)) *origin = ORIGIN_LIBRARY;
    }
    return file;
}

// Code that was compiled against the JDK's class counts on its interfaces.
static struct class_file *replacement_for(struct class_file *original) {
    struct class_file *file = read_class(runtime, original->name);
    if (!file) return original;
    g_ptr_array_extend(file->interface_names, original->interface_names, NULL, NULL);
    return file;
}

struct class_file *find_class_file(const char *name, enum origin *origin) {
    *origin = ORIGIN_JDK;
    struct class_file *file = read_class(jdk, name);
    if (file && is_replaced_class(name)) file = replacement_for(file);
    if (!file) file = read_class(runtime, name);
    if (file || g_str_has_prefix(name, "java/")) return file;
    return find_on_class_path(name, origin);
}

static struct archive *add_to_class_path(const char *path);

static void add_manifest_class_path(const struct archive *jar) {
    const char *class_path = manifest_value(jar, "Class-Path");
    if (!class_path) return;
    g_autofree char *relative_folder = g_path_get_dirname(jar->path);
    g_autofree char *folder = g_canonicalize_filename(relative_folder, NULL);
    g_auto(GStrv) urls = g_strsplit(class_path, " ", -1);
    for (char **url = urls; *url; url++) {
        size_t scheme = g_str_has_prefix(*url, "file:") ? strlen("file:") : 0;
        g_autofree char *path = g_uri_unescape_string(*url + scheme, NULL);
        if (path && *path) add_to_class_path(g_canonicalize_filename(path, folder));
    }
}

// Like java, this passes over an entry that does not exist.
static struct archive *add_to_class_path(const char *path) {
    char *key = g_canonicalize_filename(path, NULL);
    struct archive *archive = g_hash_table_lookup(opened, key);
    if (archive || !g_file_test(path, G_FILE_TEST_EXISTS)) return archive;
    archive = g_file_test(path, G_FILE_TEST_IS_DIR) ? open_folder(path) : open_jar(path);
    g_hash_table_insert(opened, key, archive);
    g_ptr_array_add(archives, archive);
    add_manifest_class_path(archive);
    return archive;
}

static void open_jdk(const char *home) {
    char *path = g_build_filename(home, "jmods", "java.base.jmod", NULL);
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR))
        fail("%s is missing: %s is not a full JDK 17", path, home);
    jdk = open_module(path);
    const char *object_path = NULL;
    g_autoptr(GBytes) object = archive_read(jdk, "java/lang/Object.class", &object_path);
    if (!object) fail("%s: holds no java.lang.Object", path);
    size_t size = 0;
    const uint8_t *start = g_bytes_get_data(object, &size);
    struct reader header = {object_path, start, start + size};
    read_bytes(&header, sizeof(uint32_t) + sizeof(uint16_t));
    int release = read_u16(&header) - VERSION_OF_JAVA_ZERO;
    if (release != JAVA_RELEASE)
        fail("%s: this is JDK %d, and Cortado needs JDK %d", path, release, JAVA_RELEASE);
}

static bool declares_main(const struct class_file *file) {
    for (unsigned i = 0; i < file->methods->len; i++) {
        const struct member *method = &g_array_index(file->methods, struct member, i);
        if (g_str_equal(method->name, "main") && g_str_equal(method->descriptor, MAIN_DESCRIPTOR) &&
            (method->access & ACC_STATIC) && (method->access & ACC_PUBLIC))
            return true;
    }
    return false;
}

static void add_loose_file(struct class_file *file, GPtrArray *main_classes) {
    if (g_hash_table_contains(loose_files, file->name) || g_str_equal(file->name, "module-info"))
        return;
    g_hash_table_insert(loose_files, (char *)file->name, file);
    if (declares_main(file)) g_ptr_array_add(main_classes, (char *)dotted(file->name));
}

static void find_main_classes_in_jar(const struct archive *jar, GPtrArray *main_classes) {
    const char *declared = manifest_value(jar, "Main-Class");
    if (declared) g_ptr_array_add(main_classes, (char *)declared);
    for (zip_int64_t i = 0; !declared && i < zip_get_num_entries(jar->zip, 0); i++) {
        const char *name = zip_get_name(jar->zip, i, 0);
        if (!name || !g_str_has_suffix(name, ".class") || g_str_has_prefix(name, "META-INF/"))
            continue;
        const char *path = NULL;
        g_autoptr(GBytes) bytes = archive_read(jar, name, &path);
        const struct class_file *file = bytes ? parse_class_file(path, bytes, NULL) : NULL;
        if (file && declares_main(file)) g_ptr_array_add(main_classes, (char *)dotted(file->name));
    }
}

// A class file's siblings lie beside it, or under the root of its package's folders.
static void add_siblings(const struct class_file *file) {
    g_autofree char *path = g_canonicalize_filename(file->path, NULL);
    add_to_class_path(g_path_get_dirname(path))->is_flat = true;
    const char *tail = intern_printf("/%s.class", file->name);
    if (g_str_has_suffix(path, tail))
        add_to_class_path(g_strndup(path, strlen(path) - strlen(tail) + 1));
}

static const char *only_main_class(GPtrArray *main_classes, const struct link_options *options) {
    if (main_classes->len == 1) return main_classes->pdata[0];
    if (main_classes->len > 1) {
        g_ptr_array_add(main_classes, NULL);
        fail("several classes have a main method (%s); choose one with --main",
             g_strjoinv(", ", (char **)main_classes->pdata));
    }
    if (g_hash_table_size(loose_files) == 1) return g_hash_table_get_keys(loose_files)->data;
    fail("no class in %s has a method 'public static void main(String[])'",
         options->input_jars->len ? (char *)options->input_jars->pdata[0] : "the input");
}

void open_platform(const struct link_options *options) {
    read_rules(options->runtime_classes);
    open_jdk(options->jdk_home);
    runtime = open_folder(options->runtime_classes);
    archives = g_ptr_array_new();
    opened = g_hash_table_new(g_str_hash, g_str_equal);
    loose_files = g_hash_table_new(NULL, NULL);
}

const char *open_class_path(const struct link_options *options) {
    g_ptr_array_set_size(archives, 0);
    g_hash_table_remove_all(opened);
    g_hash_table_remove_all(loose_files);
    g_autoptr(GPtrArray) main_classes = g_ptr_array_new();
    for (unsigned i = 0; i < options->class_path->len; i++)
        add_to_class_path(options->class_path->pdata[i]);
    for (unsigned i = 0; i < options->class_files->len; i++) {
        const char *path = options->class_files->pdata[i];
        struct class_file *file = parse_class_file(path, read_whole_file(path), NULL);
        add_loose_file(file, main_classes);
        add_siblings(file);
    }
    bool look_in_jars = !options->main_class && main_classes->len == 0;
    for (unsigned i = 0; look_in_jars && i < options->input_jars->len; i++) {
        const struct archive *jar = add_to_class_path(options->input_jars->pdata[i]);
        if (jar && jar->zip) find_main_classes_in_jar(jar, main_classes);
    }

    g_autofree char *name = g_strdup(options->main_class ? options->main_class
                                                         : only_main_class(main_classes, options));
    main_name = g_intern_string(g_strdelimit(name, ".", '/'));
    if (!is_class_name(main_name) || *main_name == '[') fail("'%s' is no class name", dotted(name));
    return main_name;
}
