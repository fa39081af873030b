#include "archive.h"

#include <glib/gstdio.h>
#include <string.h>

#include "class_file.h"
#include "fail.h"

enum { MODULE_MAGIC_BYTES = 4, FIRST_VERSIONED_RELEASE = 9 };

static void check_size(const char *path, uint64_t bytes) {
    if (bytes > MAX_FILE_BYTES)
        fail("%s: too large: %" G_GUINT64_FORMAT " bytes, and the limit is %d", path, bytes,
             MAX_FILE_BYTES);
}

GBytes *read_whole_file(const char *path) {
    GStatBuf status;
    if (g_stat(path, &status) == 0) check_size(path, status.st_size);
    char *contents = NULL;
    size_t length = 0;
    GError *error = NULL;
    if (!g_file_get_contents(path, &contents, &length, &error)) fail("%s", error->message);
    return g_bytes_new_take(contents, length);
}

static GBytes *read_entry(const struct archive *archive, const char *name, const char **path) {
    zip_stat_t entry;
    if (zip_stat(archive->zip, name, 0, &entry) != 0) return NULL;
    *path = g_strdup_printf("%s(%s)", archive->path, name);
    check_size(*path, entry.size);
    zip_file_t *file = zip_fopen_index(archive->zip, entry.index, 0);
    if (!file) fail("%s: broken jar: %s", *path, zip_strerror(archive->zip));

    // libzip checks the CRC only on a read that finds the end.
    char *contents = g_malloc(entry.size + 1);
    zip_int64_t length = zip_fread(file, contents, entry.size);
    zip_int64_t excess = zip_fread(file, contents + entry.size, 1);
    if (length < 0 || excess < 0) fail("%s: broken jar: %s", *path, zip_file_strerror(file));
    if ((zip_uint64_t)length != entry.size || excess)
        fail("%s: broken jar: the entry's size is not as declared", *path);
    zip_fclose(file);
    return g_bytes_new_take(contents, entry.size);
}

GBytes *archive_read(const struct archive *archive, const char *name, const char **path) {
    if (!archive->zip) {
        g_autofree char *file = g_build_filename(archive->path, name, NULL);
        if (!g_file_test(file, G_FILE_TEST_IS_REGULAR)) return NULL;
        *path = g_steal_pointer(&file);
        return read_whole_file(*path);
    }
    for (int release = JAVA_RELEASE;
         archive->is_multi_release && release >= FIRST_VERSIONED_RELEASE; release--) {
        g_autofree char *versioned = g_strdup_printf("META-INF/versions/%d/%s", release, name);
        GBytes *bytes = read_entry(archive, versioned, path);
        if (bytes) return bytes;
    }
    g_autofree char *full_name = g_strconcat(archive->prefix, name, NULL);
    return read_entry(archive, full_name, path);
}

struct archive *open_folder(const char *path) {
    static char *no_headers[] = {NULL};
    struct archive *archive = g_new0(struct archive, 1);
    *archive = (struct archive){.path = path, .prefix = "", .manifest = no_headers};
    return archive;
}

static struct archive *open_zip(const char *path, zip_uint64_t start) {
    struct archive *archive = open_folder(path);
    zip_error_t error;
    zip_error_init(&error);
    zip_source_t *source = zip_source_file_create(path, start, -1, &error);
    if (source) archive->zip = zip_open_from_source(source, ZIP_RDONLY, &error);
    if (!archive->zip) fail("%s: broken jar: %s", path, zip_error_strerror(&error));
    return archive;
}

// A line that starts with a space continues the one before, and an empty line ends the section.
static char **parse_manifest(GBytes *bytes) {
    size_t size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    g_autofree char *text = g_strndup(size ? data : "", size);
    g_autoptr(GString) joined = g_string_new(NULL);
    for (const char *line = text; *line;) {
        size_t length = strcspn(line, "\r\n");
        if (length == 0) break;
        bool continues = *line == ' ';
        if (!continues) g_string_append_c(joined, '\n');
        g_string_append_len(joined, line + continues, (gssize)(length - continues));
        line += length;
        if (*line == '\r') line++;
        if (*line == '\n') line++;
    }
    return g_strsplit(joined->str, "\n", -1);
}

const char *manifest_value(const struct archive *archive, const char *header) {
    size_t length = strlen(header);
    for (char **line = archive->manifest; *line; line++)
        if (g_ascii_strncasecmp(*line, header, length) == 0 && (*line)[length] == ':')
            return g_strstrip(g_strdup(*line + length + 1));
    return NULL;
}

struct archive *open_jar(const char *path) {
    struct archive *jar = open_zip(path, 0);
    const char *manifest_path = NULL;
    g_autoptr(GBytes) manifest = read_entry(jar, "META-INF/MANIFEST.MF", &manifest_path);
    if (manifest) jar->manifest = parse_manifest(manifest);
    const char *multi_release = manifest_value(jar, "Multi-Release");
    jar->is_multi_release = multi_release && g_ascii_strcasecmp(multi_release, "true") == 0;
    return jar;
}

struct archive *open_module(const char *path) {
    struct archive *module = open_zip(path, MODULE_MAGIC_BYTES);
    module->prefix = "classes/";
    return module;
}
