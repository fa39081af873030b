#include "observer.h"

#include <inttypes.h>
#include <string.h>

#include "disassemble.h"
#include "image_file.h"
#include "profile.h"
#include "report/recorder.h"
#include "source_lines.h"

bool is_observing, is_logging;

static struct {
    const uint8_t *memory;
    FILE *log, *profile;
    uint64_t log_from;
} observer;

void observer_start(const uint8_t *memory, FILE *log, uint64_t log_from, FILE *profile) {
    observer.memory = memory;
    observer.log = log;
    observer.log_from = log_from;
    observer.profile = profile;
    is_observing = log || profile || is_recording;
    is_logging = log;
}

// A slot is named by its number in the frame that the instruction leaves.
static void log_changes(uint32_t frame, const struct register_file *before,
                        const struct register_file *after) {
    for (unsigned i = 0; i < RISCV_REGISTERS; i++) {
        if (before->registers[i] == after->registers[i]) continue;
        fprintf(observer.log, " %s=%x", register_name(i), after->registers[i]);
    }
    for (unsigned slot = 0; slot < WINDOW_SLOTS; slot++) {
        unsigned i = (frame / 4 + slot) % WINDOW_SLOTS;
        if (before->window[i] == after->window[i]) continue;
        fprintf(observer.log, " [%u]=%x", slot, after->window[i]);
    }
}

void observe(const struct observation *seen, const struct register_file *before,
             const struct register_file *after) {
    profile_count(seen->pc, seen->cycles, !seen->trapped);
    if (is_recording) recorder_instruction(seen, after->registers);
    if (!observer.log || seen->cycle < observer.log_from) return;
    fprintf(observer.log, "%" PRIu64 " core%u %-40s %-32s", seen->cycle, seen->core,
            describe_address(seen->pc), disassemble(observer.memory, seen->pc));
    if (seen->trapped) {
        fprintf(observer.log, " %s", trap_name(seen->cause));
    } else if (seen->pc >= POOL_BASE) {
        fprintf(observer.log, " frame=%x depth=%u", seen->frame, seen->depth);
    }
    log_changes(seen->frame, before, after);
    const struct source_line *line = source_line_at(seen->pc);
    if (line) fprintf(observer.log, "  // %s", line->text);
    fputc('\n', observer.log);
}

void observer_finish(void) {
    if (observer.profile) profile_write(observer.profile, observer.memory);
}
