#pragma once

#include <kioskade/config/settings_schema.h>

/* In the order in which a game brings them in. */
#define CROSSSUM_SIGNS "+-*/"

enum { CROSSSUM_NUMBER_MAX = 100, CROSSSUM_TARGET_MAX = 1000, TARGETS_MIN = 3 };

enum grid_limit { GRID_UP_TO_5, GRID_UP_TO_7, GRID_UP_TO_9 };

struct crosssum_settings {
    char operators[sizeof(CROSSSUM_SIGNS)]; /* one or more of those, in that order */
    int32_t smallest_number;
    int32_t first_largest_number; /* 0: auto */
    int32_t largest_number, largest_target;
    int32_t start_stage;
    enum grid_limit largest_grid;
    bool negatives, fractions;
    bool practice; /* untimed */
};

extern const struct section crosssum_section;

/* The largest number of stage 1. */
int32_t crosssum_first_largest(const struct crosssum_settings *settings);

/* Two numbers of stage 1 that its operator turns into a target. */
struct fact {
    int32_t left, right;
};

/* Finds facts with different answers, and says how many. With all three there is always a grid. */
size_t crosssum_find_facts(const struct crosssum_settings *settings,
                           struct fact facts[TARGETS_MIN]);

/* False, saying why, if the keys together can yield no playable grid. */
bool crosssum_settings_check(const struct crosssum_settings *settings, struct complaint *why);
