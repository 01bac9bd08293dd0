#pragma once

#include "config_checks.h"
#include "games/crosssum/model.h"

#include <kioskade/base/text.h>

/* A game and all that it depends on. It points into itself, so it is never copied. */
struct table {
    struct crosssum_settings settings;
    struct random random;
    struct crosssum_world world;
    struct crosssum game;
};

static inline void table_configure(struct table *table, const char *keys)
{
    char ini[512];
    TEXT_FORMAT(ini, "[crosssum]\n%s", keys);
    struct settings all = loaded(ini);
    table->settings = *(const struct crosssum_settings *)settings_of(&all, &crosssum_section);
    table->world = (struct crosssum_world){&table->settings, GRID_MAX, .random = &table->random};
}

static inline void table_start(struct table *table, const char *keys, uint64_t seed)
{
    table_configure(table, keys);
    table->random = random_seeded(seed);
    crosssum_start(&table->game, &table->world);
}

static inline struct verdict table_answer(struct table *table)
{
    struct crosssum *game = &table->game;
    struct verdict verdict =
        crosssum_submit(game, game->targets[game->target_index].solution, &table->world);
    assert_int_equal(verdict.kind, RUN_FOUND);
    return verdict;
}

/* Targets differ, so another's solution is wrong. */
static inline struct verdict table_miss(struct table *table)
{
    struct crosssum *game = &table->game;
    return crosssum_submit(game, game->targets[game->target_index == 0].solution, &table->world);
}

static inline struct verdict table_finish_grid(struct table *table)
{
    struct verdict verdict = table_answer(table);
    while (!verdict.is_new_grid)
        verdict = table_answer(table);
    return verdict;
}

/* "3 + 2|+ 3 +|2 + 4" */
static inline struct grid grid_from(const char *text)
{
    char cells[512];
    TEXT_COPY(cells, text);
    struct grid grid = {.size = 1};
    for (const char *bar = strchr(text, '|'); bar; bar = strchr(bar + 1, '|'))
        grid.size++;
    char *rest = cells;
    for (int32_t i = 0; i < grid.size * grid.size; i++) {
        const char *word = strsep(&rest, " |");
        struct cell *cell = &grid.cells[i / grid.size][i % grid.size];
        if (i % 2 == 1)
            cell->sign = *word;
        else
            assert_int_equal(statement_parse_number(word, &cell->value), ARITHMETIC_OK);
    }
    return grid;
}
