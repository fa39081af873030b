#include "watch.h"

#include "fail.h"
#include "host/disassemble.h"
#include "mirror.h"
#include "model/riscv_encoding.h"
#include "watchers.h"

struct watchpoint {
    watcher *watch;
    unsigned clock_register, value_register; // of a watched_clock(); otherwise the zero register
    struct watchpoint *next;                 // at the same address
};

static struct watchpoint *watchpoints[POOL_BASE / 4];

// As each core's previous instruction of the firmware left it.
static struct { uint32_t pc, registers[RISCV_REGISTERS]; } previous[MAX_CORES];

static void add_watchpoint(uint32_t address, struct watchpoint added) {
    struct watchpoint **link = &watchpoints[address / 4];
    while (*link && (*link)->watch != added.watch) link = &(*link)->next;
    if (!*link) *link = g_memdup2(&added, sizeof added);
}

uint32_t function_address(const char *name) {
    for (const struct symbol *symbol = image_symbols(); symbol->name; symbol++) {
        if (g_str_equal(symbol->name, name)) return symbol->address;
    }
    fail_internally("the firmware has no function %s", name);
}

void watch_address(uint32_t address, watcher *watch) {
    add_watchpoint(address, (struct watchpoint){.watch = watch});
}

void watch_function(const char *name, watcher *watch) {
    watch_address(function_address(name), watch);
}

// A label is `watched.EVENT.REGISTER.NUMBER`.
void watch_clock(const char *event, watcher *watch) {
    bool is_found = false;
    for (unsigned number = 0; number < RISCV_REGISTERS; number++) {
        g_autofree char *prefix = g_strdup_printf("watched.%s.%s.", event, register_name(number));
        for (const struct symbol *label = image_watched_labels(); label->name; label++) {
            if (!g_str_has_prefix(label->name, prefix)) continue;
            add_watchpoint(label->address,
                           (struct watchpoint){.watch = watch,
                                               .clock_register = rv_rd(mirror_word(label->address)),
                                               .value_register = number});
            is_found = true;
        }
    }
    if (!is_found) fail_internally("the firmware has no watched_clock(%s)", event);
}

void watch_start(void) {
    start_watching_threads();
    start_watching_collector();
    start_watching_pauses();
}

// The firmware reads only the clock's lower word.
static uint64_t cycle_near(uint64_t cycle, uint32_t lower_word) {
    return cycle - (int32_t)(cycle - lower_word);
}

void watch_instruction(const struct observation *seen, const uint32_t *registers) {
    uint32_t *before = previous[seen->core].registers;
    for (const struct watchpoint *point = watchpoints[seen->pc / 4]; point; point = point->next) {
        point->watch(&(struct sighting){
            .core = seen->core,
            .cycle = seen->cycle,
            .pc = seen->pc,
            .previous_pc = previous[seen->core].pc,
            .registers = before,
            .clock = cycle_near(seen->cycle, registers[point->clock_register]),
            .value = before[point->value_register],
        });
    }
    previous[seen->core].pc = seen->pc;
    memcpy(before, registers, sizeof previous->registers);
}

void watch_finish(uint64_t cycle) {
    finish_watching_threads(cycle);
    finish_watching_pauses(cycle);
    finish_watching_collector(cycle);
}
