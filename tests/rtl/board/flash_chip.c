// Its time is the number of calls. It is busy for far less time than a real chip.
#include "flash_chip.h"

#include <fcntl.h>
#include <glib.h>
#include <stdbool.h>
#include <sys/mman.h>
#include <unistd.h>

#include "fail.h"
#include "isa.h"

enum { PROGRAM = 2, READ = 3, STATUS = 5, ENABLE = 6, ERASE = 0x20, IDENTITY = 0x9f };
enum { PAGE_BYTES = 256, SECTOR_BYTES = 4096, ADDRESSED = 4, FLOATING = 0xff };
enum { PROGRAM_CYCLES = 500, ERASE_CYCLES = 5000, DESELECT_CYCLES = CLOCK_HZ / 20000000 + 1 };

static struct {
    uint8_t *bytes;
    uint32_t size;
    bool is_protected, is_enabled, clock, output;
    uint64_t now, ready, selectable;
} chip;

// The command under way.
static struct transfer {
    bool is_selected;
    uint32_t bits, address;
    uint8_t command, incoming, outgoing;
    uint8_t cleared[PAGE_BYTES]; // programming can only clear bits
} transfer;

// It starts busy, as after a reset in the middle of a write.
void flash_plug_in(const char *path, uint8_t is_protected) {
    int file = open(path, O_RDWR);
    chip.size = lseek(file, 0, SEEK_END);
    chip.bytes = mmap(NULL, chip.size, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    if (chip.bytes == MAP_FAILED) fail("can't map %s", path);
    chip.is_protected = is_protected;
    chip.ready = CLOCK_HZ / 2000;
}

static bool is_busy(void) { return chip.now < chip.ready; }

static uint8_t answer_after(uint32_t index) {
    uint32_t count = index + 1;
    const uint8_t identity[] = {0xef, 0x40, g_bit_nth_msf(chip.size, -1)};
    if (transfer.command == STATUS) return is_busy() | (is_busy() || chip.is_enabled) << 1;
    if (transfer.command == IDENTITY && index < sizeof identity) return identity[index];
    if (transfer.command != READ || count < ADDRESSED) return FLOATING;
    return chip.bytes[(transfer.address + count - ADDRESSED) % chip.size];
}

// Addresses wrap round at the end of the chip, and when programming at the end of the page.
static void take_byte(uint32_t index, uint8_t byte) {
    if (index == 0) {
        transfer.command = byte;
        if (is_busy() && byte != STATUS) fail_internally("flash: command %#x while busy", byte);
    } else if (index < ADDRESSED) {
        transfer.address = (transfer.address << 8 | byte) % chip.size;
    } else {
        transfer.cleared[(transfer.address + index - ADDRESSED) % PAGE_BYTES] = ~byte;
    }
    transfer.outgoing = answer_after(index);
}

static bool begin_change(unsigned cycles) {
    bool is_allowed = chip.is_enabled && !chip.is_protected;
    chip.is_enabled = false;
    if (is_allowed) chip.ready = chip.now + cycles;
    return is_allowed;
}

// A command that changes anything counts only if it ends just after a whole byte.
static void finish_command(void) {
    uint32_t count = transfer.bits % 8 == 0 ? transfer.bits / 8 : 0;
    if (transfer.command == ENABLE && count == 1) chip.is_enabled = true;
    if (transfer.command == ERASE && count == ADDRESSED && begin_change(ERASE_CYCLES))
        memset(chip.bytes + (transfer.address & -SECTOR_BYTES), 0xff, SECTOR_BYTES);
    if (transfer.command == PROGRAM && count > ADDRESSED && begin_change(PROGRAM_CYCLES)) {
        uint8_t *page = chip.bytes + (transfer.address & -PAGE_BYTES);
        for (unsigned i = 0; i < PAGE_BYTES; i++) page[i] &= ~transfer.cleared[i];
    }
    transfer.is_selected = false;
    chip.selectable = chip.now + DESELECT_CYCLES;
}

static void follow_clock(bool clock, bool data) {
    if (!transfer.is_selected) {
        if (chip.now < chip.selectable) fail_internally("flash: deselected for under 50 ns");
        transfer = (struct transfer){.is_selected = true, .outgoing = FLOATING};
    } else if (clock && !chip.clock) {
        transfer.incoming = transfer.incoming << 1 | data;
        if (++transfer.bits % 8 == 0) take_byte(transfer.bits / 8 - 1, transfer.incoming);
    } else if (!clock && chip.clock) {
        chip.output = transfer.outgoing << transfer.bits % 8 & 0x80;
    }
}

// The answer comes a cycle late, for the chip's delay and the pads'. A board pulls the pin up.
uint8_t flash_step(uint8_t selected, uint8_t clock, uint8_t data) {
    if (!chip.bytes) return true;
    bool answer = chip.output || !transfer.is_selected;
    chip.now++;
    if (selected)
        follow_clock(clock, data);
    else if (transfer.is_selected)
        finish_command();
    chip.clock = clock;
    return answer;
}
