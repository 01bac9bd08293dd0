#include "targets.h"

#include "level.h"
#include "solver.h"

#include <inttypes.h>
#include <sys/param.h>

enum { NUMBERS_WITH_FRACTIONS = 3, NUMERATOR_IN_HEAD = 50 };

static bool is_in_reach(const struct level *level, struct rational value, int32_t largest_target)
{
    return (value.num >= 0 || level_has(level, TWIST_NEGATIVE_TARGETS)) &&
           (value.den == 1 || (level_has(level, TWIST_FRACTION_TARGETS) &&
                               imaxabs(value.num) <= NUMERATOR_IN_HEAD)) &&
           value.den <= DENOMINATOR_MAX && imaxabs(value.num) <= largest_target * value.den;
}

/* Every step on the way, too, must be a number that the level could ask for. */
static bool is_head_arithmetic(const struct crosssum *game, struct run run,
                               const struct crosssum_settings *settings)
{
    int32_t largest_target = settings->largest_target;
    bool is_signed = grid_run_cell(&game->grid, run, 0)->sign != 0;
    if (run_numbers(run) > MIN(NUMBERS_IN_HEAD, settings->longest_run) ||
        (is_signed && !level_has(&game->level, TWIST_NEGATIVE_TARGETS)))
        return false;
    for (int32_t end = is_signed ? 3 : 2; end < run_length(run); end += 2) {
        struct statement so_far =
            grid_statement(&game->grid, (struct run){run.from, run_place(run, end)});
        struct rational term = {imaxabs(so_far.term.num), so_far.term.den};
        struct rational value;
        if (statement_value(&so_far, &value) != ARITHMETIC_OK ||
            !is_in_reach(&game->level, value, largest_target))
            return false;
        char sign = grid_run_cell(&game->grid, run, end - 1)->sign;
        if ((sign == '*' || sign == '/') && !is_in_reach(&game->level, term, largest_target))
            return false;
        if ((value.den != 1 || term.den != 1) && run_numbers(run) > NUMBERS_WITH_FRACTIONS)
            return false;
    }
    return true;
}

static bool cell_shows_twist(const struct crosssum *game, const struct cell *cell)
{
    if (cell->sign)
        return cell->sign == twist_sign(game->twist);
    return (game->twist == TWIST_NEGATIVE_CELLS && cell->value.num < 0) ||
           (game->twist == TWIST_FRACTION_CELLS && cell->value.den != 1) ||
           (game->twist == TWIST_LARGER_NUMBERS && cell->value.num == game->level.largest);
}

static bool shows_twist(const struct crosssum *game, const struct answer *answer)
{
    for (int32_t i = 0; i < run_length(answer->run); i++)
        if (cell_shows_twist(game, grid_run_cell(&game->grid, answer->run, i)))
            return true;
    return (game->twist == TWIST_NEGATIVE_TARGETS && answer->value.num < 0) ||
           (game->twist == TWIST_FRACTION_TARGETS && answer->value.den != 1);
}

static bool is_long(const struct crosssum *game, const struct answer *answer)
{
    (void)game;
    return run_numbers(answer->run) > 2;
}

static bool is_short(const struct crosssum *game, const struct answer *answer)
{
    return !is_long(game, answer);
}

static bool shows_twist_simply(const struct crosssum *game, const struct answer *answer)
{
    return is_short(game, answer) && shows_twist(game, answer);
}

/* Moves up to `count` suitable answers, at random, to the game's targets. Returns how many. */
static int32_t take(struct crosssum *game, struct answers *answers, int32_t count,
                    bool (*suits)(const struct crosssum *, const struct answer *),
                    struct random *random)
{
    int32_t taken = 0;
    for (size_t unseen = answers->count; unseen > 0 && taken < count; unseen--) {
        struct answer *drawn = &answers->items[random_below(random, (uint32_t)unseen)];
        struct answer answer = *drawn;
        *drawn = answers->items[unseen - 1];
        answers->items[unseen - 1] = answer;
        if (!suits(game, &answer) || game->target_count == TARGETS_MAX)
            continue;
        game->targets[game->target_count++] =
            (struct target){.value = answer.value, .solution = answer.run};
        answers->items[unseen - 1] = answers->items[--answers->count];
        taken++;
    }
    return taken;
}

void targets_shuffle(struct crosssum *game, struct random *random)
{
    for (int32_t i = game->target_count - 1; i > 0; i--) {
        struct target *other = &game->targets[random_between(random, 0, i)];
        struct target target = *other;
        *other = game->targets[i];
        game->targets[i] = target;
    }
}

static bool needs_showing(enum twist twist, bool is_choosy)
{
    if (twist == TWIST_NEGATIVE_TARGETS || twist == TWIST_FRACTION_TARGETS)
        return true;
    return is_choosy && twist != TWIST_NONE && twist < TWIST_LARGER_GRID;
}

static void list_candidates(const struct crosssum *game, const struct crosssum_world *world,
                            struct answers *answers)
{
    solver_list_easiest(&game->grid, answers);
    size_t kept = 0;
    for (size_t i = 0; i < answers->count; i++)
        if (is_head_arithmetic(game, answers->items[i].run, world->settings))
            answers->items[kept++] = answers->items[i];
    answers->count = kept;
}

static void take_weak(struct crosssum *game, struct answers *answers,
                      const struct progress *progress)
{
    for (size_t i = 0; progress && i < answers->count; i++) {
        struct answer answer = answers->items[i];
        struct fact fact;
        const struct fact_record *record =
            grid_fact(&game->grid, answer.run, &fact) ? progress_find(progress, fact) : NULL;
        if (!record || record->standing != STANDING_WEAK)
            continue;
        game->targets[game->target_count++] =
            (struct target){.value = answer.value, .solution = answer.run};
        answers->items[i] = answers->items[--answers->count];
        return;
    }
}

bool targets_find_example(const struct crosssum *game, const struct crosssum_world *world,
                          struct run *example)
{
    struct answers answers;
    list_candidates(game, world, &answers);
    const struct answer *best = NULL;
    for (const struct answer *answer = answers.items; answer < answers.items + answers.count;
         answer++) {
        bool suits = game->twist == TWIST_LONGER_RUNS
                         ? is_long(game, answer)
                         : game->twist == TWIST_NONE || shows_twist(game, answer);
        for (int32_t i = 0; i < game->target_count; i++)
            suits = suits && !rational_equal(answer->value, game->targets[i].value);
        if (suits && (!best || answer->difficulty < best->difficulty))
            best = answer;
    }
    if (best)
        *example = best->run;
    return best;
}

bool targets_choose(struct crosssum *game, bool is_choosy, const struct crosssum_world *world)
{
    struct answers answers;
    list_candidates(game, world, &answers);

    /* Early grids are soon over, so that a first game meets several twists. */
    int32_t count = MIN(TARGETS_MIN + (game->stage + 1) / 4, TARGETS_MAX);
    int32_t long_count = MAX(game->level.long_targets, game->stage > 2 ? count / 3 : 0);
    struct random *random = world->random;
    game->target_count = game->target_index = 0;
    take_weak(game, &answers, world->progress);
    if (take(game, &answers, (count + 2) / 3, shows_twist_simply, random) == 0 &&
        take(game, &answers, 1, shows_twist, random) == 0 && needs_showing(game->twist, is_choosy))
        return false;
    take(game, &answers, long_count - level_count_long_targets(game), is_long, random);
    take(game, &answers, count - game->target_count, is_short, random);
    take(game, &answers, TARGETS_MIN - game->target_count, is_long, random);
    targets_shuffle(game, random);
    return game->target_count >= TARGETS_MIN &&
           (game->twist != TWIST_LONGER_RUNS ||
            level_count_long_targets(game) >= game->level.long_targets);
}
