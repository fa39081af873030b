// A model of the board's SDRAM that fails on any breach of the chip's protocol or timing.
//
// Its time is the number of calls, so cycles that the simulator skips in sleep do not count.
#ifndef CORTADO_SDRAM_H
#define CORTADO_SDRAM_H

#include <stdbool.h>
#include <stdint.h>

// The levels of RAS, CAS and WE.
enum sdram_command {
    SDRAM_SET_MODE,
    SDRAM_REFRESH,
    SDRAM_PRECHARGE,
    SDRAM_ACTIVATE,
    SDRAM_WRITE,
    SDRAM_READ,
    SDRAM_BURST_STOP,
    SDRAM_NOP
};

// As pins_pkg::sdram_out_t.
struct sdram_pins {
    uint8_t command, bank;
    uint16_t address;
    bool mask, drive;
    uint16_t data;
};

static inline struct sdram_pins sdram_pins_from(uint64_t packed) {
    struct sdram_pins pins;
    pins.command = packed >> 33 & 7;
    pins.bank = packed >> 31 & 3;
    pins.address = packed >> 18 & 0x1fff;
    pins.mask = packed >> 17 & 1;
    pins.drive = packed >> 16 & 1;
    pins.data = packed & 0xffff;
    return pins;
}

struct sdram;

// `memory` is the chip's content: MEMORY_BYTES in the order of the processor's addresses. The
// shared cache may hold newer data. A chip that is `warm` has had its wait after power-up.
struct sdram *sdram_new(uint8_t *memory, bool warm);
void sdram_free(struct sdram *sdram);

// One clock of the chip and the registers in the FPGA's pads. Call it after each rising edge, from
// the end of reset on, and put the result on sdram_data_i. A breach ends in fail_internally().
uint16_t sdram_clock(struct sdram *sdram, struct sdram_pins pins);

// The same for the chip alone. The result is what it drives until just after its next edge.
uint16_t sdram_chip_clock(struct sdram *sdram, struct sdram_pins pins);

#endif
