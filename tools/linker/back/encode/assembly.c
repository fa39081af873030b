#include "assembly.h"

#include "../collections.h"
#include "../frames.h"
#include "operands.h"

// Work is counted roughly in cycles, taking every memory access as a miss.
enum { POLL_INTERVAL = 400 };
enum { MEMORY_WORK = 12, DIVISION_WORK = 32, FLOAT_WORK = 32, C_CALL_WORK = 100 };

struct branch {
    uint32_t offset;
    enum instruction_field distance;
    struct label *target;
};

static guint hash_position(const void *key) {
    const struct source_position *position = key;
    return (g_direct_hash(position->method) * 31 + g_direct_hash(position->caller)) * 31 +
           g_direct_hash(position->null_message) + position->line;
}

static gboolean same_position(const void *left, const void *right) {
    const struct source_position *a = left, *b = right;
    return a->method == b->method && a->caller == b->caller && a->line == b->line &&
           a->null_message == b->null_message;
}

static const struct source_position *intern_position(struct source_position wanted) {
    static GHashTable *positions;
    if (!positions) positions = g_hash_table_new(hash_position, same_position);
    struct source_position *position = g_hash_table_lookup(positions, &wanted);
    if (!position) g_hash_table_add(positions, position = g_memdup2(&wanted, sizeof wanted));
    return position;
}

const struct source_position *source_position(struct method *method, uint16_t line,
                                              const struct source_position *caller) {
    return intern_position((struct source_position){method, caller, line, NULL});
}

const struct source_position *bytecode_position(struct method *method,
                                                const struct bytecode *bytecode,
                                                const struct source_position *caller) {
    return intern_position(
        (struct source_position){method, caller, bytecode->line, bytecode->null_message});
}

struct assembly *assembly_new(struct method *method, uint8_t link_slot, uint8_t frame_slots) {
    struct assembly *assembly = g_new(struct assembly, 1);
    *assembly = (struct assembly){
        .method = method,
        .link_slot = link_slot,
        .frame_slots = frame_slots,
        .words = g_array_new(false, false, sizeof(uint32_t)),
        .sites = g_array_new(false, false, sizeof(struct assembly_site)),
        .lines = g_array_new(false, false, sizeof(struct assembly_line)),
        .calls = g_array_new(false, false, sizeof(struct assembly_call)),
        .branches = g_array_new(false, false, sizeof(struct branch)),
    };
    uint16_t first_line = method->code ? g_array_index(method->code, struct bytecode, 0).line : 0;
    assembly_mark_line(assembly, source_position(method, first_line, NULL));
    assemble(assembly, OP_ENTER | field_put(FIELD_LOCAL, method->argument_slots) |
                           field_put(FIELD_FRAME_SLOTS, frame_slots) |
                           field_put(FIELD_LINK_SLOT, link_slot));
    return assembly;
}

void assembly_free(struct assembly *assembly) {
    g_array_unref(assembly->words);
    g_array_unref(assembly->sites);
    g_array_unref(assembly->lines);
    g_array_unref(assembly->calls);
    g_array_unref(assembly->branches);
    g_free(assembly);
}

static bool is_safepoint(enum opcode opcode) {
    return (opcode >= OP_INVOKEVIRTUAL && opcode <= OP_INVOKEINTERFACE) || opcode_returns(opcode) ||
           (opcode >= OP_F_INVOKE && opcode <= OP_F_RETURN) || opcode == OP_POLL;
}

static int work(uint32_t word) {
    enum opcode opcode = field_get(word, FIELD_OPCODE);
    if (opcode == OP_INVOKENATIVE || opcode_calls_c(opcode)) return C_CALL_WORK;
    if (opcode == OP_F_FLOAT || opcode_float_operation(opcode) >= 0) return FLOAT_WORK;
    if (opcode == OP_IDIV || opcode == OP_IREM) return DIVISION_WORK;
    if (opcode == OP_F_ALU && field_get(word, FIELD_ALU) >= ALU_DIV) return DIVISION_WORK;
    bool accesses_memory = (opcode >= OP_IALOAD && opcode <= OP_SALOAD) ||
                           (opcode >= OP_IASTORE && opcode <= OP_SASTORE) ||
                           (opcode >= OP_GETSTATIC && opcode <= OP_MONITOREXIT) ||
                           (opcode >= OP_F_GETFIELD && opcode <= OP_F_MONITOREXIT);
    return accesses_memory ? MEMORY_WORK : 1;
}

void assemble(struct assembly *assembly, uint32_t word) {
    g_array_append_val(assembly->words, word);
    bool polls = is_safepoint(field_get(word, FIELD_OPCODE));
    assembly->unpolled = polls ? 0 : assembly->unpolled + work(word);
}

void assemble_call(struct assembly *assembly, uint32_t word, struct method *callee) {
    struct assembly_call call = {assembly->words->len, callee};
    g_array_append_val(assembly->calls, call);
    assemble(assembly, word);
}

void assemble_branch(struct assembly *assembly, uint32_t word, enum instruction_field distance,
                     struct label *target) {
    struct branch branch = {assembly->words->len, distance, target};
    g_array_append_val(assembly->branches, branch);
    g_array_append_val(assembly->words, word);
    // A backward branch is a safepoint, taken or not. What follows a goto does not pass it.
    if (target->offset != 0 && field_get(word, FIELD_OPCODE) != OP_GOTO) assembly->unpolled = 0;
    target->unpolled = MAX(target->unpolled, assembly->unpolled);
}

void assembly_end_path(struct assembly *assembly) { assembly->unpolled = 0; }

void assembly_bind(struct assembly *assembly, struct label *label) {
    label->offset = assembly->words->len;
    assembly->unpolled = MAX(assembly->unpolled, label->unpolled);
}

void assembly_mark_line(struct assembly *assembly, const struct source_position *position) {
    if (!position) return;
    struct assembly_line line = {
        assembly->words->len, source_position(position->method, position->line, position->caller)};
    GArray *lines = assembly->lines;
    if (lines->len && g_array_index(lines, typeof(line), lines->len - 1).position == line.position)
        return;
    g_array_append_val(lines, line);
}

void assembly_mark_site(struct assembly *assembly, struct assembly_site site) {
    assembly_mark_line(assembly, site.position);
    GArray *sites = assembly->sites;
    site.offset = assembly->words->len;
    if (sites->len && g_array_index(sites, typeof(site), sites->len - 1).offset == site.offset) {
        g_array_set_size(sites, sites->len - 1);
    }
    g_array_append_val(sites, site);
}

bool assembly_needs_poll(const struct assembly *assembly) {
    return assembly->unpolled >= POLL_INTERVAL;
}

void assembly_finish(struct assembly *assembly) {
    EACH_ELEMENT(struct assembly_site, site, assembly->sites) {
        if (site->landing) site->landing_offset = site->landing->offset;
    }
    EACH_ELEMENT(struct branch, branch, assembly->branches) {
        int32_t distance = (int32_t)(branch->target->offset - branch->offset);
        g_assert(branch->target->offset != 0 && field_fits_signed(branch->distance, distance));
        g_array_index(assembly->words, uint32_t, branch->offset) |=
            field_put(branch->distance, distance);
    }
}
