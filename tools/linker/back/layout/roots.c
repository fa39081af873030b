#include "roots.h"

struct run {
    struct chunk *chunk;
    uint32_t offset, count;
};

static GQueue runs;
static struct chunk *table;

void roots_add(struct chunk *chunk, uint32_t offset, uint32_t count) {
    struct run *last = g_queue_peek_tail(&runs), run = {chunk, offset, count};
    if (last && last->chunk == chunk && last->offset + 4 * last->count == offset) {
        last->count += count;
    } else if (count > 0) {
        g_queue_push_tail(&runs, g_memdup2(&run, sizeof run));
    }
}

struct chunk *roots_table(void) {
    table = chunk_new(runs.length * sizeof(struct image_array), 4);
    return chunk_place(SECTION_DATA, table);
}

void roots_finish(void) {
    uint32_t offset = 0;
    for (GList *link = runs.head; link; link = link->next, offset += sizeof(struct image_array)) {
        const struct run *run = link->data;
        struct image_array slots = {run->chunk->address + run->offset, run->count};
        chunk_write(table, offset, &slots, sizeof slots);
    }
}
