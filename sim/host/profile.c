#include "profile.h"

#include <glib.h>
#include <inttypes.h>

#include "disassemble.h"
#include "image_file.h"
#include "isa.h"
#include "source_lines.h"

enum {
    CODE_WORDS = CODE_LIMIT / 4,
    LISTED_FUNCTIONS = 25,
    REPORTED_METHODS = 200,
    REPORTED_LINES = 15
};

struct cost {
    uint64_t cycles, instructions;
};

// A function, a source line, or a kind of instruction.
struct group {
    const char *name;
    struct cost cost;
    const char *origin; // in the report
};

static struct cost costs[CODE_WORDS];
static uint64_t total_cycles;

void profile_count(uint32_t pc, uint32_t cycles, bool retired) {
    costs[pc / 4].cycles += cycles;
    costs[pc / 4].instructions += retired;
    total_cycles += cycles;
}

static struct group *charge(GHashTable *groups, const char *name, struct cost cost) {
    struct group *group = g_hash_table_lookup(groups, name);
    if (!group) {
        group = g_new0(struct group, 1);
        group->name = g_intern_string(name);
        g_hash_table_insert(groups, (void *)group->name, group);
    }
    group->cost.cycles += cost.cycles;
    group->cost.instructions += cost.instructions;
    return group;
}

static int by_falling_cycles(const void *left, const void *right) {
    const struct group *a = left;
    const struct group *b = right;
    if (a->cost.cycles == b->cost.cycles) return strcmp(a->name, b->name);
    return a->cost.cycles < b->cost.cycles ? 1 : -1;
}

static void print_heading(FILE *file, const char *title) {
    fprintf(file, "\n%12s %6s %12s %6s  %s\n", "cycles", "%", "instructions", "each", title);
}

static void print_cost(FILE *file, struct cost cost) {
    double cycles = (double)cost.cycles;
    fprintf(file, "%12" PRIu64 " %6.2f %12" PRIu64 " %6.2f  ", cost.cycles,
            100 * cycles / (double)total_cycles, cost.instructions,
            cycles / (double)MAX(cost.instructions, 1));
}

// Gives the groups in the order that it printed them.
static GList *print_groups(FILE *file, const char *title, GHashTable *groups) {
    GList *sorted = g_list_sort(g_hash_table_get_values(groups), by_falling_cycles);
    print_heading(file, title);
    for (const GList *item = sorted; item; item = item->next) {
        const struct group *group = item->data;
        print_cost(file, group->cost);
        fprintf(file, "%s\n", group->name);
    }
    return sorted;
}

static void print_code(FILE *file, const uint8_t *memory, const char *function) {
    print_heading(file, function);
    for (uint32_t pc = 0; pc < CODE_LIMIT; pc += 4) {
        if (costs[pc / 4].cycles == 0 || strcmp(symbol_at(pc)->name, function) != 0) continue;
        print_cost(file, costs[pc / 4]);
        fprintf(file, "%06x %s\n", pc, disassemble(memory, pc));
    }
}

void profile_write(FILE *file, const uint8_t *memory) {
    g_autoptr(GHashTable) functions = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    g_autoptr(GHashTable) kinds = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    for (uint32_t pc = 0; pc < CODE_LIMIT; pc += 4) {
        if (costs[pc / 4].cycles == 0) continue;
        const char *text = disassemble(memory, pc);
        g_autofree char *mnemonic = g_strndup(text, strcspn(text, " "));
        charge(kinds, mnemonic, costs[pc / 4]);
        charge(functions, symbol_at(pc)->name, costs[pc / 4]);
    }
    fprintf(file, "%" PRIu64 " cycles awake, over all cores\n", total_cycles);
    g_autoptr(GList) hottest = print_groups(file, "function", functions);
    g_list_free(print_groups(file, "instruction", kinds));
    const GList *item = hottest;
    for (unsigned i = 0; item && i < LISTED_FUNCTIONS; i++, item = item->next) {
        print_code(file, memory, ((const struct group *)item->data)->name);
    }
}

static cJSON *describe_hottest(GHashTable *groups, unsigned most) {
    g_autoptr(GList) sorted = g_list_sort(g_hash_table_get_values(groups), by_falling_cycles);
    cJSON *array = cJSON_CreateArray();
    for (const GList *item = sorted; item && most > 0; item = item->next, most--) {
        const struct group *group = item->data;
        g_autofree char *name = g_utf8_make_valid(group->name, -1);
        cJSON *object = cJSON_CreateObject();
        cJSON_AddStringToObject(object, "name", name);
        cJSON_AddStringToObject(object, "origin", group->origin);
        cJSON_AddNumberToObject(object, "cycles", (double)group->cost.cycles);
        cJSON_AddNumberToObject(object, "instructions", (double)group->cost.instructions);
        cJSON_AddItemToArray(array, object);
    }
    return array;
}

cJSON *profile_as_json(void) {
    g_autoptr(GHashTable) methods = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    g_autoptr(GHashTable) lines = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    g_autoptr(GHashTable) origins = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    for (uint32_t pc = 0; pc < CODE_LIMIT; pc += 4) {
        struct cost cost = costs[pc / 4];
        if (cost.cycles == 0 && cost.instructions == 0) continue;
        const struct source_line *line = source_line_at(pc);
        const char *origin = pc < POOL_BASE           ? "firmware"
                             : line && line->is_users ? "program"
                                                      : "library";
        charge(origins, origin, cost)->origin = origin;
        charge(methods, line ? line->method : symbol_at(pc)->name, cost)->origin = origin;
        if (line) charge(lines, line->text, cost)->origin = origin;
    }
    cJSON *object = cJSON_CreateObject();
    cJSON_AddItemToObject(object, "origins", describe_hottest(origins, UINT_MAX));
    cJSON_AddItemToObject(object, "methods", describe_hottest(methods, REPORTED_METHODS));
    cJSON_AddItemToObject(object, "lines", describe_hottest(lines, REPORTED_LINES));
    return object;
}
