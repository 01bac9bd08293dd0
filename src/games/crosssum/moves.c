/* From a move to the one change that saves it. */
#include "moves.h"
#include "save.h"

#include <kioskade/base/text.h>

enum { ROOMY_SHORT_SIDE = 480 };

static int32_t round_length(const struct crosssum_play *play)
{
    const struct crosssum_snapshot *shown = &play->shown;
    int32_t round = play->settings->round;
    bool needs_one =
        shown->wants_duel || (round == ROUND_AUTO && (shown->lesson || *play->settings->pupils));
    return round > 0 ? round : needs_one ? USUAL_ROUND : 0;
}

struct crosssum_world play_world(const struct crosssum_play *play)
{
    const struct host *host = play->host;
    bool is_roomy = min32(host->screen->w, host->screen->h) >= ROOMY_SHORT_SIDE;
    return (struct crosssum_world){play->settings,
                                   play->shown.wants_duel ? 5
                                   : is_roomy             ? 9
                                                          : 7,
                                   host->random, &play->progress, round_length(play)};
}

/* Empty in the arcade game and in a duel, which keep nobody's progress. */
static const char *progress_key(const struct crosssum_play *play)
{
    const struct crosssum_snapshot *shown = &play->shown;
    bool has_purpose = shown->lesson || crosssum_is_drill(play->settings);
    return shown->wants_duel ? "" : shown->pupil ? shown->pupil->key : has_purpose ? GUEST_KEY : "";
}

void play_take_up_choice(struct crosssum_play *play)
{
    const struct lesson *lesson = play->shown.lesson;
    play->settings =
        lesson ? &lesson->settings : settings_of(play->host->settings, &crosssum_section);
    progress_clear(&play->progress);
    play->progress = progress_load(play->host->ledger, progress_key(play));
}

struct goal crosssum_goal(const struct crosssum_snapshot *shown, const struct crosssum *game)
{
    bool counts = game->is_timed && !game->round.length && !*game->lesson;
    return (struct goal){.record = shown->scores.rows[0].points,
                         .score = game->score,
                         .bar = !counts               ? BAR_PRACTICE
                                : game->had_more_time ? BAR_MORE_TIME
                                                      : BAR_NONE};
}

static struct ending record(const struct crosssum_play *play, const struct crosssum *before,
                            const struct crosssum *after, const struct verdict *verdict,
                            struct change *change)
{
    crosssum_save(after, change);
    crosssum_save_verdict(before, verdict, after->score, change);
    struct goal goal = crosssum_goal(&play->shown, after);
    return after->is_over && !after->round.length
               ? ending_make(play->host, &goal, after->stage, change)
               : (struct ending){0};
}

static void note_progress(struct crosssum_play *play, const struct verdict *verdict,
                          struct change *change)
{
    const struct crosssum *game = &play->proposed;
    struct attempt attempt = {.was_found = verdict->kind == RUN_FOUND,
                              .was_hinted = verdict->was_hinted,
                              .was_right = verdict_is_right(verdict),
                              .taken = verdict->taken};
    if (!*game->pupil || verdict->kind == RUN_IGNORED || verdict->kind == RUN_MISSED ||
        verdict->is_quit)
        return;
    if (grid_fact(&play->shown.game.grid, verdict->run, &attempt.fact))
        progress_note(&play->progress, game->pupil, attempt, change);
    if (*game->lesson)
        stars_save(play->host->ledger, game->pupil, game->lesson, round_stars(&game->round),
                   change);
}

static void submit(struct crosssum_play *play, struct verdict verdict, struct change *change)
{
    struct crosssum_snapshot *shown = &play->shown;
    struct visit *visit = &play->host->visit;
    visit->has_scored = visit->has_scored || verdict.kind == RUN_FOUND;
    visit->ending = record(play, &shown->game, &play->proposed, &verdict, change);
    note_progress(play, &verdict, change);
    shown->was_unsaved = false;
    play->proposed_verdict = verdict;
    play->host->submit(play->host, change, &play->receipt);
}

void play_propose(struct crosssum_play *play, struct verdict verdict)
{
    submit(play, verdict, &(struct change){0});
}

/* Any game that was waiting ends in the same change, and nobody is asked to sign it. */
void play_start(struct crosssum_play *play)
{
    struct crosssum_snapshot *shown = &play->shown;
    struct crosssum *game = &play->proposed;
    struct change change = {0};
    crosssum_play_abandon(play, &change);
    play->host->visit.has_scored = play->host->visit.is_away = false;
    if (shown->pupil)
        roll_enter(&shown->roll, (size_t)(shown->pupil - shown->roll.pupils), play->host);
    play_take_up_choice(play);
    struct crosssum_world world = play_world(play);
    crosssum_start(game, &world);
    crosssum_give_time(game, play->host->access->time_factor);
    game->is_duel = shown->wants_duel;
    TEXT_COPY(game->pupil, progress_key(play));
    TEXT_COPY(game->lesson, shown->lesson ? shown->lesson->name : "");
    if (shown->pupil)
        change_add(&change, ledger_key("pupil", game->pupil, "answers").text, 0);
    crosssum_save_start(game, &change);
    for (int32_t seat = 0; seat < (game->is_duel ? SEAT_COUNT : 1); seat++)
        host_charge(play->host, &change);
    submit(play, (struct verdict){.kind = RUN_IGNORED}, &change);
}

void play_move(struct crosssum_play *play, const struct run *run)
{
    struct crosssum_world world = play_world(play);
    struct crosssum *game = &play->proposed;
    *game = play->shown.game;
    struct verdict verdict =
        run ? crosssum_submit(game, *run, &world) : crosssum_skip(game, &world);
    if (game->is_duel && verdict.kind == RUN_FOUND)
        game->round.wins[play->shown.winner]++;
    if (verdict.kind != RUN_IGNORED)
        play_propose(play, verdict);
}

bool play_load(const struct crosssum_play *play, struct crosssum *game)
{
    if (!crosssum_load(game, play->host->ledger))
        return false;
    /* Its pupil may have been forgotten since. */
    if (*game->pupil && !roll_find(&play->shown.roll, game->pupil))
        TEXT_COPY(game->pupil, GUEST_KEY);
    return true;
}

void crosssum_play_abandon(const struct crosssum_play *play, struct change *change)
{
    struct crosssum game;
    if (!play_load(play, &game))
        return;
    struct verdict verdict = crosssum_quit(&game);
    record(play, &game, &game, &verdict, change);
}
