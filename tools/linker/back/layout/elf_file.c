#include "elf_file.h"

#include <errno.h>
#include <fcntl.h>
#include <libelf.h>
#include <unistd.h>

#include "../collections.h"
#include "fail.h"
#include "methods.h"

enum {
    FIRMWARE_SECTION = 1,
    POOL_SECTION,
    JAVA_SECTION,
    FIELDS_SECTION,
    LINES_SECTION,
    STRINGS_SECTION
};
enum { SEGMENT_COUNT = JAVA_SECTION };

static uint8_t firmware[POOL_BASE];
static uint32_t firmware_end;
static struct map functions; // the firmware's, by interned name
static GArray *symbols;
static GString *names;

static void *checked(void *result) {
    if (!result) fail_internally("libelf: %s", elf_errmsg(-1));
    return result;
}

static uint32_t add_name(const char *name) {
    uint32_t offset = names->len;
    g_string_append_len(names, name, (gssize)strlen(name) + 1);
    return offset;
}

static void add_symbol(const char *name, int type, uint32_t address, uint32_t size) {
    Elf32_Sym symbol = {
        .st_name = add_name(name),
        .st_value = address,
        .st_size = size,
        .st_info = ELF32_ST_INFO(STB_GLOBAL, type),
        .st_shndx = address % UNCACHED < POOL_BASE ? FIRMWARE_SECTION : JAVA_SECTION,
    };
    g_array_append_val(symbols, symbol);
}

static void read_segments(Elf *elf) {
    const char *file = checked(elf_rawfile(elf, NULL));
    const Elf32_Ehdr *header = checked(elf32_getehdr(elf));
    const Elf32_Phdr *segments = checked(elf32_getphdr(elf));
    for (const Elf32_Phdr *segment = segments; segment < segments + header->e_phnum; segment++) {
        if (segment->p_type != PT_LOAD || segment->p_memsz == 0) continue;
        uint32_t start = segment->p_vaddr % UNCACHED;
        firmware_end = MAX(firmware_end, start + segment->p_memsz);
        if (firmware_end > POOL_BASE) fail_internally("the firmware runs into the pool");
        memcpy(firmware + start, file + segment->p_offset, segment->p_filesz);
    }
}

static void read_symbols(Elf *elf, Elf_Scn *section, size_t name_section) {
    const Elf_Data *data = checked(elf_getdata(section, NULL));
    const Elf32_Sym *table = data->d_buf;
    for (size_t i = 1; i < data->d_size / sizeof *table; i++) {
        const char *name = checked(elf_strptr(elf, name_section, table[i].st_name));
        int type = ELF32_ST_TYPE(table[i].st_info);
        bool is_local = ELF32_ST_BIND(table[i].st_info) == STB_LOCAL;
        if (is_local && type != STT_FUNC && type != STT_OBJECT) continue;
        if (table[i].st_shndx == SHN_UNDEF) continue;
        if (table[i].st_shndx != SHN_ABS)
            add_symbol(name, type, table[i].st_value, table[i].st_size);
        else if (g_str_has_prefix(name, "LAYOUT_")) // see sim/report/firmware_layout.in
            add_symbol(name, STT_OBJECT, table[i].st_value, 0);
        if (is_local) continue;
        map_put(&functions, g_intern_string(name), GUINT_TO_POINTER(table[i].st_value));
    }
}

void firmware_read(const char *path) {
    symbols = g_array_set_size(g_array_new(false, true, sizeof(Elf32_Sym)), 1);
    names = g_string_new_len("", 1);
    int file = open(path, O_RDONLY);
    if (file < 0) fail_internally("%s: %s", path, g_strerror(errno));
    elf_version(EV_CURRENT);
    Elf *elf = checked(elf_begin(file, ELF_C_READ, NULL));
    read_segments(elf);
    for (Elf_Scn *section = NULL; (section = elf_nextscn(elf, section));) {
        const Elf32_Shdr *header = checked(elf32_getshdr(section));
        if (header->sh_type == SHT_SYMTAB) read_symbols(elf, section, header->sh_link);
    }
    elf_end(elf);
    close(file);
}

uint32_t firmware_function(const char *name) {
    uint32_t address = GPOINTER_TO_UINT(map_get(&functions, g_intern_string(name)));
    if (!address) fail_internally("the firmware has no function %s", name);
    return address;
}

static Elf32_Shdr *add_section(Elf *elf, uint32_t name, uint32_t type, void *bytes, size_t size) {
    Elf_Scn *section = checked(elf_newscn(elf));
    Elf_Data *data = checked(elf_newdata(section));
    data->d_buf = bytes;
    data->d_size = size;
    data->d_align = 4;
    data->d_type = type == SHT_SYMTAB ? ELF_T_SYM : ELF_T_BYTE;
    Elf32_Shdr *header = checked(elf32_getshdr(section));
    header->sh_name = name;
    header->sh_type = type;
    return header;
}

static void add_memory(Elf *elf, const char *name, uint8_t *memory, uint32_t start, uint32_t end) {
    Elf32_Shdr *header =
        add_section(elf, add_name(name), SHT_PROGBITS, memory + start, end - start);
    header->sh_addr = start;
    header->sh_flags = SHF_ALLOC | SHF_WRITE | SHF_EXECINSTR;
}

static void add_symbol_table(Elf *elf, Elf32_Ehdr *file_header) {
    EACH(struct method, method, methods_added()) {
        g_autofree char *name = method_full_name(method);
        add_symbol(name, STT_FUNC, method_code(method)->address, method_code(method)->bytes->len);
    }
    uint32_t strings_name = add_name(".strtab"), table_name = add_name(".symtab");
    add_section(elf, strings_name, SHT_STRTAB, names->str, names->len);
    file_header->e_shstrndx = STRINGS_SECTION;
    Elf32_Shdr *table =
        add_section(elf, table_name, SHT_SYMTAB, symbols->data, symbols->len * sizeof(Elf32_Sym));
    table->sh_link = file_header->e_shstrndx;
    table->sh_info = 1;
}

// libelf must have laid the sections out.
static void describe_segments(Elf *elf, Elf32_Phdr *segments) {
    for (int i = 0; i < SEGMENT_COUNT; i++) {
        const Elf32_Shdr *section = checked(elf32_getshdr(elf_getscn(elf, i + 1)));
        segments[i] = (Elf32_Phdr){
            .p_type = PT_LOAD,
            .p_offset = section->sh_offset,
            .p_vaddr = section->sh_addr,
            .p_paddr = section->sh_addr,
            .p_filesz = section->sh_size,
            .p_memsz = section->sh_size,
            .p_flags = PF_R | PF_W | PF_X,
            .p_align = 4,
        };
    }
    elf_flagphdr(elf, ELF_C_SET, ELF_F_DIRTY);
}

void image_file_write(const char *path, uint8_t *memory, uint32_t end, char *field_names,
                      GBytes *lines) {
    int file = open(path, O_RDWR | O_CREAT | O_TRUNC, 0666);
    if (file < 0) fail("cannot write %s: %s", path, g_strerror(errno));
    Elf *elf = checked(elf_begin(file, ELF_C_WRITE, NULL));
    Elf32_Ehdr *header = checked(elf32_newehdr(elf));
    header->e_ident[EI_DATA] = ELFDATA2LSB;
    header->e_type = ET_EXEC;
    header->e_machine = EM_RISCV;
    header->e_version = EV_CURRENT;
    header->e_entry = RESET_ADDRESS;
    Elf32_Phdr *segments = checked(elf32_newphdr(elf, SEGMENT_COUNT));

    memcpy(memory, firmware, firmware_end);
    add_memory(elf, ".firmware", memory, 0, align_up(firmware_end, 4));
    add_memory(elf, ".pool", memory, POOL_BASE, section_end_of_pool());
    add_memory(elf, ".java", memory, BYTECODE_BASE, end);
    add_section(elf, add_name(".fields"), SHT_PROGBITS, field_names, strlen(field_names) + 1);
    add_section(elf, add_name(".lines"), SHT_PROGBITS, (void *)g_bytes_get_data(lines, NULL),
                g_bytes_get_size(lines));
    add_symbol_table(elf, header);

    if (elf_update(elf, ELF_C_NULL) < 0) checked(NULL);
    describe_segments(elf, segments);
    if (elf_update(elf, ELF_C_WRITE) < 0) fail("cannot write %s: %s", path, elf_errmsg(-1));
    elf_end(elf);
    if (close(file) != 0) fail("cannot write %s: %s", path, g_strerror(errno));
}
