#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Zeroed, it draws from the kernel. */
struct random {
    bool seeded;
    uint64_t state;
};

/* A repeatable source, for replay, tests and decoration. */
struct random random_seeded(uint64_t seed);

uint64_t random_bits(struct random *random);

/* Uniform in 0 to bound - 1, without modulo bias. The bound must not be 0. */
uint32_t random_below(struct random *random, uint32_t bound);
uint64_t random_below64(struct random *random, uint64_t bound);

/* Uniform in low to high, both included. */
int32_t random_between(struct random *random, int32_t low, int32_t high);
