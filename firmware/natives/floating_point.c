// The compiler turns C's floating-point operators into calls, in libm too. These answer them with
// the floating-point unit, in place of libgcc's software. They take numbers as their bits.
#include "natives.h"

#define INLINE                                                                                     \
    static inline __attribute__((always_inline)) // the operation is part of an instruction

// libm runs preemptibly, and another thread's operation must not come between the steps.
#define uninterrupted(steps)                                                                       \
    ({                                                                                             \
        uint32_t status;                                                                           \
        __asm__ volatile("csrrw %0, %1, zero" : "=r"(status) : "i"(CSR_MSTATUS));                  \
        __auto_type result = (steps);                                                              \
        write_csr(CSR_MSTATUS, status);                                                            \
        result;                                                                                    \
    })

INLINE uint32_t on_words(unsigned operation, uint32_t left, uint32_t right) {
    uint32_t lower_word;
    __asm__ volatile(".insn r CUSTOM_1, %3, %4, %0, %z1, %z2"
                     : "=r"(lower_word)
                     : "rJ"(left), "rJ"(right), "i"(ARITHMETIC_FLOAT), "i"(operation));
    return lower_word;
}

INLINE uint32_t on_doubles(unsigned operation, uint64_t left, uint64_t right) {
    __asm__ volatile(".insn r CUSTOM_1, %2, 0, zero, %z0, %z1"
                     :
                     : "rJ"((uint32_t)left), "rJ"((uint32_t)right), "i"(ARITHMETIC_FLOAT_LOW));
    return on_words(operation, left >> 32, right >> 32);
}

INLINE uint64_t with_upper_word(uint32_t lower_word) {
    return (uint64_t)read_csr(CSR_FLOAT_HIGH) << 32 | lower_word;
}

#define ROUTINE(symbol, type, parameters, steps)                                                   \
    type unit_##symbol parameters __asm__(#symbol);                                                \
    type unit_##symbol parameters { return uninterrupted(steps); }

#define ARITHMETIC(symbol, operation)                                                              \
    ROUTINE(symbol, uint64_t, (uint64_t a, uint64_t b),                                            \
            with_upper_word(on_doubles(operation, a, b)))
#define COMPARISON(symbol, operation)                                                              \
    ROUTINE(symbol, uint32_t, (uint64_t a, uint64_t b), on_doubles(operation, a, b))
#define WIDENING(symbol, operation)                                                                \
    ROUTINE(symbol, uint64_t, (uint32_t a), with_upper_word(on_words(operation, a, 0)))
#define NARROWING(symbol, operation)                                                               \
    ROUTINE(symbol, uint32_t, (uint64_t a), on_doubles(operation, a, 0))

ARITHMETIC(__adddf3, FLOAT_DADD)
ARITHMETIC(__subdf3, FLOAT_DSUB)
ARITHMETIC(__muldf3, FLOAT_DMUL)
ARITHMETIC(__divdf3, FLOAT_DDIV)
ROUTINE(sqrt, uint64_t, (uint64_t a), with_upper_word(on_doubles(FLOAT_DSQRT, a, 0)))

// The caller compares the result with zero in the same way, which a NaN must make false, or !=
// true.
COMPARISON(__eqdf2, FLOAT_DCMPG)
COMPARISON(__nedf2, FLOAT_DCMPG)
COMPARISON(__ltdf2, FLOAT_DCMPG)
COMPARISON(__ledf2, FLOAT_DCMPG)
COMPARISON(__gtdf2, FLOAT_DCMPL)
COMPARISON(__gedf2, FLOAT_DCMPL)

WIDENING(__floatsidf, FLOAT_I2D)
WIDENING(__extendsfdf2, FLOAT_F2D)
NARROWING(__fixdfsi, FLOAT_D2I)
NARROWING(__truncdfsf2, FLOAT_D2F)

uint64_t native_StrictMath_sqrt(uint64_t a) {
    return with_upper_word(on_doubles(FLOAT_DSQRT, a, 0));
}
