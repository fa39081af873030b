#include "page.h"

#include <glib.h>

// Makes a file's text a string of this program.
#define EMBED(name, path)                                                                          \
    extern const char name[]; /* NOLINT(bugprone-macro-parentheses) */                             \
    __asm__(".pushsection .rodata\n" #name ": .incbin \"" path "\"\n.byte 0\n.popsection")

// mk/report.mk joins the page's files, and leaves this mark for the data.
EMBED(PAGE, REPORT_PAGE);
static const char DATA_MARK[] = "@RUN@";

void write_page(FILE *file, cJSON *run) {
    char *json = cJSON_PrintUnformatted(run);
    g_autoptr(GString) data = g_string_new(json);
    g_string_replace(data, "<", "\\u003c", 0); // No name can then end the script that holds it.
    g_autoptr(GString) page = g_string_new(PAGE);
    g_string_replace(page, DATA_MARK, data->str, 1);
    fputs(page->str, file);
    cJSON_free(json);
    cJSON_Delete(run);
}
