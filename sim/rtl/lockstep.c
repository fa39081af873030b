#include "lockstep.h"

#include <glib.h>
#include <inttypes.h>

#include "event_order.h"
#include "fail.h"
#include "follower.h"
#include "host/disassemble.h"
#include "host/engine.h"
#include "host/image_file.h"
#include "host/progress.h"
#include "lockstep_cache.h"
#include "model/riscv_encoding.h"

struct follower followers[MAX_CORES];
struct memory followed_memory;

void mismatch(const struct follower *follower, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    GString *report = g_string_new(NULL);
    g_string_vprintf(report, format, arguments);
    va_end(arguments);
    g_string_append(report, "\nThe core's latest instructions, with the last at the bottom:");
    uint64_t end = follower->instructions;
    for (uint64_t i = end - MIN(end, HISTORY_LENGTH); i < end; i++) {
        uint32_t pc = follower->history[i % HISTORY_LENGTH];
        g_string_append_printf(report, "\n  %-40s %s", describe_address(pc),
                               disassemble(followed_memory.bytes, pc));
    }
    progress_hide(false);
    fail_internally("lock-step mismatch on core %u at cycle %" PRIu64 ": %s", follower->core.id,
                    engine_cycle(), report->str);
}

uint32_t rtl_result(const struct follower *follower) {
    uint32_t word = get_bytes(followed_memory.bytes + follower->core.pc, 4);
    return follower->rtl_file->registers[rv_rd(word)];
}

static uint32_t follow_sample(struct core *core, unsigned csr) {
    (void)csr;
    return rtl_result((struct follower *)core);
}

void lockstep_start(unsigned core_count, const uint8_t *memory) {
    static const struct surroundings surroundings = {follow_request, follow_fill, follow_length,
                                                     follow_sample};
    event_order_start(core_count);
    watch_caches(core_count);
    followed_memory.bytes = g_memdup2(memory, MEMORY_BYTES);
    for (unsigned id = 0; id < core_count; id++) {
        followers[id].length_epochs = g_new0(uint32_t, MEMORY_BYTES / GRANULE_BYTES);
        core_reset(&followers[id].core, id, followed_memory.bytes, MEMORY_BYTES / GRANULE_BYTES,
                   &surroundings);
    }
}

void lockstep_set_registers(unsigned core, const struct register_file *file) {
    followers[core].core.file = *file;
}

static void compare(const struct follower *follower, const char *what, uint32_t rtl,
                    uint32_t model) {
    if (rtl == model) return;
    mismatch(follower, "%s is 0x%08x in the RTL, but 0x%08x in the model", what, rtl, model);
}

static void compare_traps(const struct follower *follower, const struct trap *rtl) {
    const struct core *core = &follower->core;
    const struct trap *model = core->trapped ? &core->last_trap : NULL;
    if (!rtl && !model) return;
    if (!rtl || !model || rtl->cause != model->cause) {
        mismatch(follower, "the RTL takes %s, but the model %s",
                 rtl ? trap_name(rtl->cause) : "no trap",
                 model ? trap_name(model->cause) : "no trap");
    }
    if (!(core->undefined & UNDEFINED_MTVAL)) compare(follower, "mtval", rtl->value, model->value);
    if (!(core->undefined & UNDEFINED_MTVAL2)) {
        compare(follower, "mtval2", rtl->value2, model->value2);
    }
}

// A plain bytecode may leave anything in the slots that it popped.
static void forgive_popped_slots(struct core *core, const struct register_file *rtl, uint32_t top) {
    for (uint32_t address = core->frame + 4 * core->depth; address < top; address += 4) {
        unsigned index = address / 4 % WINDOW_SLOTS;
        core->file.window[index] = rtl->window[index];
    }
}

static void compare_registers(struct follower *follower, uint32_t top_before) {
    struct core *core = &follower->core;
    const struct register_file *rtl = follower->rtl_file;
    if (memcmp(rtl, &core->file, sizeof *rtl) == 0) return;
    forgive_popped_slots(core, rtl, top_before);
    for (unsigned i = 0; i < RISCV_REGISTERS; i++) {
        compare(follower, register_name(i), rtl->registers[i], core->file.registers[i]);
    }
    for (unsigned slot = 0; slot < WINDOW_SLOTS; slot++) {
        unsigned i = (core->frame / 4 + slot) % WINDOW_SLOTS;
        if (rtl->window[i] == core->file.window[i]) continue;
        compare(follower, g_strdup_printf("slot %u (window word %u)", slot, i), rtl->window[i],
                core->file.window[i]);
    }
}

void lockstep_instruction(const struct observation *seen, const struct trap *trap,
                          const struct register_file *file) {
    struct follower *follower = &followers[seen->core];
    struct core *core = &follower->core;
    follower->history[follower->instructions++ % HISTORY_LENGTH] = seen->pc;
    follower->rtl_file = file;
    compare(follower, "the pc", seen->pc, core->pc);

    // The RTL decides when an interrupt comes, and the model whether it may come here.
    core->interrupt_pending =
        trap && (trap->cause == TRAP_INTERRUPT || trap->cause == TRAP_SAFEPOINT);
    core->sleeping = false;
    uint32_t top_before = core->frame + 4 * core->depth;
    core_run(core, 1);

    compare_traps(follower, trap);
    watch_instruction_end(follower);
    if (!trap && seen->pc >= POOL_BASE) {
        compare(follower, "FRAME", seen->frame, core->frame);
        compare(follower, "DEPTH", seen->depth, core->depth);
    }
    compare_registers(follower, seen->pc >= POOL_BASE ? top_before : 0);
}
