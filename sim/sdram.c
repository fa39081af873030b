// Each limit is the strictest among the parts that docs/boards.md lists. They are kept in
// nanoseconds, apart from the controller's, so that a mistake in either shows.
#include "sdram.h"

#include <glib.h>
#include <inttypes.h>

#include "fail.h"
#include "isa.h"

enum { BANKS = 4, ROWS = 8192, COLUMNS = 512, BURST = 8, CAS_LATENCY = 2 };
enum { ALL_BANKS = 1 << 10, MODE = CAS_LATENCY << 4 | 3, STARTUP_REFRESHES = 8 };

#define AT_LEAST(nanoseconds) (((nanoseconds) * (int64_t)CLOCK_HZ + 999999999) / 1000000000)
#define AT_MOST(nanoseconds) ((nanoseconds) * (int64_t)CLOCK_HZ / 1000000000)

enum {
    T_POWER_UP = AT_LEAST(200000),
    T_RP = AT_LEAST(21),
    T_RCD = AT_LEAST(21),
    T_RAS = AT_LEAST(45),
    T_RC = AT_LEAST(70),
    T_RFC = AT_LEAST(80),
    T_RRD = 2,
    T_WR = 2,
    T_MRD = 2,
    T_RAS_MAX = AT_MOST(100000),
    T_REF = AT_MOST(64000000),
    // No datasheet demands even spacing, but this finds a missing refresh in a short run.
    T_REFRESH_GAP = 2 * T_REF / ROWS,
    LONG_AGO = -T_POWER_UP,
    PAD_DELAY = 2 // clocks that the pads add between a command and its data
};

// What a read gives when nothing drives the data pins.
#define FLOATING 0xdeadU

struct bank {
    bool open;
    unsigned row;
    int64_t activated, precharged, written;
};

struct burst {
    int64_t start; // the clock of its command
    uint32_t row_address;
    unsigned bank, column;
};

struct sdram {
    uint8_t *memory;
    int64_t now, powered, mode_set, refreshed, activated, driven;
    uint64_t refreshes;
    int64_t row_refreshed[ROWS];
    struct bank banks[BANKS];
    struct burst read, write;
    uint16_t read_ahead; // on its way through the CAS latency
    bool has_read_ahead;
    uint16_t pads[PAD_DELAY];
};

struct sdram *sdram_new(uint8_t *memory, bool warm) {
    struct sdram *sdram = g_new0(struct sdram, 1);
    sdram->memory = memory;
    sdram->powered = warm ? LONG_AGO : 0;
    sdram->mode_set = sdram->refreshed = sdram->activated = sdram->driven = LONG_AGO;
    sdram->read.start = sdram->write.start = LONG_AGO;
    // A bank's state is unknown until it has been precharged.
    for (int i = 0; i < BANKS; i++)
        sdram->banks[i] = (struct bank){true, 0, LONG_AGO, LONG_AGO, LONG_AGO};
    return sdram;
}

void sdram_free(struct sdram *sdram) { g_free(sdram); }

static void require(const struct sdram *sdram, bool holds, const char *breach) {
    if (!holds) fail_internally("SDRAM, clock %" PRId64 ": %s", sdram->now, breach);
}

static void require_gap(const struct sdram *sdram, int64_t since, int clocks, const char *breach) {
    require(sdram, sdram->now - since >= clocks, breach);
}

static bool is_initialized(const struct sdram *sdram) { return sdram->mode_set != LONG_AGO; }

static void require_all_idle(const struct sdram *sdram) {
    for (int i = 0; i < BANKS; i++) {
        require(sdram, !sdram->banks[i].open, "a bank is still open");
        require_gap(sdram, sdram->banks[i].precharged, T_RP, "tRP is too short");
    }
}

static void set_mode(struct sdram *sdram, struct sdram_pins pins) {
    require_all_idle(sdram);
    require(sdram, sdram->refreshes >= STARTUP_REFRESHES, "too few refreshes at start-up");
    require(sdram, pins.address == MODE && pins.bank == 0, "this mode is not modelled");
    if (!is_initialized(sdram))
        for (int row = 0; row < ROWS; row++) sdram->row_refreshed[row] = sdram->now;
    sdram->mode_set = sdram->now;
}

static void refresh(struct sdram *sdram) {
    require_all_idle(sdram);
    int64_t *last = &sdram->row_refreshed[sdram->refreshes++ % ROWS];
    require(sdram, !is_initialized(sdram) || sdram->now - *last <= T_REF, "tREF is too long");
    *last = sdram->refreshed = sdram->now;
}

static void precharge(struct sdram *sdram, unsigned number) {
    struct bank *bank = &sdram->banks[number];
    if (!bank->open) return;
    require_gap(sdram, bank->activated, T_RAS, "tRAS is too short");
    require(sdram, !is_initialized(sdram) || sdram->now - bank->activated <= T_RAS_MAX,
            "tRAS is too long");
    require_gap(sdram, bank->written, T_WR, "tWR is too short");
    if (sdram->read.bank == number) require_gap(sdram, sdram->read.start, BURST, "a burst is cut");
    bank->open = false;
    bank->precharged = sdram->now;
}

static void activate(struct sdram *sdram, struct sdram_pins pins) {
    struct bank *bank = &sdram->banks[pins.bank];
    require(sdram, is_initialized(sdram), "the mode is not set");
    require(sdram, !bank->open, "the bank is already open");
    require_gap(sdram, bank->precharged, T_RP, "tRP is too short");
    require_gap(sdram, bank->activated, T_RC, "tRC is too short");
    require_gap(sdram, sdram->activated, T_RRD, "tRRD is too short");
    bank->open = true;
    bank->row = pins.address;
    bank->activated = sdram->activated = sdram->now;
}

static struct burst start_burst(const struct sdram *sdram, struct sdram_pins pins) {
    const struct bank *bank = &sdram->banks[pins.bank];
    require(sdram, is_initialized(sdram) && bank->open, "the bank is not open");
    require(sdram, pins.address < COLUMNS, "no such column, or an automatic precharge");
    require_gap(sdram, bank->activated, T_RCD, "tRCD is too short");
    require_gap(sdram, MAX(sdram->read.start, sdram->write.start), BURST, "a burst is cut");
    uint32_t row_address = (bank->row * BANKS + pins.bank) * COLUMNS * 2;
    return (struct burst){sdram->now, row_address, pins.bank, pins.address};
}

static void obey(struct sdram *sdram, struct sdram_pins pins) {
    require_gap(sdram, sdram->powered, T_POWER_UP, "the wait after power-up is too short");
    require_gap(sdram, sdram->refreshed, T_RFC, "tRFC is too short");
    require_gap(sdram, sdram->mode_set, T_MRD, "tMRD is too short");
    switch (pins.command) {
    case SDRAM_SET_MODE: set_mode(sdram, pins); break;
    case SDRAM_REFRESH: refresh(sdram); break;
    case SDRAM_PRECHARGE:
        for (unsigned i = 0; i < BANKS; i++)
            if (pins.address & ALL_BANKS || i == pins.bank) precharge(sdram, i);
        break;
    case SDRAM_ACTIVATE: activate(sdram, pins); break;
    case SDRAM_WRITE: sdram->write = start_burst(sdram, pins); break;
    case SDRAM_READ: sdram->read = start_burst(sdram, pins); break;
    default: require(sdram, false, "a burst is cut");
    }
}

// The two bytes that a burst has reached, or none if it is over. It wraps within its eight columns.
static uint8_t *burst_cell(const struct sdram *sdram, const struct burst *burst) {
    int64_t beat = sdram->now - burst->start;
    if (beat >= BURST) return NULL;
    int64_t column = burst->column / BURST * BURST + (burst->column + beat) % BURST;
    return sdram->memory + burst->row_address + 2 * column;
}

static void take_data(struct sdram *sdram, struct sdram_pins pins) {
    uint8_t *cell = burst_cell(sdram, &sdram->write);
    if (!cell) return;
    require(sdram, sdram->banks[sdram->write.bank].open, "a burst is cut");
    require(sdram, pins.drive && !pins.mask, "a write has no data");
    cell[0] = (uint8_t)pins.data;
    cell[1] = (uint8_t)(pins.data >> 8);
    sdram->banks[sdram->write.bank].written = sdram->now;
}

static uint16_t give_data(struct sdram *sdram, struct sdram_pins pins) {
    uint16_t data = sdram->has_read_ahead ? sdram->read_ahead : FLOATING;
    if (sdram->has_read_ahead) sdram->driven = sdram->now + 1;
    // The chip lets go of the pins only some time after the edge that ends its last beat.
    if (pins.drive) require_gap(sdram, sdram->driven, 2, "both sides drive the data pins");

    const uint8_t *cell = burst_cell(sdram, &sdram->read);
    sdram->has_read_ahead = cell != NULL;
    if (cell) {
        require(sdram, !pins.mask, "a read is masked");
        sdram->read_ahead = (uint16_t)(cell[0] | cell[1] << 8);
    }
    return data;
}

uint16_t sdram_chip_clock(struct sdram *sdram, struct sdram_pins pins) {
    if (pins.command != SDRAM_NOP) obey(sdram, pins);
    require(sdram, !is_initialized(sdram) || sdram->now - sdram->refreshed <= T_REFRESH_GAP,
            "a refresh is overdue");
    take_data(sdram, pins);
    uint16_t data = give_data(sdram, pins);
    sdram->now++;
    return data;
}

// The chip cannot tell a delay of its inputs from one of its outputs, so both pads are put here.
uint16_t sdram_clock(struct sdram *sdram, struct sdram_pins pins) {
    uint16_t *pad = &sdram->pads[sdram->now % PAD_DELAY];
    uint16_t data = *pad;
    *pad = sdram_chip_clock(sdram, pins);
    return data;
}
