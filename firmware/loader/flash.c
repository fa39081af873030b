#include "flash.h"

#include "machine.h"

enum flash_command {
    PROGRAM_PAGE = 0x02,
    READ_DATA = 0x03,
    READ_STATUS = 0x05,
    ENABLE_WRITING = 0x06,
    ERASE_SECTOR = 0x20,
    READ_IDENTITY = 0x9f,
};

enum { STATUS_BUSY = 1, NO_ANSWER = 0xff }; // the data pin is pulled up
enum { SMALLEST_SIZE_BITS = 22, LARGEST_SIZE_BITS = 24 };

static uint8_t exchange(uint8_t byte) {
    *device(IO_FLASH_DATA) = byte;
    for (;;) {
        int32_t answer = (int32_t)*device(IO_FLASH_DATA);
        if (answer >= 0) return (uint8_t)answer;
    }
}

static void begin(enum flash_command command) {
    *device(IO_FLASH_SELECT) = true;
    exchange(command);
}

static void begin_at(enum flash_command command, uint32_t address) {
    begin(command);
    for (int shift = 16; shift >= 0; shift -= 8) exchange((uint8_t)(address >> shift));
}

// The chip ignores this byte, which makes the pause that it needs between two commands.
void flash_end(void) {
    *device(IO_FLASH_SELECT) = false;
    exchange(0);
}

void flash_begin_reading(uint32_t address) { begin_at(READ_DATA, address); }
uint8_t flash_read_byte(void) { return exchange(0); }

static void await_ready(void) {
    begin(READ_STATUS);
    for (uint8_t status = STATUS_BUSY; status & STATUS_BUSY && status != NO_ANSWER;)
        status = flash_read_byte();
    flash_end();
}

// The identity is the maker, the type, and the number of bits in an address.
uint32_t flash_size(void) {
    await_ready();
    begin(READ_IDENTITY);
    flash_read_byte();
    flash_read_byte();
    uint8_t bits = flash_read_byte();
    flash_end();
    return bits >= SMALLEST_SIZE_BITS && bits <= LARGEST_SIZE_BITS ? 1U << bits : 0;
}

static void change(enum flash_command command, uint32_t address, const uint8_t *bytes,
                   uint32_t count) {
    begin(ENABLE_WRITING);
    flash_end();
    begin_at(command, address);
    for (uint32_t i = 0; i < count; i++) exchange(bytes[i]);
    flash_end();
    await_ready();
}

void flash_write(uint32_t address, const uint8_t *bytes, uint32_t count) {
    for (uint32_t done = 0; done < count; done += FLASH_PAGE_BYTES) {
        if (done % FLASH_SECTOR_BYTES == 0) change(ERASE_SECTOR, address + done, NULL, 0);
        change(PROGRAM_PAGE, address + done, bytes + done, smaller(count - done, FLASH_PAGE_BYTES));
    }
}
