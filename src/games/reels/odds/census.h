#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Goes through every sequence of choices, but carries on as one from states that are equal. That is
 * what lets billions of outcomes be counted in a moment. */

/* `ways` wraps around where there are too many outcomes to count. */
struct weight {
    uint64_t ways;
    double chance;
};

enum { CENSUS_MAX_STAGES = 6 };

struct census {
    size_t state_size; /* a multiple of 8; states are compared byte by byte */
    size_t stages, choices[CENSUS_MAX_STAGES];
    void *context;
    /* Changes the state by one choice, and returns the choice's weight, which may be nothing. */
    struct weight (*step)(void *context, void *state, size_t stage, size_t choice);
    /* Equal states may come more than once, each with a part of their weight. */
    void (*visit)(void *context, const void *state, struct weight weight);
    double most_steps; /* 0: any number */
};

/* False, as soon as that can be foreseen, if it would take too many steps. */
bool census_take(const struct census *census, const void *first);
