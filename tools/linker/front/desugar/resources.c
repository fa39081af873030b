// Gives cortado.runtime.Resources its two tables: the contents of the files that the program's
// literals point to, and the names of all that the class path has.
#include <string.h>

#include "desugar.h"
#include "front/classes/archive.h"

#define RESOURCES "cortado/runtime/Resources"
#define TIME_ZONES "lib/tzdb.dat" // beside the JDK's classes

// A folder on the class path can be somebody's whole home.
enum { MOST_NAMES = 50000, MOST_EMBEDDED_BYTES = 2 << 20 };

struct embedding {
    struct assembler assembler;
    GHashTable *paths; // the literals, each made into a path
    GHashTable *seen;  // names, since the first file of a name hides the others
    size_t bytes;
};

// Code names a file as "/a/b.txt", as the bundle "a.b", or by its folder: "a/" or "a/%s.txt".
static char *as_path(const char *text) {
    char *path = g_strdelimit(g_strdup(text + (*text == '/')), ".", '/');
    path[strcspn(path, "%")] = '\0';
    if (g_str_has_suffix(path, "/")) path[strlen(path) - 1] = '\0';
    return path;
}

// A literal may be the name's end, from a slash on, or else its start. A start that is only a
// folder or two, like "org/apache", says too little.
static bool is_pointed_to(GHashTable *paths, const char *name) {
    g_autofree char *path = g_strdelimit(g_strdup(name), ".", '/');
    for (size_t i = 0, folders = 0; name[i]; folders += name[i++] == '/') {
        if ((i == 0 || name[i - 1] == '/') && g_hash_table_contains(paths, path + i)) return true;
        if (i == 0 || !strchr("/._", name[i]) || (folders < 2 && strchr(name + i, '/'))) continue;
        g_autofree char *start = g_strndup(path, i);
        if (g_hash_table_contains(paths, start)) return true;
    }
    return false;
}

// A string with a char for each byte, in modified UTF-8.
static char *as_text(GBytes *contents) {
    size_t size = 0;
    const uint8_t *bytes = g_bytes_get_data(contents, &size);
    GString *text = g_string_sized_new(size);
    for (size_t i = 0; i < size; i++) {
        bool takes_two = bytes[i] == 0 || bytes[i] >= 0x80;
        if (takes_two) g_string_append_c(text, (char)(0xc0 | bytes[i] >> 6));
        g_string_append_c(text, (char)(takes_two ? 0x80 | (bytes[i] & 0x3f) : bytes[i]));
    }
    return g_string_free(text, false);
}

static void embed(struct embedding *embedding, const struct archive *archive, const char *name) {
    const char *path = NULL;
    g_autoptr(GBytes) contents = archive_read(archive, name, &path);
    if (!contents) return;
    g_autofree char *text = as_text(contents);
    struct assembler *assembler = &embedding->assembler;
    emit_string(assembler, name);
    emit_load(assembler, 'A', 0);
    emit_call_of(assembler, "java/lang/String", "equals", NULL);
    int other_name = emit_forward_jump(assembler, OP_IFEQ);
    emit_string(assembler, text);
    emit_return(assembler);
    land(assembler, other_name);
}

static bool is_plain_resource(const char *name) {
    return g_str_is_ascii(name) && !g_str_has_suffix(name, "/") &&
           !g_str_has_suffix(name, ".class");
}

static bool is_in_a_folder(const char *name) {
    const GPtrArray *archives = class_path_archives();
    for (unsigned i = 0; i < archives->len; i++) {
        const struct archive *archive = archives->pdata[i];
        g_autofree char *path = g_build_filename(archive->path, name, NULL);
        if (!archive->zip && g_file_test(path, G_FILE_TEST_EXISTS)) return true;
    }
    return false;
}

// A folder's files are the user's own, and stay out of the image. So does whatever they may hide.
static void embed_from(struct embedding *embedding, const struct archive *archive) {
    zip_stat_t entry;
    for (zip_uint64_t i = 0; archive->zip && zip_stat_index(archive->zip, i, 0, &entry) == 0; i++) {
        if (!g_str_has_prefix(entry.name, archive->prefix)) continue;
        const char *name = entry.name + strlen(archive->prefix);
        if (!is_plain_resource(name) || !g_hash_table_add(embedding->seen, (char *)name) ||
            !is_pointed_to(embedding->paths, name) || is_in_a_folder(name) ||
            entry.size > MOST_EMBEDDED_BYTES - embedding->bytes)
            continue;
        embedding->bytes += entry.size;
        embed(embedding, archive, name);
    }
}

static void define_contents(struct method *method, const GPtrArray *literals) {
    g_autoptr(GHashTable) paths = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (unsigned i = 0; i < literals->len; i++)
        g_hash_table_add(paths, as_path(literals->pdata[i]));
    struct embedding embedding = {begin_code(method), paths, seen, 0};

    struct archive beside_classes = *jdk_archive();
    beside_classes.prefix = "";
    if (is_pointed_to(paths, TIME_ZONES)) embed(&embedding, &beside_classes, TIME_ZONES);
    embed_from(&embedding, jdk_archive());
    for (unsigned i = 0; i < class_path_archives()->len; i++)
        embed_from(&embedding, class_path_archives()->pdata[i]);
    emit_opcode(&embedding.assembler, OP_ACONST_NULL);
    emit_return(&embedding.assembler);
}

struct listing {
    GString *text;
    int count;
};

// A hash takes less room than the name, and keeps the names of private files out of the image.
static void add_name(struct listing *listing, const char *name) {
    uint32_t hash = 0;
    for (; *name; name++) hash = hash * 31 + (uint8_t)*name;
    g_string_append_printf(listing->text, "(%x)", hash);
    listing->count++;
}

static void add_folder(struct listing *listing, const char *root, const char *prefix) {
    g_autofree char *path = g_build_filename(root, prefix, NULL);
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    for (const char *file;
         folder && listing->count < MOST_NAMES && (file = g_dir_read_name(folder));) {
        g_autofree char *name = g_strconcat(prefix, file, NULL);
        g_autofree char *inside = g_strconcat(name, "/", NULL);
        add_name(listing, name);
        add_folder(listing, root, inside);
    }
}

static void add_jar(struct listing *listing, zip_t *jar) {
    zip_int64_t count = zip_get_num_entries(jar, 0);
    for (zip_int64_t i = 0; i < count && listing->count < MOST_NAMES; i++) {
        const char *name = zip_get_name(jar, i, 0);
        if (name) add_name(listing, name);
    }
}

static void define_hashes(struct method *method) {
    g_autoptr(GString) text = g_string_new(NULL);
    struct listing listing = {text, 0};
    for (unsigned i = 0; i < class_path_archives()->len; i++) {
        const struct archive *archive = class_path_archives()->pdata[i];
        if (archive->zip)
            add_jar(&listing, archive->zip);
        else
            add_folder(&listing, archive->path, "");
    }
    struct assembler assembler = begin_code(method);
    if (listing.count < MOST_NAMES)
        emit_string(&assembler, text->str);
    else
        emit_opcode(&assembler, OP_ACONST_NULL);
    emit_return(&assembler);
}

bool define_resource_table(struct method *method, const GPtrArray *literals) {
    if (method_is(method, RESOURCES, "contents"))
        define_contents(method, literals);
    else if (method_is(method, RESOURCES, "classPathHashes"))
        define_hashes(method);
    else
        return false;
    return true;
}
