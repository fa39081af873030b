// The processor as C sees it: registers, devices, atomics and the two views of memory.
//
// C runs with interrupts off, so nothing preempts it between safepoints. Global variables lie at
// the UNCACHED alias, and a core's requests reach memory in program order: what is left for the
// accessors below is to keep the compiler from reordering them.
#ifndef CORTADO_MACHINE_H
#define CORTADO_MACHINE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "image.h"

#define WORD_BYTES 4U

#define read_csr(number)                                                                           \
    ({                                                                                             \
        uint32_t csr_value;                                                                        \
        __asm__ volatile("csrr %0, %1" : "=r"(csr_value) : "i"(number));                           \
        csr_value;                                                                                 \
    })

#define write_csr(number, value)                                                                   \
    __asm__ volatile("csrw %0, %z1" : : "i"(number), "rJ"((uint32_t)(value)) : "memory")

#define custom_instruction(function, address)                                                      \
    __asm__ volatile(".insn i 0x0b, %0, x0, %z1, 0" : : "i"(function), "rJ"(address) : "memory")

// For a variable that another core changes or reads without holding a common lock.
#define read_shared(variable) ordered(*(volatile __typeof__(variable) *)&(variable))
#define write_shared(variable, value)                                                              \
    (void)ordered(*(volatile __typeof__(variable) *)&(variable) = (value))
#define ordered(access)                                                                            \
    ({                                                                                             \
        compiler_barrier();                                                                        \
        __auto_type ordered_value = (access);                                                      \
        compiler_barrier();                                                                        \
        ordered_value;                                                                             \
    })

#define rarely(condition) __builtin_expect(!!(condition), 0)

// For a rare path, whose registers its caller would otherwise have to save every time.
#define OUT_OF_LINE __attribute__((noinline))

static inline void compiler_barrier(void) { __asm__ volatile("" : : : "memory"); }

static inline void *cached(uint32_t address) { return (void *)address; }
static inline void *uncached(uint32_t address) { return (void *)(address | UNCACHED); }
static inline uint32_t address_of(const void *pointer) { return (uint32_t)pointer & ~UNCACHED; }

static inline uint32_t load_word(uint32_t address) {
    return read_shared(*(uint32_t *)uncached(address));
}

static inline void store_word(uint32_t address, uint32_t value) {
    write_shared(*(uint32_t *)cached(address), value);
}

// One uncached read and one write, of 64 bits each.
static inline void copy_two_words(uint32_t from, uint32_t to) {
    uint32_t low;
    __asm__ volatile(".insn i LOAD, 3, %0, 0(%1)\n"
                     ".insn s STORE, 3, %0, 0(%2)"
                     : "=&r"(low)
                     : "r"(from), "r"(to)
                     : "memory");
}

// Waits for this core's stores, then empties its data cache (M3).
static inline void acquire(void) { custom_instruction(CUSTOM_ACQUIRE, 0); }
static inline void wait_for_stores(void) { __asm__ volatile("fence" : : : "memory"); }
static inline void zero_granule(uint32_t address) { custom_instruction(CUSTOM_ZERO, address); }

// Uncached. Zeroing the target first saves the shared cache from fetching it.
static inline void copy_granule(uint32_t from, uint32_t to) {
    zero_granule(to);
    copy_two_words(from, to);
    copy_two_words(from + GRANULE_BYTES / 2, to + GRANULE_BYTES / 2);
}

// Atomics return the old value. Each drops its own line from the cache; none is an acquire.
#define DEFINE_ATOMIC(name, instruction)                                                           \
    static inline uint32_t name(uint32_t address, uint32_t operand) {                              \
        uint32_t old;                                                                              \
        __asm__ volatile(instruction " %0, %z2, (%1)"                                              \
                         : "=r"(old)                                                               \
                         : "r"(address), "rJ"(operand)                                             \
                         : "memory");                                                              \
        return old;                                                                                \
    }
DEFINE_ATOMIC(fetch_and_set, "amoswap.w")
DEFINE_ATOMIC(fetch_and_add, "amoadd.w")
DEFINE_ATOMIC(fetch_and_or, "amoor.w")
DEFINE_ATOMIC(fetch_and_maximize, "amomaxu.w")

static inline uint32_t compare_and_exchange(uint32_t address, uint32_t expected, uint32_t value) {
    uint32_t old;
    uint32_t failed;
    __asm__ volatile("1: lr.w %0, (%2)\n"
                     "   bne %0, %z3, 2f\n"
                     "   sc.w %1, %z4, (%2)\n"
                     "   bnez %1, 1b\n"
                     "2:"
                     : "=&r"(old), "=&r"(failed)
                     : "r"(address), "rJ"(expected), "rJ"(value)
                     : "memory");
    return old;
}

static inline volatile uint32_t *device(uint32_t offset) { return cached(IO_BASE + offset); }
static inline uint32_t core_count(void) { return *device(IO_CORE_COUNT); }
static inline uint32_t core_number(void) { return read_csr(CSR_MHARTID); }
static inline bool interrupt_is_pending(void) { return read_csr(CSR_MIP) != 0; }

static inline uint64_t cycles(void) {
    for (;;) {
        uint32_t high = read_csr(CSR_CYCLEH);
        uint32_t low = read_csr(CSR_CYCLE);
        if (high == read_csr(CSR_CYCLEH)) return (uint64_t)high << 32 | low;
    }
}

static inline const struct image_header *image(void) { return cached(POOL_BASE); }
static inline uint32_t known(enum known_item item) { return image()->known[item]; }

static inline uint32_t smaller(uint32_t a, uint32_t b) { return a < b ? a : b; }
static inline uint32_t larger(uint32_t a, uint32_t b) { return a > b ? a : b; }

// The number of the lowest bit that is set. Each five bits in a row of the factor, a de Bruijn
// sequence, are unique, so the top five of the product tell by how much it was shifted.
static inline uint32_t lowest_bit_of(uint32_t bits) {
    static const uint8_t shifts[32] = {0,  1,  2,  6,  3,  11, 7,  16, 4,  14, 12,
                                       21, 8,  23, 17, 26, 31, 5,  10, 15, 13, 20,
                                       22, 25, 30, 9,  19, 24, 29, 18, 28, 27};
    return shifts[(bits & -bits) * 0x04653adfU >> 27];
}

// The unit is a power of two.
static inline uint32_t round_up(uint32_t value, uint32_t unit) {
    return (value + unit - 1) & ~(unit - 1);
}

#endif
