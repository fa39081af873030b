#include "image_file.h"

#include <gelf.h>
#include <glib.h>
#include <stdbool.h>

#include "fail.h"
#include "image.h"
#include "random.h"

static GArray *symbols; // by rising address
static GArray *watched_labels, *segments;
static GHashTable *variables; // addresses, by name
static const char *field_names = "";
static GBytes *source_lines;

static void load_segments(const char *path, Elf *elf, const char *file, size_t file_bytes,
                          uint8_t *memory) {
    segments = g_array_new(true, false, sizeof(struct segment));
    bool can_start = false;
    GElf_Phdr segment;
    for (int i = 0; gelf_getphdr(elf, i, &segment); i++) {
        if (segment.p_type != PT_LOAD || segment.p_memsz == 0) continue;
        uint64_t start = segment.p_vaddr % UNCACHED;
        if (start + segment.p_memsz > MEMORY_BYTES) fail("%s does not fit in the memory", path);
        if (segment.p_filesz > segment.p_memsz ||
            segment.p_offset + segment.p_filesz > file_bytes) {
            fail("%s is truncated or damaged", path);
        }
        memset(memory + start, 0, segment.p_memsz);
        memcpy(memory + start, file + segment.p_offset, segment.p_filesz);
        g_array_append_vals(segments, &(struct segment){start, segment.p_memsz}, 1);
        can_start |= start == RESET_ADDRESS;
    }
    if (!can_start) fail("%s is not a Cortado image: it has no code at the reset address", path);
}

// An image of firmware alone has no header.
static void check_header(const char *path, uint8_t *memory, bool verify) {
    struct image_header *header = (struct image_header *)(memory + POOL_BASE);
    if (header->magic != IMAGE_MAGIC) return;
    if (header->fingerprint != ISA_FINGERPRINT) {
        fail("%s was linked for another version of the instruction set: link it again", path);
    }
    header->verify = verify;
}

static void add_symbols(Elf *elf, Elf_Scn *section, size_t names) {
    Elf_Data *table = elf_getdata(section, NULL);
    GElf_Sym entry;
    for (int i = 0; gelf_getsym(table, i, &entry); i++) {
        const char *name = elf_strptr(elf, names, entry.st_name);
        if (!name || !*name) continue;
        unsigned type = GELF_ST_TYPE(entry.st_info);
        // Assembly has plain labels, among which the assembler puts marks of its own.
        bool is_label = type == STT_NOTYPE && entry.st_shndx != SHN_ABS && !strchr("$.", *name);
        struct symbol symbol = {entry.st_value, g_strdup(name), entry.st_size};
        if (type == STT_OBJECT) {
            g_hash_table_insert(variables, (char *)symbol.name, GUINT_TO_POINTER(symbol.address));
        } else if (g_str_has_prefix(name, "watched.")) {
            g_array_append_val(watched_labels, symbol);
        } else if (type == STT_FUNC || is_label) {
            g_array_append_val(symbols, symbol);
        }
    }
}

static int by_address(const void *left, const void *right) {
    const struct symbol *a = left;
    const struct symbol *b = right;
    return (a->address > b->address) - (a->address < b->address);
}

static void read_notes(Elf *elf, Elf_Scn *section, size_t section_name) {
    const char *name = elf_strptr(elf, elf32_getehdr(elf)->e_shstrndx, section_name);
    const Elf_Data *data = elf_getdata(section, NULL);
    if (!name || !data || !data->d_buf) return;
    if (g_str_equal(name, ".fields")) field_names = g_strndup(data->d_buf, data->d_size);
    if (g_str_equal(name, ".lines")) source_lines = g_bytes_new(data->d_buf, data->d_size);
}

static void read_symbols(Elf *elf) {
    variables = g_hash_table_new(g_str_hash, g_str_equal);
    symbols = g_array_new(true, false, sizeof(struct symbol));
    watched_labels = g_array_new(true, false, sizeof(struct symbol));
    struct symbol start = {RESET_ADDRESS, "reset", 0};
    g_array_append_val(symbols, start);
    for (Elf_Scn *section = elf_nextscn(elf, NULL); section; section = elf_nextscn(elf, section)) {
        GElf_Shdr header;
        if (!gelf_getshdr(section, &header)) continue;
        if (header.sh_type == SHT_SYMTAB) add_symbols(elf, section, header.sh_link);
        read_notes(elf, section, header.sh_name);
    }
    g_array_sort(symbols, by_address);
}

uint8_t *load_image(const struct options *options) {
    const char *path = options->image;
    g_autofree char *file = NULL;
    size_t file_bytes = 0;
    GError *error = NULL;
    if (!g_file_get_contents(path, &file, &file_bytes, &error)) fail("%s", error->message);
    elf_version(EV_CURRENT);
    Elf *elf = elf_memory(file, file_bytes);
    const Elf32_Ehdr *header = elf32_getehdr(elf);
    if (!header || header->e_machine != EM_RISCV || header->e_type != ET_EXEC) {
        fail("%s is not a Cortado image", path);
    }

    uint8_t *memory = g_malloc(MEMORY_BYTES);
    struct random junk = random_from(~options->seed);
    random_fill(&junk, memory, MEMORY_BYTES);
    load_segments(path, elf, file, file_bytes, memory);
    check_header(path, memory, options->verify);
    read_symbols(elf);
    elf_end(elf);
    return memory;
}

const struct segment *image_segments(void) { return &g_array_index(segments, struct segment, 0); }

const struct symbol *image_symbols(void) { return &g_array_index(symbols, struct symbol, 0); }
const struct symbol *image_watched_labels(void) { return (void *)watched_labels->data; }
const char *image_field_names(void) { return field_names; }
GBytes *image_source_lines(void) { return source_lines; }

uint32_t variable_address(const char *name) {
    void *address = NULL;
    if (!g_hash_table_lookup_extended(variables, name, NULL, &address))
        fail_internally("the firmware has no variable %s", name);
    return GPOINTER_TO_UINT(address) % UNCACHED;
}

const struct symbol *symbol_at(uint32_t address) {
    const struct symbol *first = image_symbols();
    for (unsigned count = symbols->len; count > 1; count -= count / 2) {
        if (first[count / 2].address <= address) first += count / 2;
    }
    return first;
}

const char *describe_address(uint32_t address) {
    static char *text;
    const struct symbol *symbol = symbol_at(address);
    g_free(text);
    text = g_strdup_printf("%06x %s+0x%x", address, symbol->name, address - symbol->address);
    return text;
}

void fail_at(unsigned core, uint32_t pc, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    fail_internally("core %u at %s: %s", core, describe_address(pc), message);
}
