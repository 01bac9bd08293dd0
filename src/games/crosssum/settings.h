#pragma once

#include <kioskade/config/settings_schema.h>
#include <kioskade/kit/progress.h>

/* In the order in which a game brings them in. */
#define CROSSSUM_SIGNS FACT_SIGNS

enum { CROSSSUM_NUMBER_MAX = 100, CROSSSUM_TARGET_MAX = 1000, TARGETS_MIN = 3 };

enum { DENOMINATOR_MAX = 12, TIMES_TABLE = 12, NUMBERS_LISTED = 41, NUMBERS_IN_HEAD = 4 };
enum { ROUND_AUTO = 0, ROUND_NONE = -1, USUAL_ROUND = 10, ROUND_MAX = 100 };
enum { LEAST_SECONDS = 3, MOST_SECONDS = 600 };

struct number_list {
    int32_t count;
    struct operand all[NUMBERS_LISTED];
};

enum grid_limit { GRID_UP_TO_5, GRID_UP_TO_7, GRID_UP_TO_9 };

struct crosssum_settings {
    char operators[sizeof(CROSSSUM_SIGNS)]; /* one or more of those, in that order */
    int32_t smallest_number;
    int32_t first_largest_number; /* 0: auto */
    int32_t largest_number, largest_target;
    int32_t start_stage;
    enum grid_limit largest_grid;
    bool negatives, fractions;
    bool practice;   /* untimed */
    uint32_t tables; /* a bit for each */
    struct number_list numbers;
    int32_t longest_run, round;
    int32_t seconds; /* 0: auto */
    bool ladder, duel;
    char pupils[SETTING_TEXT_SIZE];
    char lesson[VARIANT_NAME_SIZE]; /* empty: players choose */
};

/* A drill has no stages: its targets are dealt from a deck of facts. */
static inline bool crosssum_is_drill(const struct crosssum_settings *settings)
{
    return settings->tables || settings->numbers.count > 0;
}

extern const struct section crosssum_section;

/* The largest number of stage 1. */
int32_t crosssum_first_largest(const struct crosssum_settings *settings);

/* Two numbers of stage 1 that its operator turns into a target. */
struct pair {
    int32_t left, right;
};

/* Finds pairs with different answers, and says how many. With all three there is always a grid. */
size_t crosssum_find_pairs(const struct crosssum_settings *settings,
                           struct pair pairs[TARGETS_MIN]);

/* False, saying why, if the keys together can yield no playable grid. */
bool crosssum_settings_check(const struct crosssum_settings *settings, struct complaint *why);
