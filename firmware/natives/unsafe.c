// Unsafe's accesses and atomics. Every volatile read and every atomic, even one that fails, ends in
// an acquire (M3). A volatile write is a plain one, since stores reach memory in order (M2).
#include "gc/heap.h"
#include "natives.h"

// Each function starts with these: the Unsafe itself, and an object or null with an offset.
#define PLACE __attribute__((unused)) reference unsafe, reference object, uint64_t offset
#define ADDRESS (object.address + (uint32_t)offset)

#define acquiring(access)                                                                          \
    ({                                                                                             \
        __auto_type result = (access);                                                             \
        acquire();                                                                                 \
        result;                                                                                    \
    })

#define DEFINE_GET(name, type)                                                                     \
    int32_t native_get_##name(PLACE) { return *(const type *)cached(ADDRESS); }                    \
    int32_t native_get_volatile_##name(PLACE) {                                                    \
        return acquiring(read_shared(*(type *)uncached(ADDRESS)));                                 \
    }
DEFINE_GET(byte, int8_t)
DEFINE_GET(short, int16_t)
DEFINE_GET(char, uint16_t)
DEFINE_GET(int, int32_t)

void native_put_byte(PLACE, uint32_t value) { *(uint8_t *)cached(ADDRESS) = value; }
void native_put_short(PLACE, uint32_t value) { *(uint16_t *)cached(ADDRESS) = value; }
void native_put_int(PLACE, uint32_t value) { store_word(ADDRESS, value); }

uint32_t native_compare_and_exchange_int(PLACE, uint32_t expected, uint32_t value) {
    return acquiring(compare_and_exchange(ADDRESS, expected, value));
}

bool native_compare_and_set_int(PLACE, uint32_t expected, uint32_t value) {
    return acquiring(compare_and_exchange(ADDRESS, expected, value)) == expected;
}

uint32_t native_get_and_add_int(PLACE, uint32_t change) {
    return acquiring(fetch_and_add(ADDRESS, change));
}

uint32_t native_get_and_set_int(PLACE, uint32_t value) {
    return acquiring(fetch_and_set(ADDRESS, value));
}

// The assembler knows these four instructions only for RV64. The upper word passes through HIGH.
static uint64_t with_high_word(uint32_t low) { return (uint64_t)read_csr(CSR_HIGH) << 32 | low; }

static uint64_t load_long(uint32_t address) {
    uint32_t low;
    __asm__ volatile(".insn i LOAD, 3, %0, 0(%1)" : "=r"(low) : "r"(address) : "memory");
    return with_high_word(low);
}

static void store_long(uint32_t address, uint64_t value) {
    write_csr(CSR_HIGH, value >> 32);
    __asm__ volatile(".insn s STORE, 3, %0, 0(%1)"
                     :
                     : "r"((uint32_t)value), "r"(address)
                     : "memory");
}

static uint64_t load_long_reserved(uint32_t address) {
    uint32_t low;
    __asm__ volatile(".insn r AMO, 3, 0x08, %0, %1, x0" : "=r"(low) : "r"(address) : "memory");
    return with_high_word(low);
}

static bool store_long_conditional(uint32_t address, uint64_t value) {
    uint32_t failed;
    write_csr(CSR_HIGH, value >> 32);
    __asm__ volatile(".insn r AMO, 3, 0x0c, %0, %1, %2"
                     : "=r"(failed)
                     : "r"(address), "r"((uint32_t)value)
                     : "memory");
    return !failed;
}

static uint64_t compare_and_exchange_long(uint32_t address, uint64_t expected, uint64_t value) {
    for (;;) {
        uint64_t old = load_long_reserved(address);
        if (old != expected || store_long_conditional(address, value)) return old;
    }
}

uint64_t native_get_long(PLACE) { return *(const uint64_t *)cached(ADDRESS); }
uint64_t native_get_volatile_long(PLACE) { return acquiring(load_long(ADDRESS)); }
void native_put_long(PLACE, uint64_t value) { *(uint64_t *)cached(ADDRESS) = value; }
void native_put_volatile_long(PLACE, uint64_t value) { store_long(ADDRESS, value); }

uint64_t native_compare_and_exchange_long(PLACE, uint64_t expected, uint64_t value) {
    return acquiring(compare_and_exchange_long(ADDRESS, expected, value));
}

bool native_compare_and_set_long(PLACE, uint64_t expected, uint64_t value) {
    return acquiring(compare_and_exchange_long(ADDRESS, expected, value)) == expected;
}

uint64_t native_get_and_add_long(PLACE, uint64_t change) {
    for (;;) {
        uint64_t old = load_long_reserved(ADDRESS);
        if (store_long_conditional(ADDRESS, old + change)) return acquiring(old);
    }
}

// While the barriers are off a reference is a plain word, and these functions need no C frame.
OUT_OF_LINE static reference get_with_barrier(uint32_t slot) {
    return acquiring(load_reference(slot));
}

OUT_OF_LINE static bool compare_and_set_with_barriers(uint32_t slot, reference expected,
                                                      reference value) {
    return acquiring(compare_and_exchange_reference(slot, expected, value)).address ==
           expected.address;
}

reference native_get_reference(PLACE) { return load_reference(ADDRESS); }

reference native_get_volatile_reference(PLACE) {
    if (rarely(has_barriers())) return get_with_barrier(ADDRESS);
    return (reference){acquiring(load_word(ADDRESS))};
}

void native_put_reference(PLACE, reference value) {
    if (rarely(has_barriers()))
        store_reference(ADDRESS, value);
    else
        store_word(ADDRESS, value.address);
}

bool native_compare_and_set_reference(PLACE, reference expected, reference value) {
    if (rarely(has_barriers())) return compare_and_set_with_barriers(ADDRESS, expected, value);
    return acquiring(compare_and_exchange(ADDRESS, expected.address, value.address)) ==
           expected.address;
}

reference native_compare_and_exchange_reference(PLACE, reference expected, reference value) {
    return acquiring(compare_and_exchange_reference(ADDRESS, expected, value));
}

reference native_get_and_set_reference(PLACE, reference value) {
    return acquiring(exchange_reference(ADDRESS, value));
}
