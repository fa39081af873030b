// Compiles what the firmware's entry points lead to, lays it all out and writes the image.
#include "collections.h"
#include "compile.h"
#include "fail.h"
#include "hierarchy.h"
#include "layout/classes.h"
#include "layout/dispatch.h"
#include "layout/elf_file.h"
#include "layout/field_names.h"
#include "layout/line_table.h"
#include "layout/methods.h"
#include "layout/null_sites.h"
#include "layout/objects.h"
#include "layout/pool.h"
#include "layout/roots.h"
#include "linker.h"
#include "preset/preset.h"
#include "translate/warmth.h"
#include "type_flow.h"

// The firmware's vectors and its allocation trap take the instruction cache's first lines, and the
// program's own methods should not push them out.
enum { TRAP_CODE_BYTES = 1024 };

#define AT(member) offsetof(struct image_header, member)

static void write_known_items(struct chunk *header) {
    for (int item = 0; item < KNOWN_COUNT; item++) {
        uint32_t offset = AT(known) + item * 4;
        struct field *field = known(item)->field;
        if (field) {
            bool is_static = field->access & ACC_STATIC;
            chunk_write_word(header, offset, is_static ? pool_static(field) : field->offset);
        } else if (known(item)->method) {
            chunk_refer(header, offset, method_code(known(item)->method));
        } else {
            chunk_refer(header, offset, class_info(known(item)->class));
        }
    }
}

static struct chunk *start_header(const struct link_options *options) {
    struct chunk *header = chunk_new(sizeof(struct image_header), GRANULE_BYTES);
    chunk_place(SECTION_POOL, header);
    struct image_header numbers = {
        .magic = IMAGE_MAGIC,
        .fingerprint = ISA_FINGERPRINT,
        .heap_bytes = options->heap_bytes,
        .collector = options->collector,
        .defragment = options->defragment,
    };
    chunk_write(header, 0, &numbers, sizeof numbers);
    write_known_items(header);
    return header;
}

static void write_table(struct chunk *header, uint32_t offset, struct chunk *table,
                        uint32_t entry_size) {
    chunk_refer(header, offset + offsetof(struct image_array, address), table);
    chunk_write_word(header, offset + offsetof(struct image_array, count),
                     table->bytes->len / entry_size);
}

// The instruction cache is direct-mapped, so what is likeliest to run must lie together.
static int warmest_first(const void *left, const void *right) {
    return method_warmth((*(struct assembly *const *)right)->method) -
           method_warmth((*(struct assembly *const *)left)->method);
}

static void compile_wanted_methods(const struct link_options *options) {
    g_autoptr(GPtrArray) compiled = g_ptr_array_new_with_free_func((GDestroyNotify)assembly_free);
    for (struct method *method; (method = methods_next_wanted());) {
        struct assembly *assembly = compile_method(method, options);
        EACH_ELEMENT(struct assembly_call, call, assembly->calls) method_code(call->callee);
        g_ptr_array_add(compiled, assembly);
    }
    g_ptr_array_sort(compiled, warmest_first);
    EACH(struct assembly, assembly, compiled) methods_add(assembly);
}

// Returns the address after the image.
static uint32_t lay_out(struct chunk *header) {
    uint32_t code_end = section_lay_out(SECTION_CODE, BYTECODE_BASE + TRAP_CODE_BYTES);
    if (code_end > CODE_LIMIT) {
        fail("the program's code takes %u KB, and the limit is %d KB",
             (code_end - BYTECODE_BASE) / 1024, (CODE_LIMIT - BYTECODE_BASE) / 1024);
    }
    write_table(header, AT(literals), literal_table(), sizeof(uint32_t));
    write_table(header, AT(methods), methods_table(), sizeof(struct method_info));
    write_table(header, AT(method_index), methods_index(), sizeof(uint16_t));
    write_table(header, AT(null_sites), null_sites_table(), sizeof(struct null_site));
    write_table(header, AT(constant_locks), constant_lock_table(), sizeof(uint32_t));
    write_table(header, AT(type_tests), type_test_table(), sizeof(struct type_test));
    const struct chunk *object_array = class_info(known(KNOWN_OBJECT_ARRAY)->class);
    chunk_write_word(header, AT(type_rows), type_row_count());
    chunk_write_word(header, AT(object_array_bytes),
                     object_array->bytes->len - object_array->origin);

    write_table(header, AT(roots), roots_table(), sizeof(struct image_array));
    uint32_t end = align_up(section_lay_out(SECTION_DATA, code_end), GRANULE_BYTES);
    roots_finish();
    chunk_write_word(header, AT(free_start), end);
    return end;
}

void write_image(struct program *program, const struct link_options *options) {
    hierarchy_start(program);
    firmware_read(options->firmware);
    struct chunk *header = start_header(options);
    if (options->optimize) {
        preset_classes(program);
        trace_type_flow(program);
        find_warm_methods(program);
    }
    classes_request_parts(program);
    compile_wanted_methods(options);
    write_stage_dumps(options);
    pool_write_statics();
    classes_write(program);

    uint32_t end = lay_out(header);
    if ((uint64_t)end + options->heap_bytes > MEMORY_BYTES) {
        fail("the program takes %u KB and its heap %u KB, but the memory has only %d KB",
             end / 1024, options->heap_bytes / 1024, MEMORY_BYTES / 1024);
    }
    g_autofree uint8_t *memory = g_malloc0(end);
    sections_copy_to(memory);
    // Optimised code has no exact lines to go with the names, and is no use to --races.
    g_autofree char *names = options->optimize ? g_strdup("") : field_names(program);
    image_file_write(options->output, memory, end, names, line_table(options));
}
