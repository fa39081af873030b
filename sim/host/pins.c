#include "pins.h"

#include <glib.h>

#include "engine.h"
#include "fail.h"
#include "isa.h"
#include "progress.h"

#define STEP_PATTERN "^([0-9]{1,9}(?:\\.[0-9]+)?)(s|ms|us):(button|gpio)([0-9]{1,9})=([01])$"

enum { TIME = 1, UNIT, KIND, NUMBER, LEVEL }; // its groups

struct step {
    uint64_t cycle;
    unsigned pin;
    bool level;
};

static struct {
    GArray *steps; // by rising cycle, up to one that never comes
    const struct step *next;
    uint32_t inputs;
    struct pin_outputs shown;
} pins;

static uint64_t cycle_at(const char *time, const char *unit) {
    double per_second = g_str_equal(unit, "s") ? 1 : g_str_equal(unit, "ms") ? 1e3 : 1e6;
    return (uint64_t)(g_ascii_strtod(time, NULL) * CLOCK_HZ / per_second + 0.5);
}

static unsigned pin_named(const char *kind, const char *digits) {
    bool is_button = g_str_equal(kind, "button");
    unsigned count = is_button ? BUTTON_COUNT : GPIO_COUNT;
    unsigned number = g_ascii_strtoull(digits, NULL, 10);
    if (number >= count)
        fail("--pins: there is no %s%u; the last is %s%u", kind, number, kind, count - 1);
    return (is_button ? FIRST_BUTTON : FIRST_GPIO) + number;
}

static struct step parse_step(const char *word) {
    g_auto(GStrv) parts = g_regex_split_simple(STEP_PATTERN, word, 0, 0);
    if (!parts[TIME])
        fail("--pins takes steps such as 1.5s:button0=1 or 20us:gpio3=0, not '%s'", word);
    return (struct step){cycle_at(parts[TIME], parts[UNIT]), pin_named(parts[KIND], parts[NUMBER]),
                         parts[LEVEL][0] == '1'};
}

static int by_cycle(const void *left, const void *right) {
    const struct step *a = left;
    const struct step *b = right;
    return (a->cycle > b->cycle) - (a->cycle < b->cycle);
}

void pins_open(const char *script) {
    pins.steps = g_array_new(false, false, sizeof(struct step));
    g_auto(GStrv) words = g_strsplit_set(script ? script : "", ", \t\r\n", -1);
    for (char **word = words; *word; word++) {
        if (!**word) continue;
        struct step step = parse_step(*word);
        g_array_append_val(pins.steps, step);
    }
    g_array_append_vals(pins.steps, &(struct step){.cycle = NO_ALARM}, 1);
    g_array_sort(pins.steps, by_cycle);
    pins.next = &g_array_index(pins.steps, struct step, 0);
}

// A row has a character for each pin.
struct row {
    const char *title;
    unsigned first, count;
    const char *looks; // of an input, a low output and a high one
};

static char *draw(struct row row, struct pin_outputs outputs) {
    GString *text = g_string_new(NULL);
    for (unsigned pin = row.first; pin < row.first + row.count; pin++)
        g_string_append_c(text,
                          row.looks[(outputs.driven >> pin & 1) + (outputs.levels >> pin & 1)]);
    return g_string_free(text, false);
}

static void show_change(struct row row, uint64_t cycle, struct pin_outputs outputs) {
    g_autofree char *before = draw(row, pins.shown);
    g_autofree char *now = draw(row, outputs);
    if (g_str_equal(before, now)) return;
    progress_hide(false);
    g_printerr("cortado: %.6f s %s %s\n", (double)cycle / CLOCK_HZ, row.title, now);
}

uint32_t pins_exchange(uint64_t cycle, struct pin_outputs outputs) {
    outputs.levels &= outputs.driven;
    if (outputs.driven != pins.shown.driven || outputs.levels != pins.shown.levels) {
        show_change((struct row){"LEDs", FIRST_LED, LED_COUNT, "..*"}, cycle, outputs);
        show_change((struct row){"GPIO", FIRST_GPIO, GPIO_COUNT, "-01"}, cycle, outputs);
        pins.shown = outputs;
    }
    for (; pins.next->cycle <= cycle; pins.next++) {
        pins.inputs &= ~(1U << pins.next->pin);
        pins.inputs |= (uint32_t)pins.next->level << pins.next->pin;
    }
    return outputs.levels | (pins.inputs & ~outputs.driven);
}

uint64_t pins_until_step(uint64_t cycle) {
    const struct step *step = pins.next;
    while (step->cycle <= cycle) step++;
    return step->cycle == NO_ALARM ? NO_ALARM : step->cycle - cycle;
}
