#include "chunk.h"

#include "fail.h"

struct reference {
    struct chunk *from, *to;
    uint32_t offset;
    bool is_call;
};

static GQueue sections[SECTION_COUNT];
static GArray *references;
static uint32_t pool_end = POOL_BASE;

static uint32_t give_address(struct chunk *chunk, uint32_t free) {
    uint32_t start = align_up(free, chunk->alignment);
    chunk->address = start + chunk->origin;
    return start + chunk->bytes->len;
}

static void grow(struct chunk *chunk, uint32_t size) {
    uint32_t old_size = chunk->bytes->len;
    if (size <= old_size) return;
    g_byte_array_set_size(chunk->bytes, size);
    memset(chunk->bytes->data + old_size, 0, size - old_size);
}

struct chunk *chunk_new(uint32_t size, uint32_t alignment) {
    struct chunk *chunk = g_new(struct chunk, 1);
    *chunk = (struct chunk){.bytes = g_byte_array_new(), .alignment = alignment};
    grow(chunk, size);
    return chunk;
}

struct chunk *chunk_place(enum section section, struct chunk *chunk) {
    g_queue_push_tail(&sections[section], chunk);
    if (section != SECTION_POOL) return chunk;
    pool_end = give_address(chunk, pool_end);
    if (pool_end > BYTECODE_BASE) {
        fail("the program's static fields and constants take more than the limit of %d KB",
             (BYTECODE_BASE - POOL_BASE) / 1024);
    }
    return chunk;
}

struct chunk *chunk_of_bytes(const void *bytes, uint32_t size, uint32_t alignment) {
    struct chunk *chunk = chunk_place(SECTION_DATA, chunk_new(0, alignment));
    chunk_write(chunk, 0, bytes, size);
    return chunk;
}

void chunk_write(struct chunk *chunk, uint32_t offset, const void *bytes, uint32_t size) {
    G_STATIC_ASSERT(G_BYTE_ORDER == G_LITTLE_ENDIAN); // structures are copied as they are
    if (size == 0) return;
    grow(chunk, offset + size);
    memcpy(chunk->bytes->data + offset, bytes, size);
}

void chunk_write_word(struct chunk *chunk, uint32_t offset, uint32_t word) {
    chunk_write(chunk, offset, &word, sizeof word);
}

static void add_reference(struct reference reference) {
    if (!references) references = g_array_new(false, false, sizeof(struct reference));
    g_array_append_val(references, reference);
}

void chunk_refer(struct chunk *chunk, uint32_t offset, struct chunk *target) {
    chunk_write_word(chunk, offset, 0);
    if (target) add_reference((struct reference){chunk, target, offset, false});
}

void chunk_call(struct chunk *chunk, uint32_t offset, struct chunk *target) {
    add_reference((struct reference){chunk, target, offset, true});
}

uint32_t section_lay_out(enum section section, uint32_t start) {
    for (GList *link = sections[section].head; link; link = link->next) {
        start = give_address(link->data, start);
    }
    return start;
}

uint32_t section_end_of_pool(void) { return pool_end; }

static void resolve(const struct reference *reference) {
    uint32_t address = reference->to->address;
    g_assert(address != 0);
    uint32_t word;
    memcpy(&word, reference->from->bytes->data + reference->offset, sizeof word);
    word |= reference->is_call ? field_put(FIELD_METHOD, address / GRANULE_BYTES) : address;
    chunk_write_word(reference->from, reference->offset, word);
}

void sections_copy_to(uint8_t *memory) {
    for (guint i = 0; i < references->len; i++) {
        resolve(&g_array_index(references, struct reference, i));
    }
    for (int section = 0; section < SECTION_COUNT; section++) {
        for (GList *link = sections[section].head; link; link = link->next) {
            const struct chunk *chunk = link->data;
            if (chunk->bytes->len == 0) continue;
            memcpy(memory + chunk->address - chunk->origin, chunk->bytes->data, chunk->bytes->len);
        }
    }
}
