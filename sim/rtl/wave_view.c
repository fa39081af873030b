#include "wave_view.h"

#include <glib.h>
#include <inttypes.h>

#include "fail.h"
#include "host/disassemble.h"
#include "host/image_file.h"
#include "host/source_lines.h"

// How GTKWave shows a trace: the TR_ flags of its analyzer.h.
enum {
    HEXADECIMAL = 0x22,
    DECIMAL = 0x24,
    BINARY = 0x28,
    COMMENT = 0x200,
    TEXT = 0x800,
};

static const struct {
    unsigned flags;
    const char *label, *signal;
} CORE_TRACES[] = {
    {TEXT, "method", "method[383:0]"},           {TEXT, "source", "source[383:0]"},
    {TEXT, "instruction", "instruction[383:0]"}, {HEXADECIMAL, "pc", "pc[23:0]"},
    {TEXT, "cache", "cache_event[55:0]"},        {DECIMAL, "valid_lines", "valid_lines[15:0]"},
    {BINARY, "bus_request", "bus_request_i"},    {BINARY, "sleeping", "sleeping_i"},
};

static const uint8_t *code;

void write_wave_view(const char *waves, unsigned cores, uint64_t first_cycle,
                     const uint8_t *memory) {
    code = memory;
    g_autofree char *waves_path = g_canonicalize_filename(waves, NULL);
    int stem =
        (int)(strlen(waves_path) - (g_str_has_suffix(waves_path, ".fst") ? strlen(".fst") : 0));
    g_autofree char *path = g_strdup_printf("%.*s.gtkw", stem, waves_path);

    // With both paths, GTKWave still finds the waves after the two files have moved together.
    g_autoptr(GString) view = g_string_new(NULL);
    g_string_append_printf(view, "[dumpfile] \"%s\"\n[savefile] \"%s\"\n", waves_path, path);
    g_string_append_printf(view, "[timestart] %" PRIu64 "\n[size] 1500 900\n", 2 * first_cycle);
    g_string_append_printf(view, "*-2.0 %" PRIu64 "\n[signals_width] 420\n[sst_expanded] 0\n",
                           2 * first_cycle);
    g_string_append_printf(view, "@%x\n+{cycle} TOP.cycle_o[63:0]\n", DECIMAL);
    for (unsigned core = 0; core < cores; core++) {
        g_string_append_printf(view, "@%x\n-Core %u\n", COMMENT, core);
        for (size_t i = 0; i < G_N_ELEMENTS(CORE_TRACES); i++) {
            g_string_append_printf(view, "@%x\n+{%s} core%u.sim_core.view.%s\n",
                                   CORE_TRACES[i].flags, CORE_TRACES[i].label, core,
                                   CORE_TRACES[i].signal);
        }
    }
    GError *error = NULL;
    if (!g_file_set_contents(path, view->str, -1, &error)) fail("%s", error->message);
}

static void put_text(uint32_t *vector, const char *text) {
    g_autofree char *ascii = g_str_to_ascii(text, "C");
    g_autofree char *padded = g_strdup_printf("%-*.*s", VIEW_LETTERS, VIEW_LETTERS, ascii);
    memcpy(vector, g_strreverse(padded), VIEW_LETTERS);
}

void view_texts(uint32_t pc, uint32_t *instruction, uint32_t *method, uint32_t *source) {
    if (!code) return; // This run writes no waves.
    const struct source_line *line = source_line_at(pc);
    put_text(instruction, disassemble(code, pc));
    put_text(method, line ? line->method : symbol_at(pc)->name);
    put_text(source, line ? line->text : "(firmware)");
}
