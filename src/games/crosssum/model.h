#pragma once

#include "grid.h"
#include "settings.h"

#include <kioskade/base/clock.h>
#include <kioskade/base/random.h>
#include <kioskade/kit/pupils.h>

enum { TARGETS_MAX = 10, HINTS_MAX = 10, SKIPS_MAX = 5, ANSWERS_PER_HINT = 8 };
enum { FIRST_BASE_MS = 60000, LEAST_BASE_MS = 15000, MISS_COST_MS = 3000 };

/* Counts stop here, however long practice goes on. */
enum { STAGE_MAX = 9999, MISSES_MAX = 9999, TAKEN_MAX_MS = 24 * 60 * 60 * 1000 };

/* The one way in which a grid is harder than the last. */
enum twist {
    TWIST_NONE, /* the first grid, and any after everything has reached its limit */
    TWIST_LARGER_NUMBERS,
    TWIST_SUBTRACTION,
    TWIST_MULTIPLICATION,
    TWIST_DIVISION,
    TWIST_NEGATIVE_TARGETS,
    TWIST_NEGATIVE_CELLS,
    TWIST_FRACTION_TARGETS,
    TWIST_FRACTION_CELLS,
    TWIST_LARGER_GRID,
    TWIST_LONGER_RUNS, /* once nothing but the numbers is left to raise */
    TWIST_LESS_TIME,
    TWIST_COUNT,
};

enum target_fate { TARGET_WAITING, TARGET_FOUND, TARGET_SKIPPED };

/* What a grid may hold: the sum of the twists so far. */
struct level {
    int32_t size, largest;
    int32_t long_targets; /* how many should take three numbers or more */
    char operators[sizeof(CROSSSUM_SIGNS)];
    uint32_t twists; /* bit 1 << twist, for those that allow negatives and fractions */
};

enum { MISSED_KEPT = 3, WRONG_RUNS_SIZE = 160 };

/* A turn of so many targets. It enters no score table, and its hints and skips never run out. */
struct round {
    int32_t length; /* 0 for a game that goes on until the time runs out */
    int32_t done, right;
    int32_t missed_count;
    struct fact missed[MISSED_KEPT];
    int32_t wins[SEAT_COUNT]; /* in a duel */
};

/* A whole game. Plain data. */
struct crosssum {
    int32_t stage;
    enum twist twist;
    struct level level;
    struct grid grid;
    int32_t target_count, target_index;
    struct target {
        struct rational value;
        struct run solution;
        enum target_fate fate;
    } targets[TARGETS_MAX];

    int64_t score;
    int32_t hints, skips;
    bool is_timed, is_over;
    bool had_more_time;
    int32_t extra_factor; /* not saved: the clock's times last 1 + this times as long */
    int32_t unhinted;     /* answers towards the next hint */
    bool is_flawless;     /* this grid's finished targets had no miss, hint or skip */

    millis ms_each; /* 0: the stage sets the time */
    struct round round;
    bool is_duel;
    char pupil[PUPIL_KEY_SIZE];     /* whose progress it is, if anyone's */
    char lesson[VARIANT_NAME_SIZE]; /* empty for none */

    /* The rest is for the current target. */
    millis ms_left, ms_given, ms_taken;
    int32_t misses;
    bool is_hinted;
    char wrong_runs[WRONG_RUNS_SIZE]; /* the first few, with "; " between */
};

/* What became of a target, or of an attempt at it. */
struct verdict {
    enum { RUN_IGNORED, RUN_MISSED, RUN_FOUND, TARGET_GIVEN_UP, TIME_RAN_OUT } kind;
    struct rational target;
    struct run run;        /* the player's, trimmed, or else a solution */
    struct rational value; /* the run's; den is 0 for a division by zero */
    int64_t points;
    int32_t stage, misses;
    char wrong_runs[WRONG_RUNS_SIZE];
    millis taken;
    bool was_hinted, earned_hint, earned_skip;
    bool is_quit;     /* given up with the whole game, not by a skip */
    bool is_new_grid; /* the game has moved on to the next stage */
};

/* What a move may depend on. */
struct crosssum_world {
    const struct crosssum_settings *settings;
    int32_t largest_grid; /* that the screen has room for: 5, 7 or 9 */
    struct random *random;
    const struct progress *progress; /* may be NULL */
    int32_t round;                   /* for a new game */
};

void crosssum_start(struct crosssum *game, const struct crosssum_world *world);

/* A miss may use up the last of the time, and then the verdict is TIME_RAN_OUT. */
struct verdict crosssum_submit(struct crosssum *game, struct run run,
                               const struct crosssum_world *world);

/* Counts a trimmed wrong run, at no cost in time. */
void crosssum_note_miss(struct crosssum *game, struct run run);

/* RUN_IGNORED if there are none left. */
struct verdict crosssum_skip(struct crosssum *game, const struct crosssum_world *world);

/* False if there are none left. The hint is the start of the current target's solution. */
bool crosssum_hint(struct crosssum *game);

/* RUN_IGNORED, or TIME_RAN_OUT, after which a round goes on. In untimed practice it only measures.
 */
struct verdict crosssum_elapse(struct crosssum *game, millis time,
                               const struct crosssum_world *world);

/* From now on. A game that has had any keeps no score. */
void crosssum_give_time(struct crosssum *game, int32_t factor);
/* As the player is shown it. */
millis crosssum_time_left(const struct crosssum *game);

/* Ends the game, giving up the current target. */
struct verdict crosssum_quit(struct crosssum *game);

/* Found, with no hint and no wrong run. */
bool verdict_is_right(const struct verdict *verdict);
/* From 0 to MOST_STARS; an unfinished round has none. */
int32_t round_stars(const struct round *round);

/* The points that the current target's own solution would earn now. */
int64_t crosssum_worth(const struct crosssum *game);

/* What a target of that stage gets, before any time carried over. */
millis crosssum_base_time(int32_t stage);
