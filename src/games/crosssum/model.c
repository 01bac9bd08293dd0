#include "model.h"

#include "generator.h"
#include "solver.h"

#include <kioskade/base/text.h>

#include <string.h>
#include <sys/param.h>

enum { FIRST_HINTS = 5, FIRST_SKIPS = 3, FASTEST_FACTOR = 10 };

millis crosssum_base_time(int32_t stage)
{
    millis base = FIRST_BASE_MS;
    for (int32_t i = 1; i < stage && base > LEAST_BASE_MS; i++)
        base = (base * 9 + 5) / 10;
    return MAX(base, LEAST_BASE_MS);
}

static void begin_target(struct crosssum *game)
{
    millis base = crosssum_base_time(game->stage);
    game->ms_given = game->ms_left =
        game->ms_each ? game->ms_each : base + MIN(game->ms_left, base);
    game->wrong_runs[0] = '\0';
    game->ms_taken = 0;
    game->misses = 0;
    game->is_hinted = false;
}

void crosssum_start(struct crosssum *game, const struct crosssum_world *world)
{
    memset(game, 0, sizeof(*game));
    game->hints = FIRST_HINTS;
    game->skips = FIRST_SKIPS;
    game->is_timed = !world->settings->practice;
    game->ms_each = (millis)world->settings->seconds * 1000;
    game->round.length = world->round;
    game->is_flawless = true;
    generator_first(game, world);
    begin_target(game);
}

static int64_t points_for(const struct crosssum *game, struct run run)
{
    int64_t difficulty =
        solver_difficulty(&game->grid, run, game->targets[game->target_index].value);
    int64_t bonus = difficulty * (FASTEST_FACTOR - 1) * game->ms_left;
    return difficulty + (bonus + game->ms_given / 2) / game->ms_given;
}

int64_t crosssum_worth(const struct crosssum *game)
{
    return game->is_over ? 0 : points_for(game, game->targets[game->target_index].solution);
}

/* RUN_IGNORED, with the current target's facts. */
static struct verdict verdict_so_far(const struct crosssum *game)
{
    const struct target *target = &game->targets[game->target_index];
    struct verdict verdict = {.target = target->value,
                              .stage = game->stage,
                              .run = target->solution,
                              .value = target->value,
                              .misses = game->misses,
                              .taken = game->ms_taken,
                              .was_hinted = game->is_hinted};
    TEXT_COPY(verdict.wrong_runs, game->wrong_runs);
    return verdict;
}

bool verdict_is_right(const struct verdict *verdict)
{
    return verdict->kind == RUN_FOUND && verdict->misses == 0 && !verdict->was_hinted;
}

int32_t round_stars(const struct round *round)
{
    if (round->length == 0 || round->done < round->length)
        return 0;
    return (2 * round->right >= round->length) + (5 * round->right >= 4 * round->length) +
           (round->right == round->length);
}

static void count_in_round(struct crosssum *game, const struct verdict *verdict)
{
    struct round *round = &game->round;
    round->right += verdict_is_right(verdict);
    game->is_over = ++round->done == round->length;
    struct fact fact;
    bool is_news = !verdict_is_right(verdict) && grid_fact(&game->grid, verdict->run, &fact);
    for (int32_t i = 0; is_news && i < round->missed_count; i++)
        is_news = fact_compare(fact, round->missed[i]) != 0;
    if (is_news && round->missed_count < MISSED_KEPT)
        round->missed[round->missed_count++] = fact;
}

static void retire_target(struct crosssum *game, enum target_fate fate, struct verdict *verdict,
                          const struct crosssum_world *world)
{
    game->targets[game->target_index].fate = fate;
    if (fate != TARGET_FOUND || game->misses > 0 || game->is_hinted)
        game->is_flawless = false;
    if (game->round.length > 0)
        count_in_round(game, verdict);
    if (game->is_over)
        return;
    if (++game->target_index == game->target_count) {
        verdict->is_new_grid = true;
        verdict->earned_skip = game->is_flawless && game->skips < SKIPS_MAX && !game->round.length;
        game->skips += verdict->earned_skip;
        game->is_flawless = true;
        generator_next(game, world);
    }
    begin_target(game);
}

/* True if that was the last of the time. */
static bool spend(struct crosssum *game, millis time, struct verdict *verdict,
                  const struct crosssum_world *world)
{
    game->ms_left -= game->is_timed ? MIN(time, game->ms_left) : 0;
    if (game->ms_left > 0)
        return false;
    verdict->kind = TIME_RAN_OUT;
    if (game->round.length > 0)
        retire_target(game, TARGET_SKIPPED, verdict, world);
    else
        game->is_over = true;
    return true;
}

void crosssum_note_miss(struct crosssum *game, struct run run)
{
    char text[96];
    grid_format_run(&game->grid, run, text, sizeof(text));
    if (strlen(game->wrong_runs) + strlen(text) + 2 < sizeof(game->wrong_runs))
        TEXT_APPEND(game->wrong_runs, "%s%s", *game->wrong_runs ? "; " : "", text);
    game->misses = MIN(game->misses + 1, MISSES_MAX);
}

static struct verdict miss(struct crosssum *game, struct run run, struct rational value,
                           const struct crosssum_world *world)
{
    crosssum_note_miss(game, run);
    struct verdict verdict = verdict_so_far(game);
    if (spend(game, MISS_COST_MS / (1 + game->extra_factor), &verdict, world))
        return verdict;
    verdict.kind = RUN_MISSED;
    verdict.run = run;
    verdict.value = value;
    return verdict;
}

struct verdict crosssum_submit(struct crosssum *game, struct run run,
                               const struct crosssum_world *world)
{
    struct verdict verdict = verdict_so_far(game);
    if (game->is_over || !grid_trim_run(&game->grid, &run))
        return verdict;
    struct rational value = {0, 0};
    if (!grid_evaluate(&game->grid, run, &value) || !rational_equal(value, verdict.target))
        return miss(game, run, value, world);

    verdict.kind = RUN_FOUND;
    verdict.run = run;
    verdict.points = points_for(game, run);
    game->score = money_add(game->score, verdict.points);
    if (!game->round.length && !game->is_hinted && ++game->unhinted == ANSWERS_PER_HINT) {
        game->unhinted = 0;
        verdict.earned_hint = game->hints < HINTS_MAX;
        game->hints += verdict.earned_hint;
    }
    retire_target(game, TARGET_FOUND, &verdict, world);
    return verdict;
}

struct verdict crosssum_skip(struct crosssum *game, const struct crosssum_world *world)
{
    struct verdict verdict = verdict_so_far(game);
    if (game->is_over || game->skips == 0)
        return verdict;
    game->skips -= !game->round.length;
    verdict.kind = TARGET_GIVEN_UP;
    retire_target(game, TARGET_SKIPPED, &verdict, world);
    return verdict;
}

bool crosssum_hint(struct crosssum *game)
{
    if (game->is_over)
        return false;
    if (!game->is_hinted && game->hints > 0) {
        game->hints -= !game->round.length;
        game->is_hinted = true;
    }
    return game->is_hinted;
}

struct verdict crosssum_elapse(struct crosssum *game, millis time,
                               const struct crosssum_world *world)
{
    if (game->is_over || time <= 0)
        return verdict_so_far(game);
    millis before = game->ms_taken, factor = 1 + game->extra_factor;
    time = game->is_timed ? MIN(time, crosssum_time_left(game)) : time;
    game->ms_taken = MIN(before + time, TAKEN_MAX_MS);
    struct verdict verdict = verdict_so_far(game);
    /* Counted from the start, so that short steps lose nothing to rounding. */
    spend(game, (before + time) / factor - before / factor, &verdict, world);
    return verdict;
}

void crosssum_give_time(struct crosssum *game, int32_t factor)
{
    game->extra_factor = factor - 1;
    game->had_more_time = game->had_more_time || (game->is_timed && factor > 1);
}

millis crosssum_time_left(const struct crosssum *game)
{
    millis factor = 1 + game->extra_factor;
    return MAX(0, game->ms_left * factor - game->ms_taken % factor);
}

struct verdict crosssum_quit(struct crosssum *game)
{
    struct verdict verdict = verdict_so_far(game);
    if (!game->is_over) {
        verdict.kind = TARGET_GIVEN_UP;
        verdict.is_quit = game->is_over = true;
    }
    return verdict;
}
