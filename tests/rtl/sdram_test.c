// Shows that the SDRAM model accepts the tightest legal sequences, and catches each kind of breach.
//
// A script has a letter for each clock: Mode, reFresh, Precharge bank 0, precharge aLl, Activate
// bank 0, activate Bank 1, Write, Read, data alone (d), a Write without data (w), or nothing (.).
#include <gio/gio.h>
#include <stdio.h>

#include "isa.h"
#include "sdram.h"

#define FOUR_REFRESHES "F....F....F....F...."
#define START "L." FOUR_REFRESHES FOUR_REFRESHES "M."

static const struct example {
    const char *name, *script, *breach;
    const char *repeated; // goes on after the script, padded to the period, for 70 ms
    int period;
    bool cold;
} examples[] = {
    {"tightest", START "A.Wddddddd.P.A.R..........WdddddddR.......P.A..P.F....A.B", .breach = NULL},
    {"refreshed", START, NULL, "F", .period = CLOCK_HZ / 128000},
    {"power-up", "L", "power-up", .cold = true},
    {"no-precharge", "F", .breach = "still open"},
    {"few-refreshes", "L." FOUR_REFRESHES "M", .breach = "too few refreshes"},
    {"no-mode", "L.A", .breach = "mode is not set"},
    {"tMRD", START "MA", .breach = "tMRD"},
    {"tRFC", START "F...A", .breach = "tRFC"},
    {"tRCD", START "AR", .breach = "tRCD"},
    {"tRAS", START "A.P", .breach = "tRAS is too short"},
    {"tRP", START "A....PA", .breach = "tRP"},
    {"tRP-refresh", START "A....PF", .breach = "tRP"},
    {"tRRD", START "AB", .breach = "tRRD"},
    {"tWR", START "A.WdddddddP", .breach = "tWR"},
    {"open-twice", START "A....A", .breach = "already open"},
    {"closed", START "R", .breach = "not open"},
    {"refresh-open", START "A....F", .breach = "still open"},
    {"cut-read", START "A.R......P", .breach = "burst is cut"},
    {"cut-write", START "A.WddddddW", .breach = "burst is cut"},
    {"no-data", START "A.w", .breach = "no data"},
    {"contention", START "A.R.........W", .breach = "both sides"},
    {"no-refresh", START, "overdue", ".", .period = 1},
    {"slow-refresh", START, "tREF", "F", .period = CLOCK_HZ / 128000 + 1},
};

static struct sdram_pins pins_for(char letter) {
    switch (letter) {
    case 'M': return (struct sdram_pins){.command = SDRAM_SET_MODE, .address = 0x23};
    case 'F': return (struct sdram_pins){.command = SDRAM_REFRESH};
    case 'P': return (struct sdram_pins){.command = SDRAM_PRECHARGE};
    case 'L': return (struct sdram_pins){.command = SDRAM_PRECHARGE, .address = 0x400};
    case 'A': return (struct sdram_pins){.command = SDRAM_ACTIVATE};
    case 'B': return (struct sdram_pins){.command = SDRAM_ACTIVATE, .bank = 1};
    case 'R': return (struct sdram_pins){.command = SDRAM_READ};
    case 'W': return (struct sdram_pins){.command = SDRAM_WRITE, .drive = true};
    case 'w': return (struct sdram_pins){.command = SDRAM_WRITE};
    default: return (struct sdram_pins){.command = SDRAM_NOP, .drive = letter == 'd'};
    }
}

static void play(const struct example *example) {
    g_autofree uint8_t *memory = g_malloc0(MEMORY_BYTES);
    struct sdram *chip = sdram_new(memory, !example->cold);
    for (const char *letter = example->script; *letter; letter++)
        sdram_chip_clock(chip, pins_for(*letter));
    for (int clock = 0; example->repeated && clock < CLOCK_HZ / 1000 * 70; clock++)
        sdram_chip_clock(chip, pins_for(clock % example->period ? '.' : *example->repeated));
    sdram_free(chip);
}

// A breach ends the process, so each example runs in one of its own.
static bool check(const char *program, const struct example *example) {
    g_autoptr(GSubprocess) child =
        g_subprocess_new(G_SUBPROCESS_FLAGS_STDERR_PIPE, NULL, program, example->name, NULL);
    g_autofree char *message = NULL;
    g_subprocess_communicate_utf8(child, NULL, NULL, NULL, &message, NULL);
    bool accepted = g_subprocess_get_successful(child);
    bool passed = example->breach ? !accepted && strstr(message, example->breach) : accepted;
    if (passed)
        printf("ok sdram-model/%s\n", example->name);
    else
        printf("FAIL sdram-model/%s: %s\n", example->name, accepted ? "accepted" : message);
    return passed;
}

int main(int argc, char **argv) {
    bool passed = true;
    for (size_t i = 0; i < G_N_ELEMENTS(examples); i++) {
        if (argc == 1)
            passed &= check(argv[0], &examples[i]);
        else if (g_str_equal(argv[1], examples[i].name))
            play(&examples[i]);
    }
    return !passed;
}
