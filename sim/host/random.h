// SplitMix64. Unlike GRand, it is quick enough to fill the memory and to call in every cycle.
#ifndef CORTADO_SIM_RANDOM_H
#define CORTADO_SIM_RANDOM_H

#include <stdint.h>
#include <string.h>

struct random {
    uint64_t state;
};

static inline struct random random_from(uint64_t seed) { return (struct random){seed}; }

static inline uint64_t random_next(struct random *random) {
    uint64_t mixed = random->state += 0x9e3779b97f4a7c15;
    mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9;
    mixed = (mixed ^ mixed >> 27) * 0x94d049bb133111eb;
    return mixed ^ mixed >> 31;
}

static inline uint32_t random_below(struct random *random, uint32_t limit) {
    return (random_next(random) >> 32) * limit >> 32;
}

// `bytes` is a multiple of 8.
static inline void random_fill(struct random *random, void *start, size_t bytes) {
    for (size_t i = 0; i < bytes; i += sizeof(uint64_t)) {
        uint64_t junk = random_next(random);
        memcpy((char *)start + i, &junk, sizeof junk);
    }
}

#endif
