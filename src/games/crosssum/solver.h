#pragma once

#include "grid.h"

/* Each line has two directions, and a run is known by its two ends. */
enum { ANSWERS_MAX = 2 * GRID_MAX * GRID_MAX * (GRID_MAX - 1) / 2 };

struct answer {
    struct run run;
    struct rational value;
    int32_t difficulty;
};

struct answers {
    size_t count;
    struct answer items[ANSWERS_MAX];
};

/* Every trimmed run that has a value. */
void solver_list(const struct grid *grid, struct answers *answers);

/* One run for each value: its easiest. */
void solver_list_easiest(const struct grid *grid, struct answers *answers);

/* What a trimmed run of that value is worth, before speed. */
int32_t solver_difficulty(const struct grid *grid, struct run run, struct rational value);
