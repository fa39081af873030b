// The image holds no resources. It does learn which ones the class path has, so that a library's
// search for an absent one can fail as it would on HotSpot. cortado.runtime.Resources reads this.
#include "resources.h"

// A folder on the class path can be somebody's whole home.
enum { MOST_NAMES = 50000 };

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

const char *list_resources(const GPtrArray *archives) {
    g_autoptr(GString) text = g_string_new(NULL);
    struct listing listing = {text, 0};
    for (unsigned i = 0; i < archives->len; i++) {
        const struct archive *archive = archives->pdata[i];
        if (archive->zip)
            add_jar(&listing, archive->zip);
        else
            add_folder(&listing, archive->path, "");
    }
    return listing.count < MOST_NAMES ? g_intern_string(text->str) : NULL;
}
