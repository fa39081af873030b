#include "null_sites.h"

#include "objects.h"

struct chunk *null_sites_table(void) {
    static struct chunk *table;
    if (!table) table = chunk_place(SECTION_DATA, chunk_new(0, 4));
    return table;
}

static void add_site(struct chunk *code, uint32_t start, uint32_t end,
                     const struct null_message *message) {
    struct chunk *table = null_sites_table();
    uint32_t offset = table->bytes->len;
    struct null_site record = {.start = start, .end = end};
    chunk_write(table, offset, &record, sizeof record);
    chunk_refer(table, offset + offsetof(struct null_site, method_code), code);
    chunk_refer(table, offset + offsetof(struct null_site, action), c_string(message->action));
    chunk_refer(table, offset + offsetof(struct null_site, cause), c_string(message->cause));
}

void null_sites_add(const struct assembly *assembly, struct chunk *code) {
    const struct null_message *message = NULL;
    uint32_t start = 0;
    EACH_ELEMENT(struct assembly_site, site, assembly->sites) {
        if (site->position->null_message == message) continue;
        if (message) add_site(code, start, site->offset, message);
        message = site->position->null_message;
        start = site->offset;
    }
    if (message) add_site(code, start, assembly->words->len, message);
}
