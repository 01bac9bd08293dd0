#pragma once

/* Checks a grid by its data alone: nothing here calls the game's arithmetic, grid or solver. */

#include "crosssum_fixture.h"

#include <stdlib.h>

struct reading {
    int64_t top, bottom; /* never reduced; bottom is 0 after a division by zero */
    int numbers, cost;
};

/* Collapses the products first and adds afterwards, which is not how the game does it. */
static inline struct reading judge_read(const struct grid *grid, struct run run)
{
    int down = (run.to.row > run.from.row) - (run.to.row < run.from.row);
    int across = (run.to.column > run.from.column) - (run.to.column < run.from.column);
    int steps = abs(run.to.row - run.from.row) + abs(run.to.column - run.from.column);
    int64_t tops[GRID_MAX] = {0};
    int64_t bottoms[GRID_MAX] = {0};
    int terms = 0;
    char sign = '+';
    struct reading reading = {.bottom = 1};
    for (int i = 0; i <= steps; i++) {
        struct cell cell = grid->cells[run.from.row + i * down][run.from.column + i * across];
        if (cell.sign) {
            sign = cell.sign;
            reading.cost += i == 0 ? 2 : sign == '+' ? 5 : sign == '-' ? 6 : sign == '*' ? 7 : 8;
            continue;
        }
        reading.numbers++;
        reading.cost += 2 * (cell.value.num < 0) + 4 * (cell.value.den > 1);
        if (sign == '+' || sign == '-' || terms == 0) {
            tops[terms] = sign == '-' ? -1 : 1;
            bottoms[terms++] = 1;
        }
        tops[terms - 1] *= sign == '/' ? cell.value.den : cell.value.num;
        bottoms[terms - 1] *= sign == '/' ? cell.value.num : cell.value.den;
    }
    for (int i = 0; i < terms; i++) {
        reading.top = reading.top * bottoms[i] + tops[i] * reading.bottom;
        reading.bottom *= bottoms[i];
    }
    return reading;
}

static inline bool judge_equal(struct reading reading, struct rational value)
{
    return reading.numbers > 1 && reading.bottom != 0 &&
           reading.top * value.den == value.num * reading.bottom;
}

static inline bool judge_is_run(const struct grid *grid, struct run run)
{
    char first = grid->cells[run.from.row][run.from.column].sign;
    return (run.from.row == run.to.row || run.from.column == run.to.column) &&
           (first == 0 || first == '-') && grid->cells[run.to.row][run.to.column].sign == 0;
}

static inline void judge_no_run_is_easier(const struct crosssum *game)
{
    int size = game->grid.size;
    for (int i = 0; i < size * size * size * 2; i++) {
        struct place from = {i % size, i / size % size};
        int end = i / size / size;
        struct run run = {from, end < size ? (struct place){from.row, end}
                                           : (struct place){end - size, from.column}};
        if (!judge_is_run(&game->grid, run))
            continue;
        struct reading reading = judge_read(&game->grid, run);
        for (int j = 0; j < game->target_count; j++)
            if (judge_equal(reading, game->targets[j].value))
                assert_true(reading.cost >=
                            judge_read(&game->grid, game->targets[j].solution).cost);
    }
}

/* What a player can see. */
struct sight {
    int size, long_targets;
    int64_t largest;
    bool shows[TWIST_COUNT]; /* for operators, negatives and fractions */
};

static inline void judge_cell(struct cell cell, const struct crosssum_settings *settings,
                              struct sight *sight)
{
    sight->shows[TWIST_SUBTRACTION] |= cell.sign == '-';
    sight->shows[TWIST_MULTIPLICATION] |= cell.sign == '*';
    sight->shows[TWIST_DIVISION] |= cell.sign == '/';
    if (cell.sign) {
        assert_non_null(strchr(settings->operators, cell.sign));
        return;
    }
    sight->shows[TWIST_NEGATIVE_CELLS] |= cell.value.num < 0;
    sight->shows[TWIST_FRACTION_CELLS] |= cell.value.den > 1;
    int64_t size = llabs(cell.value.num);
    if (cell.value.den > 1)
        return;
    assert_in_range(size, settings->smallest_number, settings->largest_number);
    sight->largest = size > sight->largest ? size : sight->largest;
}

static inline struct sight judge_grid(const struct crosssum *game,
                                      const struct crosssum_settings *settings)
{
    struct sight sight = {.size = game->grid.size};
    assert_in_range(sight.size, 5, 5 + 2 * settings->largest_grid);
    for (int i = 0; i < sight.size * sight.size; i++) {
        struct cell cell = game->grid.cells[i / sight.size][i % sight.size];
        assert_int_equal(cell.sign != 0, i % 2);
        judge_cell(cell, settings, &sight);
    }
    assert_in_range(game->target_count, 3, 10);
    for (int i = 0; i < game->target_count; i++) {
        struct target target = game->targets[i];
        struct reading reading = judge_read(&game->grid, target.solution);
        assert_true(judge_is_run(&game->grid, target.solution));
        assert_true(judge_equal(reading, target.value));
        for (int j = 0; j < i; j++)
            assert_false(judge_equal(reading, game->targets[j].value));
        assert_in_range(reading.numbers, 2, target.value.den > 1 ? 3 : 4);
        assert_true(reading.numbers <= settings->longest_run);
        assert_true(target.value.den == 1 || llabs(target.value.num) <= 50);
        assert_in_range(target.value.den, 1, 12);
        assert_true(llabs(target.value.num) <= settings->largest_target * target.value.den);
        sight.long_targets += reading.numbers > 2;
        sight.shows[TWIST_NEGATIVE_TARGETS] |= target.value.num < 0;
        sight.shows[TWIST_FRACTION_TARGETS] |= target.value.den > 1;
    }
    assert_true(settings->negatives ||
                !(sight.shows[TWIST_NEGATIVE_TARGETS] || sight.shows[TWIST_NEGATIVE_CELLS]));
    assert_true(settings->fractions ||
                !(sight.shows[TWIST_FRACTION_TARGETS] || sight.shows[TWIST_FRACTION_CELLS]));
    judge_no_run_is_easier(game);
    return sight;
}

static inline void judge_twist(const struct crosssum *game, struct sight last, struct sight now)
{
    if (game->twist == TWIST_LARGER_NUMBERS)
        assert_true(now.largest > last.largest);
    else if (game->twist == TWIST_LARGER_GRID)
        assert_int_equal(now.size, last.size + 2);
    else if (game->twist == TWIST_LONGER_RUNS)
        assert_true(now.long_targets > last.long_targets);
    else if (game->twist == TWIST_LESS_TIME)
        assert_true(game->is_timed && game->stage <= 15);
    else if (game->twist != TWIST_NONE)
        assert_true(now.shows[game->twist] && !last.shows[game->twist]);
}
