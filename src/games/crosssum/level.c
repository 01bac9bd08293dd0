#include "level.h"

#include <string.h>
#include <sys/param.h>

static const char signs[TWIST_COUNT] = {
    [TWIST_SUBTRACTION] = '-', [TWIST_MULTIPLICATION] = '*', [TWIST_DIVISION] = '/'};

char twist_sign(enum twist twist)
{
    return signs[twist];
}

bool level_has(const struct level *level, enum twist twist)
{
    return (level->twists & 1U << twist) != 0;
}

bool level_has_sign(const struct level *level, char sign)
{
    return strchr(level->operators, sign) != NULL;
}

struct level level_first(const struct crosssum_settings *settings)
{
    return (struct level){.size = 5,
                          .largest = crosssum_first_largest(settings),
                          .operators = {settings->operators[0]}};
}

static int32_t largest_size(const struct crosssum_world *world)
{
    return MIN(5 + 2 * (int32_t)world->settings->largest_grid, world->largest_grid);
}

void level_fit(struct level *level, const struct crosssum_world *world)
{
    const struct crosssum_settings *settings = world->settings;
    struct level fitted = level_first(settings);
    fitted.size = MIN(level->size, largest_size(world));
    fitted.largest = MIN(MAX(level->largest, fitted.largest), settings->largest_number);
    fitted.long_targets = level->long_targets;
    for (const char *sign = settings->operators + 1; *sign; sign++)
        if (level_has_sign(level, *sign))
            fitted.operators[strlen(fitted.operators)] = *sign;
    fitted.twists = level->twists;
    if (!settings->negatives || !level_has_sign(&fitted, '-'))
        fitted.twists &= ~(1U << TWIST_NEGATIVE_TARGETS | 1U << TWIST_NEGATIVE_CELLS);
    if (!settings->fractions || !level_has_sign(&fitted, '/'))
        fitted.twists &= ~(1U << TWIST_FRACTION_TARGETS | 1U << TWIST_FRACTION_CELLS);
    *level = fitted;
}

int32_t level_count_long_targets(const struct crosssum *game)
{
    int32_t count = 0;
    for (int32_t i = 0; i < game->target_count; i++)
        count += run_numbers(game->targets[i].solution) > 2;
    return count;
}

static char next_sign(const struct level *level, const struct crosssum_settings *settings)
{
    return settings->operators[strspn(settings->operators, level->operators)];
}

/* Whether the twist would bring in something that the game has not had. */
static bool is_novelty(const struct level *level, enum twist twist,
                       const struct crosssum_world *world)
{
    const struct crosssum_settings *settings = world->settings;
    switch (twist) {
    case TWIST_NEGATIVE_TARGETS:
        return settings->negatives && level_has_sign(level, '-') && !level_has(level, twist);
    case TWIST_NEGATIVE_CELLS:
        return level_has(level, TWIST_NEGATIVE_TARGETS) && !level_has(level, twist);
    case TWIST_FRACTION_TARGETS:
        return settings->fractions && level_has_sign(level, '/') && !level_has(level, twist);
    case TWIST_FRACTION_CELLS:
        return level_has(level, TWIST_FRACTION_TARGETS) && !level_has(level, twist);
    case TWIST_LARGER_GRID:
        /* A few small numbers on a large grid make every target easier to find, not harder. */
        return level->size < largest_size(world) &&
               (level->size == 5 || strlen(level->operators) > 2 || !next_sign(level, settings));
    default:
        return twist_sign(twist) && twist_sign(twist) == next_sign(level, settings);
    }
}

enum twist level_choose_twist(const struct crosssum *game, uint32_t refused,
                              const struct crosssum_world *world)
{
    /* Novelties are favoured, so that nearly every game has had them all by stage 20. */
    enum { NOVELTY = 6, LARGER_NUMBERS = 3, LONGER_RUNS = 1 };
    enum twist hat[TWIST_COUNT * NOVELTY];
    uint32_t count = 0;
    bool has_novelty = false;
    for (enum twist twist = TWIST_NONE; twist < TWIST_COUNT; twist++) {
        uint32_t weight = 0;
        if (refused & 1U << twist)
            continue;
        if (is_novelty(&game->level, twist, world))
            weight = NOVELTY;
        else if (twist == TWIST_LARGER_NUMBERS)
            weight = game->level.largest < world->settings->largest_number ? LARGER_NUMBERS : 0;
        else if (twist == TWIST_LONGER_RUNS && !has_novelty && world->settings->longest_run > 2)
            weight = level_count_long_targets(game) < TARGETS_MAX ? LONGER_RUNS : 0;
        has_novelty = has_novelty || weight == NOVELTY;
        while (weight-- > 0)
            hat[count++] = twist;
    }
    return count ? hat[random_below(world->random, count)] : TWIST_NONE;
}

struct level level_raise(const struct crosssum *game, enum twist twist,
                         const struct crosssum_settings *settings)
{
    struct level level = game->level;
    if (twist >= TWIST_NEGATIVE_TARGETS && twist <= TWIST_FRACTION_CELLS)
        level.twists |= 1U << twist;
    if (twist_sign(twist))
        level.operators[strlen(level.operators)] = twist_sign(twist);
    if (twist == TWIST_LARGER_GRID)
        level.size += 2;
    if (twist == TWIST_LONGER_RUNS)
        level.long_targets = level_count_long_targets(game) + 1;
    if (twist == TWIST_LARGER_NUMBERS) {
        /* A wide range is crossed in about as many stages as the usual one. */
        int32_t step = MAX(level.largest < 9 ? 2 : 1, settings->largest_number / 25);
        level.largest = MIN(level.largest + step, settings->largest_number);
    }
    return level;
}
