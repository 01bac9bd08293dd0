#include "examples.h"

#include "level.h"
#include "targets.h"

#include <kioskade/base/text.h>

struct tutorial tutorial_make(const struct crosssum_settings *settings)
{
    static const struct run runs[TUTORIAL_STEPS] = {
        {{0, 0}, {0, 2}}, {{0, 2}, {2, 2}}, {{2, 2}, {2, 0}}};
    struct crosssum_settings easiest = *settings;
    easiest.start_stage = 1;
    easiest.longest_run = 2;
    struct random random = random_seeded(3);
    struct crosssum game;
    crosssum_start(&game, &(struct crosssum_world){&easiest, 5, .random = &random});
    struct tutorial tutorial;
    for (int32_t i = 0; i < TUTORIAL_STEPS; i++) {
        struct tutorial_step *step = &tutorial.steps[i];
        struct fact fact;
        *step = (struct tutorial_step){game.grid, runs[i]};
        step->grid.size = 3;
        grid_fact(&game.grid, game.targets[i % game.target_count].solution, &fact);
        grid_plant(&step->grid, step->run, fact, true);
    }
    return tutorial;
}

static const char *const titles[TWIST_COUNT] = {
    [TWIST_NONE] = TR_LATER("A new grid"),
    [TWIST_LARGER_NUMBERS] = TR_LATER("Larger numbers"),
    [TWIST_SUBTRACTION] = TR_LATER("Subtraction"),
    [TWIST_MULTIPLICATION] = TR_LATER("Multiplication"),
    [TWIST_DIVISION] = TR_LATER("Division"),
    [TWIST_NEGATIVE_TARGETS] = TR_LATER("Negative targets"),
    [TWIST_NEGATIVE_CELLS] = TR_LATER("Negative cells"),
    [TWIST_FRACTION_TARGETS] = TR_LATER("Fractions as targets"),
    [TWIST_FRACTION_CELLS] = TR_LATER("Fractions in the grid"),
    [TWIST_LARGER_GRID] = TR_LATER("A larger grid"),
    [TWIST_LONGER_RUNS] = TR_LATER("More long runs"),
    [TWIST_LESS_TIME] = TR_LATER("Less time"),
};

struct stage_card stage_card_make(const struct crosssum *game, const struct crosssum_world *world)
{
    if (game->twist == TWIST_MULTIPLICATION && level_has_sign(&game->level, '+') &&
        world->settings->longest_run > 2)
        return (struct stage_card){TR_LATER("Multiplication comes first"), {"1 + 2 * 3 = 7"}};
    struct stage_card card = {titles[game->twist], {""}};
    struct run run;
    struct rational value;
    if (!crosssum_is_drill(world->settings) && targets_find_example(game, world, &run) &&
        grid_evaluate(&game->grid, run, &value))
        TEXT_FORMAT(card.sample.text, "%s = %s", math_of_run(&game->grid, run).text,
                    math_of_value(value).text);
    return card;
}
