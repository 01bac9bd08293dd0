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

struct goal crosssum_goal(const struct crosssum_snapshot *shown, const struct crosssum *game)
{
    return (struct goal){.record = shown->scores.rows[0].points,
                         .score = game->score,
                         .bar = game->is_timed ? BAR_NONE : BAR_PRACTICE};
}

/* Fills in the change for a move made on the grid. */
static struct ending record(const struct crosssum_play *play, const struct grid *grid,
                            const struct crosssum *after, struct verdict verdict,
                            struct change *change)
{
    crosssum_save(after, change);
    if (verdict.kind != RUN_IGNORED)
        crosssum_save_verdict(grid, &verdict, after->score, change);
    struct goal goal = crosssum_goal(&play->shown, after);
    return after->is_over ? ending_make(play->host, &goal, after->stage, change)
                          : (struct ending){0};
}

static void propose(struct crosssum_play *play, struct verdict verdict, struct change *change)
{
    struct crosssum_snapshot *shown = &play->shown;
    struct visit *visit = &play->host->visit;
    visit->has_scored = visit->has_scored || verdict.kind == RUN_FOUND;
    visit->ending = record(play, &shown->game.grid, &play->proposed, verdict, change);
    shown->was_unsaved = false;
    play->proposed_verdict = verdict;
    play->host->submit(play->host, change, &play->receipt);
}

/* Any game that was waiting ends in the same change, and nobody is asked to sign it. */
static void start(struct crosssum_play *play)
{
    struct crosssum_world now = world(play);
    struct change change = {0};
    crosssum_play_abandon(play, &change);
    play->host->visit.has_scored = play->host->visit.is_away = false;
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

static void end(struct crosssum_play *play, millis now)
{
    go(play, PHASE_OVER, now);
    ending_announce(&play->host->visit.ending, play->host, now);
}

static void adopt(struct crosssum_play *play, millis now)
{
    struct crosssum_snapshot *shown = &play->shown;
    struct verdict verdict = play->proposed_verdict;
    if (verdict.kind == RUN_IGNORED)
        shown->scores = scores_to_show(play->host);
    struct goal before = crosssum_goal(shown, &shown->game),
                after = crosssum_goal(shown, &play->proposed);
    shown->previous = shown->game;
    shown->game = play->proposed;
    shown->verdict = verdict;
    shown->verdict_at = play->saved_at = now;
    shown->signed_place = 0;
    if (verdict.is_quit) {
        end(play, now);
        return;
    }
    go(play,
       shown->game.is_over                                      ? PHASE_TIME_UP
       : verdict.is_new_grid || verdict.kind == TARGET_GIVEN_UP ? PHASE_REVEAL
                                                                : PHASE_PLAYING,
       now);
    if (goal_is_beaten(&after) && !goal_is_beaten(&before)) {
        shown->record_at = now;
        play->host->sound(play->host, &record_sound);
    } else if (verdict.kind == RUN_FOUND) {
        play->host->sound(play->host, verdict.is_new_grid ? &win_medium_sound : &right_sound);
    } else if (verdict.kind == RUN_MISSED || verdict.kind == TIME_RAN_OUT) {
        play->host->sound(play->host, &wrong_sound);
    }
}

/* Where a player who comes back finds the game. */
static void rest(struct crosssum_play *play, bool is_under_way, millis now)
{
    struct crosssum_snapshot *shown = &play->shown;
    struct ending *ending = &play->host->visit.ending;
    shown->verdict = (struct verdict){.kind = RUN_IGNORED};
    shown->scores = scores_to_show(play->host);
    shown->signed_place = 0;
    shown->is_waiting = is_under_way;
    ending_check(ending, play->host);
    go(play,
       is_under_way              ? PHASE_PAUSED
       : ending->awaits_initials ? PHASE_OVER
                                 : PHASE_WELCOME,
       now);
}

static void take_up_saved(struct crosssum_play *play, millis now)
{
    play->shown.game = (struct crosssum){0};
    rest(play, crosssum_load(&play->shown.game, play->host->ledger), now);
}

/* The receipt must not be pending. */
static void follow_receipt(struct crosssum_play *play, millis now)
{
    if (play->receipt == RECEIPT_SAVED)
        adopt(play, now);
    if (play->receipt == RECEIPT_FAILED) {
        play->host->visit.ending = (struct ending){0};
        take_up_saved(play, now);
        play->shown.was_unsaved = true;
    }
    play->receipt = RECEIPT_NONE;
}

void crosssum_play_open(struct crosssum_play *play, struct host *host)
{
    *play = (struct crosssum_play){
        .host = host,
        .settings = settings_of(host->settings, &crosssum_section),
        .shown = {.ending = &host->visit.ending, .record_at = -RECORD_LIT_MS}};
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
        rest(play, shown->game.target_count > 0 && !shown->game.is_over, now);
}

void crosssum_play_leave(struct crosssum_play *play, millis now)
{
    if (play->shown.phase == PHASE_PLAYING && play->receipt == RECEIPT_NONE)
        save_quietly(play, now);
}

static void pause_game(struct crosssum_play *play, enum phase phase, millis now)
{
    crosssum_play_leave(play, now);
    if (play->shown.phase != PHASE_PAUSED)
        play->shown.is_waiting = false;
    go(play, phase, now);
}

static void move_on(struct crosssum_play *play, millis now)
{
    struct crosssum_snapshot *shown = &play->shown;
    play->host->visit.is_away = false;
    bool announce = shown->phase == PHASE_REVEAL && shown->verdict.is_new_grid;
    if (!announce)
        shown->verdict.kind = RUN_IGNORED;
    go(play, announce ? PHASE_ANNOUNCE : PHASE_PLAYING, now);
}

static struct rational target_of(const struct crosssum *game)
{
    return game->targets[game->target_index].value;
}

static void activate_in_game(struct crosssum_play *play, const struct control *control, millis now)
{
    struct crosssum_snapshot *shown = &play->shown;
    struct run run;
    if (shown->phase == PHASE_PLAYING)
        play->host->visit.is_away = false;
    if (control->value) {
        if (selection_pick(&shown->selection, &shown->game.grid, target_of(&shown->game),
                           place_from_value(control->value), &run))
            move(play, &run);
    } else if (control->action == ACTION_NEW_GAME) {
        start(play);
    } else if (control->action == ACTION_HINT) {
        if (crosssum_hint(&shown->game))
            save_quietly(play, now);
    } else if (control->action == ACTION_SKIP) {
        move(play, NULL);
    } else if (text_equal(control->id, "quit") && shown->phase == PHASE_QUITTING) {
        play->host->visit.is_away = shown->is_waiting;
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
    play->host->visit.used_at = now;
    if (play->receipt != RECEIPT_NONE)
        return;
    switch (shown->phase) {
    case PHASE_WELCOME:
        if (control->action == ACTION_START)
            start(play);
        else
            play->host->leave(play->host, now);
        break;
    case PHASE_TIME_UP:
        if (now - shown->phase_at >= TOO_SOON_MS)
            end(play, now);
        if (shown->phase == PHASE_OVER && shown->ending->awaits_initials)
            go(play, PHASE_SIGNING, now);
        break;
    case PHASE_OVER:
        if (control->starts_game)
            start(play);
        else if (control->action == ACTION_START)
            go(play, PHASE_SIGNING, now);
        else
            play->host->leave(play->host, now);
        break;
    case PHASE_SIGNING:
        if (signing_activate(&play->host->visit.ending, play->host, control)) {
            rest(play, false, now);
            shown->signed_place = shown->ending->place;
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
    play->host->visit.used_at = scene->context.now;
    play->host->visit.is_away = false;
    struct run run;
    if (selection_touch(selection, &play->shown.game.grid, target_of(&play->shown.game), scene,
                        phase, point, &run) &&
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
        /* Thinking until the time ran out is not being away. */
        play->host->visit.is_away = false;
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
        play->host->sound(play->host,
                          game->ms_left <= LAST_SECONDS_MS ? &last_seconds_sound : &low_time_sound);
    return (struct pace){true, now + (game->ms_left - 1) % 1000 + 1};
}

/* When a phase that passes by itself does so. */
static millis phase_end(const struct crosssum_snapshot *shown)
{
    if (shown->phase == PHASE_ANNOUNCE)
        return shown->phase_at + ANNOUNCE_MS;
    if (shown->phase != PHASE_REVEAL && shown->phase != PHASE_TIME_UP)
        return NEVER;
    return shown->phase_at +
           (shown->verdict.kind == RUN_FOUND ? FOUND_SHOWN_MS : SOLUTION_SHOWN_MS);
}

static struct pace run_phase(struct crosssum_play *play, millis now)
{
    struct crosssum_snapshot *shown = &play->shown;
    bool has_ended = shown->phase == PHASE_OVER || shown->phase == PHASE_SIGNING;
    if (has_ended && !shown->ending->has_happened)
        rest(play, false, now);
    if (now >= phase_end(shown))
        (shown->phase == PHASE_TIME_UP ? end : move_on)(play, now);
    if (shown->phase == PHASE_PLAYING)
        return run_clock(play, now);
    if (phase_end(shown) != NEVER)
        return (struct pace){true, phase_end(shown)};
    if (shown->phase == PHASE_OVER)
        return ending_pace(shown->ending, now);
    millis lessons_end = shown->phase_at + (millis)LESSON_MS * LESSONS_SHOWN;
    return shown->phase == PHASE_WELCOME && now < lessons_end ? (struct pace){true, lessons_end}
                                                              : PACE_STILL;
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
    struct pace pace = visit_watch(play->host, now);
    shown->is_waiting = shown->is_waiting || play->host->visit.is_away;
    return pace_join(pace, run_phase(play, now));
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
    record(play, &game.grid, &game, verdict, change);
}
