#include "listing.h"

#include "../collections.h"
#include "../layout/methods.h"
#include "host/disassemble.h"

static void print_site(GString *text, const struct assembly_site *site, int frame_slots) {
    g_string_append_printf(text, "\t; %s:%d", site->position->method->name, site->position->line);
    for (int slot = 0; slot < frame_slots; slot++) {
        if (slot_set_has(&site->references, slot)) g_string_append_printf(text, " [%d]", slot);
    }
    if (site->landing) g_string_append_printf(text, " catch %06x", 4 * site->landing_offset);
}

void assembly_print(const struct assembly *assembly, GString *text) {
    g_autofree char *name = method_full_name(assembly->method);
    g_string_append_printf(text, "method %s\n", name);
    const struct assembly_call *calls = (const void *)assembly->calls->data;
    const struct assembly_site *sites = (const void *)assembly->sites->data;
    for (guint offset = 0, call = 0, site = 0; offset < assembly->words->len; offset++) {
        uint32_t word = g_array_index(assembly->words, uint32_t, offset);
        g_string_append_printf(text, "  %06x  %08x  %s", 4 * offset, word,
                               disassemble_bytecode(word, 4 * offset));
        if (call < assembly->calls->len && calls[call].offset == offset) {
            g_autofree char *callee = method_full_name(calls[call++].callee);
            g_string_append_printf(text, " %s", callee);
        }
        if (site < assembly->sites->len && sites[site].offset == offset) {
            print_site(text, &sites[site++], assembly->frame_slots);
        }
        g_string_append_c(text, '\n');
    }
    g_string_append_c(text, '\n');
}
