#include "generator.h"

#include "drill.h"
#include "level.h"
#include "targets.h"

#include <kioskade/base/memory.h>

#include <string.h>
#include <sys/param.h>

enum { CHOOSY_ATTEMPTS = 8, ATTEMPTS = 24 };

static struct cell whole(int32_t number)
{
    return (struct cell){.value = {number, 1}};
}

static struct cell draw_fraction(struct random *random)
{
    static const struct rational familiar[] = {{1, 2}, {1, 2}, {1, 2}, {3, 2}, {1, 3},
                                               {2, 3}, {1, 4}, {3, 4}, {5, 2}};
    return (struct cell){.value = familiar[random_below(random, COUNT_OF(familiar))]};
}

static struct cell draw_number(const struct level *level, const struct crosssum_world *world)
{
    struct random *random = world->random;
    int32_t smallest = world->settings->smallest_number;
    /* Products and quotients need plenty of small numbers to stay within the head. */
    bool is_small = strpbrk(level->operators, "*/") && smallest < TIMES_TABLE / 2 &&
                    random_below(random, 2) == 0;
    struct cell cell = whole(random_between(
        random, smallest, is_small ? MIN(level->largest, TIMES_TABLE) : level->largest));
    if (level_has(level, TWIST_FRACTION_CELLS) && random_below(random, 7) == 0)
        cell = draw_fraction(random);
    if (level_has(level, TWIST_NEGATIVE_CELLS) && random_below(random, 6) == 0)
        cell.value.num = -cell.value.num;
    return cell;
}

static void fill(struct grid *grid, const struct level *level, const struct crosssum_world *world)
{
    uint32_t sign_count = (uint32_t)strlen(level->operators);
    memset(grid, 0, sizeof(*grid));
    grid->size = level->size;
    for (int32_t row = 0; row < grid->size; row++) {
        for (int32_t column = 0; column < grid->size; column++) {
            struct cell *cell = &grid->cells[row][column];
            if ((row + column) % 2 == 0)
                *cell = draw_number(level, world);
            else
                *cell = (struct cell){level->operators[random_below(world->random, sign_count)],
                                      {0, 1}};
        }
    }
}

/* Puts what the twist announces in the grid, whatever chance has done. */
static void plant_twist(struct crosssum *game, struct random *random)
{
    char sign = twist_sign(game->twist);
    int32_t size = game->grid.size;
    for (int32_t i = 0; i < size / 2; i++) {
        int32_t index = 2 * random_between(random, 0, size * size / 2 - 1) + (sign != 0);
        struct cell *cell = &game->grid.cells[index / size][index % size];
        if (sign)
            cell->sign = sign;
        else if (game->twist == TWIST_LARGER_NUMBERS)
            *cell = whole(game->level.largest);
        else if (game->twist == TWIST_FRACTION_CELLS)
            *cell = draw_fraction(random);
        else if (game->twist == TWIST_NEGATIVE_CELLS && cell->value.num >= 0)
            cell->value.num = -MAX(cell->value.num, 1);
    }
}

/* One of the pupil's weakest facts, if the level could have made it. */
static void plant_weak_fact(struct crosssum *game, const struct crosssum_world *world)
{
    const struct fact_record *weakest[MISSED_KEPT];
    size_t count = world->progress ? progress_weakest(world->progress, weakest, MISSED_KEPT) : 0;
    if (count == 0)
        return;
    struct fact fact = weakest[random_below(world->random, (uint32_t)count)]->fact;
    int32_t row = 2 * random_between(world->random, 0, game->grid.size / 2);
    if (level_has_sign(&game->level, fact.sign) && fact.left.den * fact.right.den == 1 &&
        MIN(fact.left.num, fact.right.num) >= world->settings->smallest_number &&
        MAX(fact.left.num, fact.right.num) <= game->level.largest)
        grid_plant(&game->grid, (struct run){{row, 0}, {row, 2}}, fact, false);
}

static bool deal(struct crosssum *game, const struct crosssum_world *world)
{
    for (int32_t attempt = 0; attempt < ATTEMPTS; attempt++) {
        fill(&game->grid, &game->level, world);
        plant_weak_fact(game, world);
        plant_twist(game, world->random);
        if (targets_choose(game, attempt < CHOOSY_ATTEMPTS, world))
            return true;
    }
    return false;
}

/* For settings so narrow that chance finds no grid. Checked settings always have these pairs. */
static void deal_around_pairs(struct crosssum *game, const struct crosssum_world *world)
{
    struct level plain = level_first(world->settings);
    plain.size = game->level.size;
    fill(&game->grid, &plain, world);
    struct pair pairs[TARGETS_MIN];
    size_t count = crosssum_find_pairs(world->settings, pairs);
    for (size_t i = 0; i < count; i++) {
        int32_t column = 2 * random_between(world->random, 0, plain.size / 2 - 1);
        game->grid.cells[2 * i][column] = whole(pairs[i].left);
        game->grid.cells[2 * i][column + 2] = whole(pairs[i].right);
    }
    targets_choose(game, false, world);
}

static void deal_without_twist(struct crosssum *game, const struct crosssum_world *world)
{
    game->twist = TWIST_NONE;
    if (crosssum_is_drill(world->settings)) {
        drill_deal(game, world);
        targets_shuffle(game, world->random);
    } else if (!deal(game, world))
        deal_around_pairs(game, world);
}

void generator_first(struct crosssum *game, const struct crosssum_world *world)
{
    game->stage = 1;
    game->level = level_first(world->settings);
    deal_without_twist(game, world);
    while (game->stage < world->settings->start_stage && !crosssum_is_drill(world->settings))
        generator_next(game, world);
    game->twist = TWIST_NONE;
}

void generator_next(struct crosssum *game, const struct crosssum_world *world)
{
    millis last_base = crosssum_base_time(game->stage);
    game->stage = MIN(game->stage + 1, STAGE_MAX);
    level_fit(&game->level, world);
    uint32_t refused = 0;
    enum twist twist = TWIST_NONE;
    while (!crosssum_is_drill(world->settings) &&
           (twist = level_choose_twist(game, refused, world)) != TWIST_NONE) {
        struct crosssum next = *game;
        next.twist = twist;
        next.level = level_raise(game, twist, world->settings);
        if (deal(&next, world)) {
            *game = next;
            return;
        }
        refused |= 1U << twist;
    }
    deal_without_twist(game, world);
    if (game->is_timed && !game->ms_each && !game->round.length &&
        crosssum_base_time(game->stage) < last_base)
        game->twist = TWIST_LESS_TIME;
}
