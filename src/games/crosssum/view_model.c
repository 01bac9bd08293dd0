#include "view_model.h"
#include "save.h"
#include "sounds.h"

#include <kioskade/base/text.h>

enum {
    FOUND_SHOWN_MS = 1100,
    SOLUTION_SHOWN_MS = 3000,
    ANNOUNCE_MS = 3000,
    SAVE_CLOCK_MS = 10000,
    TOO_SOON_MS = 700, /* a press meant for the last target must not dismiss Game Over */
    DEMO_THINKING_MS = 1800,
    DEMO_CELL_MS = 380,
    ROOMY_SHORT_SIDE = 480,
};

static struct crosssum_world world(const struct crosssum_play *play)
{
    const struct host *host = play->host;
    bool is_roomy = min32(host->screen->w, host->screen->h) >= ROOMY_SHORT_SIDE;
    return (struct crosssum_world){play->settings, is_roomy ? 9 : 7, host->random};
}

static void go(struct crosssum_play *play, enum phase phase, millis now)
{
    play->shown.phase = phase;
    play->shown.phase_at = play->clock_at = now;
    play->shown.selection = (struct selection){0};
}

/* For what need not wait on the disk: the clock, and a hint. */
static void save_quietly(struct crosssum_play *play, millis now)
{
    struct change change = {0};
    crosssum_save(&play->shown.game, &change);
    play->host->submit(play->host, &change, NULL);
    play->saved_at = now;
}

/* Fills in the change for a move made on the grid. */
static struct signing record(const struct host *host, const struct grid *grid,
                             const struct crosssum *after, struct verdict verdict,
                             struct change *change)
{
    crosssum_save(after, change);
    if (verdict.kind != RUN_IGNORED)
        crosssum_save_verdict(grid, &verdict, after->score, change);
    if (!after->is_over || !after->is_timed)
        return SIGNING_NONE;
    return signing_begin(host, after->score, after->stage, change);
}

static void propose(struct crosssum_play *play, struct verdict verdict, struct change *change)
{
    struct crosssum_snapshot *shown = &play->shown;
    shown->signing = record(play->host, &shown->game.grid, &play->proposed, verdict, change);
    shown->was_unsaved = false;
    play->proposed_verdict = verdict;
    play->host->submit(play->host, change, &play->receipt);
}

static void start(struct crosssum_play *play)
{
    struct crosssum_world now = world(play);
    struct change change = {0};
    crosssum_start(&play->proposed, &now);
    crosssum_save_start(&change);
    host_charge(play->host, &change);
    propose(play, (struct verdict){.kind = RUN_IGNORED}, &change);
}

/* A run, or with none a skip. */
static void move(struct crosssum_play *play, const struct run *run)
{
    struct crosssum_world now = world(play);
    play->proposed = play->shown.game;
    struct verdict verdict =
        run ? crosssum_submit(&play->proposed, *run, &now) : crosssum_skip(&play->proposed, &now);
    if (verdict.kind != RUN_IGNORED)
        propose(play, verdict, &(struct change){0});
}

static void adopt(struct crosssum_play *play, millis now)
{
    struct crosssum_snapshot *shown = &play->shown;
    struct verdict verdict = play->proposed_verdict;
    shown->previous = shown->game;
    shown->game = play->proposed;
    shown->verdict = verdict;
    shown->verdict_at = play->saved_at = now;
    shown->last_rank = -1;
    go(play,
       shown->game.is_over                                      ? PHASE_OVER
       : verdict.is_new_grid || verdict.kind == TARGET_GIVEN_UP ? PHASE_REVEAL
                                                                : PHASE_PLAYING,
       now);
    if (shown->game.is_over)
        play->host->sound(play->host, &game_over_sound);
    else if (verdict.kind == RUN_FOUND)
        play->host->sound(play->host, verdict.is_new_grid ? &win_medium_sound : &right_sound);
    else if (verdict.kind == RUN_MISSED)
        play->host->sound(play->host, &wrong_sound);
}

/* Where a player who comes back finds the game. */
static void rest(struct crosssum_play *play, bool is_under_way, millis now)
{
    struct crosssum_snapshot *shown = &play->shown;
    shown->verdict = (struct verdict){.kind = RUN_IGNORED};
    shown->scores = scores_load(play->host);
    shown->last_rank = -1;
    go(play, is_under_way ? PHASE_PAUSED : PHASE_WELCOME, now);
}

static void take_up_saved(struct crosssum_play *play, millis now)
{
    rest(play, crosssum_load(&play->shown.game, play->host->ledger), now);
}

/* The receipt must not be pending. */
static void follow_receipt(struct crosssum_play *play, millis now)
{
    if (play->receipt == RECEIPT_SAVED)
        adopt(play, now);
    if (play->receipt == RECEIPT_FAILED) {
        take_up_saved(play, now);
        play->shown.was_unsaved = true;
    }
    play->receipt = RECEIPT_NONE;
}

void crosssum_play_open(struct crosssum_play *play, struct host *host)
{
    *play = (struct crosssum_play){.host = host,
                                   .settings = settings_of(host->settings, &crosssum_section)};
    take_up_saved(play, 0);
}

void crosssum_play_enter(struct crosssum_play *play, millis now)
{
    struct crosssum_snapshot *shown = &play->shown;
    if (play->receipt == RECEIPT_PENDING)
        return;
    bool has_unseen_end = play->receipt == RECEIPT_SAVED && play->proposed.is_over;
    shown->was_unsaved = false;
    follow_receipt(play, now);
    if (!has_unseen_end)
        rest(play, shown->phase != PHASE_WELCOME && !shown->game.is_over, now);
}

void crosssum_play_leave(struct crosssum_play *play, millis now)
{
    if (play->shown.phase == PHASE_PLAYING && play->receipt == RECEIPT_NONE)
        save_quietly(play, now);
}

static void pause_game(struct crosssum_play *play, enum phase phase, millis now)
{
    crosssum_play_leave(play, now);
    go(play, phase, now);
}

static void move_on(struct crosssum_play *play, millis now)
{
    struct crosssum_snapshot *shown = &play->shown;
    bool announce = shown->phase == PHASE_REVEAL && shown->verdict.is_new_grid;
    if (!announce)
        shown->verdict.kind = RUN_IGNORED;
    go(play, announce ? PHASE_ANNOUNCE : PHASE_PLAYING, now);
}

static void activate_in_game(struct crosssum_play *play, const struct control *control, millis now)
{
    struct crosssum_snapshot *shown = &play->shown;
    struct run run;
    if (control->value) {
        if (selection_pick(&shown->selection, &shown->game.grid, place_from_value(control->value),
                           &run))
            move(play, &run);
    } else if (control->action == ACTION_HINT) {
        if (crosssum_hint(&shown->game))
            save_quietly(play, now);
    } else if (control->action == ACTION_SKIP) {
        move(play, NULL);
    } else if (text_equal(control->id, "quit") && shown->phase == PHASE_QUITTING) {
        play->proposed = shown->game;
        propose(play, crosssum_quit(&play->proposed), &(struct change){0});
    } else if (text_equal(control->id, "quit")) {
        pause_game(play, PHASE_QUITTING, now);
    } else if (shown->phase == PHASE_PLAYING) {
        pause_game(play, PHASE_PAUSED, now);
    } else if (shown->phase == PHASE_PAUSED && control->action == ACTION_BACK) {
        play->host->leave(play->host, now);
    } else {
        move_on(play, now);
    }
}

void crosssum_play_activate(struct crosssum_play *play, const struct control *control, millis now)
{
    struct crosssum_snapshot *shown = &play->shown;
    if (play->receipt != RECEIPT_NONE)
        return;
    switch (shown->phase) {
    case PHASE_WELCOME:
        if (control->action == ACTION_START)
            start(play);
        else
            play->host->leave(play->host, now);
        break;
    case PHASE_OVER:
        shown->scores = scores_load(play->host);
        if (now - shown->phase_at >= TOO_SOON_MS || shown->verdict.kind != TIME_RAN_OUT)
            go(play, shown->signing.rank >= 0 ? PHASE_SIGNING : PHASE_WELCOME, now);
        break;
    case PHASE_SIGNING:
        if (signing_activate(&shown->signing, play->host, control, &shown->scores)) {
            shown->last_rank = shown->signing.rank;
            go(play, PHASE_WELCOME, now);
        }
        break;
    default:
        activate_in_game(play, control, now);
    }
}

void crosssum_play_press(struct crosssum_play *play, enum action action, millis now)
{
    struct crosssum_snapshot *shown = &play->shown;
    bool is_live = shown->phase == PHASE_PLAYING || shown->phase == PHASE_REVEAL ||
                   shown->phase == PHASE_ANNOUNCE;
    if (!is_live || play->receipt != RECEIPT_NONE)
        return;
    if (action == ACTION_BACK && shown->selection.is_anchored)
        shown->selection = (struct selection){0};
    else if (action == ACTION_BACK || action == ACTION_PAUSE)
        pause_game(play, PHASE_PAUSED, now);
}

bool crosssum_play_touch(struct crosssum_play *play, const struct scene *scene,
                         enum touch_phase phase, struct point point)
{
    struct selection *selection = &play->shown.selection;
    if (play->shown.phase != PHASE_PLAYING)
        return false;
    struct run run;
    if (selection_touch(selection, &play->shown.game.grid, scene, phase, point, &run) &&
        play->receipt == RECEIPT_NONE)
        move(play, &run);
    return selection->is_touching;
}

static struct pace run_clock(struct crosssum_play *play, millis now)
{
    struct crosssum *game = &play->shown.game;
    millis before = game->ms_left;
    play->proposed = *game;
    struct verdict verdict = crosssum_elapse(&play->proposed, now - play->clock_at);
    play->clock_at = now;
    if (verdict.kind == TIME_RAN_OUT) {
        game->ms_left = 0;
        propose(play, verdict, &(struct change){0});
        return PACE_STILL;
    }
    *game = play->proposed;
    millis fades_at = play->shown.verdict_at + VERDICT_SHOWN_MS;
    if (!game->is_timed)
        return now < fades_at ? (struct pace){true, fades_at} : PACE_STILL;

    if (now - play->saved_at >= SAVE_CLOCK_MS)
        save_quietly(play, now);
    if (game->ms_left <= LOW_TIME_MS && (before - 1) / 1000 != (game->ms_left - 1) / 1000)
        play->host->sound(play->host, &low_time_sound);
    return (struct pace){true, now + (game->ms_left - 1) % 1000 + 1};
}

/* When a phase that passes by itself does so. */
static millis phase_end(const struct crosssum_snapshot *shown)
{
    if (shown->phase == PHASE_ANNOUNCE)
        return shown->phase_at + ANNOUNCE_MS;
    if (shown->phase != PHASE_REVEAL)
        return NEVER;
    return shown->phase_at +
           (shown->verdict.kind == RUN_FOUND ? FOUND_SHOWN_MS : SOLUTION_SHOWN_MS);
}

struct pace crosssum_play_tick(struct crosssum_play *play, millis now)
{
    struct crosssum_snapshot *shown = &play->shown;
    shown->is_practice = play->settings->practice;
    shown->can_start = host_can_start(play->host);
    shown->price = host_price(play->host);
    if (play->receipt == RECEIPT_PENDING)
        return PACE_STILL;
    follow_receipt(play, now);

    if (now >= phase_end(shown))
        move_on(play, now);
    if (shown->phase == PHASE_PLAYING)
        return run_clock(play, now);
    if (phase_end(shown) != NEVER)
        return (struct pace){true, phase_end(shown)};
    millis lessons_end = shown->phase_at + (millis)LESSON_MS * LESSONS_SHOWN;
    return shown->phase == PHASE_WELCOME && now < lessons_end ? (struct pace){true, lessons_end}
                                                              : PACE_STILL;
}

millis crosssum_play_demo(struct crosssum_play *play)
{
    struct crosssum_snapshot *shown = &play->shown;
    struct selection *selection = &shown->selection;
    if (shown->phase == PHASE_WELCOME)
        start(play);
    if (shown->phase != PHASE_PLAYING)
        return DEMO_THINKING_MS;

    struct run solution = shown->game.targets[shown->game.target_index].solution;
    int32_t drawn =
        selection->is_dragging ? run_length((struct run){solution.from, selection->end}) : 0;
    if (drawn == run_length(solution)) {
        move(play, &solution);
        return DEMO_THINKING_MS;
    }
    *selection = (struct selection){.is_anchored = true,
                                    .is_dragging = true,
                                    .anchor = solution.from,
                                    .end = run_place(solution, drawn)};
    return DEMO_CELL_MS;
}

void crosssum_play_abandon(const struct crosssum_play *play, struct change *change)
{
    struct crosssum game;
    if (!crosssum_load(&game, play->host->ledger))
        return;
    struct verdict verdict = crosssum_quit(&game);
    record(play->host, &game.grid, &game, verdict, change);
}
