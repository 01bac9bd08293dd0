#include "moves.h"
#include "save.h"
#include "sounds.h"

#include <kioskade/base/text.h>

#include <sys/param.h>

enum {
    FOUND_SHOWN_MS = 1100,
    SOLUTION_SHOWN_MS = 3000,
    ANNOUNCE_MS = 3000,
    TOO_SOON_MS = 700, /* a press meant for the last target must not dismiss Game Over */
};

void play_go(struct crosssum_play *play, enum phase phase, millis now)
{
    play->shown.phase = phase;
    play->shown.phase_at = play->clock_at = now;
    play->shown.selection = (struct selection){0};
    for (enum player_seat seat = SEAT_FIRST; seat < SEAT_COUNT; seat++) {
        play->shown.duellists[seat].selection = (struct selection){.seat = seat};
        play->shown.duellists[seat].frozen_until = 0;
    }
}

void play_save_quietly(struct crosssum_play *play, millis now)
{
    struct change change = {0};
    crosssum_save(&play->shown.game, &change);
    play->host->submit(play->host, &change, NULL);
    play->saved_at = now;
}

static void end(struct crosssum_play *play, millis now)
{
    const struct round *round = &play->shown.game.round;
    if (round->length == 0) {
        play_go(play, PHASE_OVER, now);
        ending_announce(&play->host->visit.ending, play->host, now);
    } else if (round->done == 0) {
        play_rest(play, now);
    } else {
        play_go(play, PHASE_SUMMARY, now);
        play->host->sound(play->host,
                          round_stars(round) == MOST_STARS ? &record_sound : &win_medium_sound);
    }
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
    if (verdict.is_new_grid) {
        struct crosssum_world world = play_world(play);
        shown->card = stage_card_make(&shown->game, &world);
    }
    if (verdict.is_quit) {
        end(play, now);
        return;
    }
    bool is_retired = verdict.kind != RUN_IGNORED && verdict.kind != RUN_MISSED;
    if (verdict.kind != RUN_MISSED)
        play->allowed = 0;
    bool lingers = verdict.is_new_grid || verdict.kind != RUN_FOUND || shown->game.is_duel ||
                   shown->game.is_over;
    play_go(play,
            shown->game.is_over && !shown->game.round.length ? PHASE_TIME_UP
            : is_retired && lingers                          ? PHASE_REVEAL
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

void play_rest(struct crosssum_play *play, millis now)
{
    struct crosssum_snapshot *shown = &play->shown;
    struct ending *ending = &play->host->visit.ending;
    const struct crosssum *game = &shown->game;
    shown->is_waiting = game_is_under_way(game);
    shown->pupil = shown->is_waiting ? roll_find(&shown->roll, game->pupil) : NULL;
    shown->lesson = shown->is_waiting ? syllabus_find(shown->syllabus, game->lesson) : NULL;
    shown->wants_duel = shown->is_waiting && game->is_duel;
    play_take_up_choice(play);
    shown->verdict = (struct verdict){.kind = RUN_IGNORED};
    shown->scores = scores_to_show(play->host);
    shown->signed_place = 0;
    ending_check(ending, play->host);
    play_go(play,
            shown->is_waiting         ? PHASE_PAUSED
            : ending->awaits_initials ? PHASE_OVER
                                      : PHASE_WELCOME,
            now);
}

static void take_up_saved(struct crosssum_play *play, millis now)
{
    play->shown.game = (struct crosssum){0};
    play_load(play, &play->shown.game);
    play_rest(play, now);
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
    const struct crosssum_settings *usual = settings_of(host->settings, &crosssum_section);
    const struct syllabus *syllabus = host->game->design;
    *play = (struct crosssum_play){
        .host = host,
        .shown = {
            .ending = &host->visit.ending,
            .record_at = -RECORD_LIT_MS,
            .is_practice = usual->practice,
            .has_table = !usual->practice && (usual->round == ROUND_NONE ||
                                              (usual->round == ROUND_AUTO && !*usual->pupils)),
            .offers_duel = usual->duel,
            .tutorial = tutorial_make(syllabus->count ? &syllabus->lessons[0].settings : usual),
            .card.title = TR_LATER("A new grid"),
            .syllabus = syllabus,
            .roll = roll_open(host)}};
    take_up_saved(play, 0);
}

void crosssum_play_close(struct crosssum_play *play)
{
    progress_clear(&play->progress);
    roll_clear(&play->shown.roll);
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
        play_rest(play, now);
}

void crosssum_play_leave(struct crosssum_play *play, millis now)
{
    if (play->shown.phase == PHASE_PLAYING && play->receipt == RECEIPT_NONE)
        play_save_quietly(play, now);
}

void play_pause(struct crosssum_play *play, enum phase phase, millis now)
{
    crosssum_play_leave(play, now);
    if (play->shown.phase != PHASE_PAUSED)
        play->shown.is_waiting = false;
    play_go(play, phase, now);
}

static void move_on(struct crosssum_play *play, millis now)
{
    struct crosssum_snapshot *shown = &play->shown;
    const struct crosssum *game = &shown->game;
    play->host->visit.is_away = false;
    bool announce = shown->phase == PHASE_REVEAL && shown->verdict.is_new_grid &&
                    (game->twist != TWIST_NONE || (game->is_timed && !game->round.length));
    if (!announce)
        shown->verdict.kind = RUN_IGNORED;
    if (game->is_over)
        end(play, now);
    else if (game->is_duel && shown->phase == PHASE_PAUSED)
        duel_wait_for_both(play, true, now);
    else
        play_go(play, announce ? PHASE_ANNOUNCE : PHASE_PLAYING, now);
}

static void activate_in_game(struct crosssum_play *play, const struct control *control, millis now)
{
    struct crosssum_snapshot *shown = &play->shown;
    struct run run;
    if (shown->phase == PHASE_PLAYING)
        play->host->visit.is_away = false;
    if (control->value) {
        if (!shown->game.is_duel &&
            selection_pick(&shown->selection, &shown->game.grid, target_of(&shown->game),
                           place_from_value(control->value), &run))
            play_move(play, &run);
    } else if (control->action == ACTION_NEW_GAME) {
        play_begin(play, false, now);
    } else if (control->action == ACTION_HINT) {
        if (crosssum_hint(&shown->game))
            play_save_quietly(play, now);
    } else if (control->action == ACTION_SKIP) {
        play_move(play, NULL);
    } else if (text_equal(control->id, "quit") && shown->phase == PHASE_QUITTING) {
        play->host->visit.is_away = shown->is_waiting;
        play->proposed = shown->game;
        play_propose(play, crosssum_quit(&play->proposed));
    } else if (text_equal(control->id, "quit")) {
        play_pause(play, PHASE_QUITTING, now);
    } else if (shown->phase == PHASE_PLAYING) {
        play_pause(play, PHASE_PAUSED, now);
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
        if (control->action == ACTION_BACK)
            play->host->leave(play->host, now);
        else
            play_begin(play, text_equal(control->id, "duel"), now);
        break;
    case PHASE_PUPILS:
    case PHASE_LESSONS:
    case PHASE_READY:
    case PHASE_SUMMARY:
        play_choose(play, control, now);
        break;
    case PHASE_TIME_UP:
        if (now - shown->phase_at >= TOO_SOON_MS)
            end(play, now);
        if (shown->phase == PHASE_OVER && shown->ending->awaits_initials)
            play_go(play, PHASE_SIGNING, now);
        break;
    case PHASE_OVER:
        if (control->starts_game)
            play_begin(play, false, now);
        else if (control->action == ACTION_START)
            play_go(play, PHASE_SIGNING, now);
        else
            play->host->leave(play->host, now);
        break;
    case PHASE_SIGNING:
        if (signing_activate(&play->host->visit.ending, play->host, control)) {
            play_rest(play, now);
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
    if (!is_live || play->receipt != RECEIPT_NONE || shown->game.is_over)
        return;
    if (action == ACTION_BACK && shown->selection.is_anchored)
        shown->selection = (struct selection){0};
    else if (action == ACTION_BACK || action == ACTION_PAUSE)
        play_pause(play, PHASE_PAUSED, now);
}

bool crosssum_play_touch(struct crosssum_play *play, const struct scene *scene,
                         enum player_seat seat, enum touch_phase phase, struct point point)
{
    struct selection *selection = &play->shown.selection;
    if (play->shown.phase != PHASE_PLAYING)
        return false;
    play->host->visit.used_at = scene->context.now;
    play->host->visit.is_away = false;
    if (play->shown.game.is_duel)
        return duel_touch(play, scene, seat, phase, point);
    struct run run;
    if (selection_touch(selection, &play->shown.game.grid, target_of(&play->shown.game), scene,
                        phase, point, &run) &&
        play->receipt == RECEIPT_NONE)
        play_move(play, &run);
    return selection->is_touching;
}

void play_wait_for_owner(struct crosssum_play *play, millis now)
{
    play_pause(play, PHASE_PAUSED, now);
    play->shown.is_waiting = true;
}

/* When a phase that passes by itself does so. In practice, each waits for the pupil. */
static millis phase_end(const struct crosssum_play *play)
{
    const struct crosssum_snapshot *shown = &play->shown;
    if (!shown->game.is_timed && !shown->game.is_duel && !play->host->is_demo)
        return NEVER;
    millis factor = play->host->is_demo ? 1 : play->host->access->time_factor;
    if (shown->phase == PHASE_ANNOUNCE)
        return shown->phase_at + ANNOUNCE_MS * factor;
    if (shown->phase != PHASE_REVEAL && shown->phase != PHASE_TIME_UP)
        return NEVER;
    return shown->phase_at +
           (shown->verdict.kind == RUN_FOUND ? FOUND_SHOWN_MS : SOLUTION_SHOWN_MS * factor);
}

static struct pace run_phase(struct crosssum_play *play, millis now)
{
    struct crosssum_snapshot *shown = &play->shown;
    bool has_ended = shown->phase == PHASE_OVER || shown->phase == PHASE_SIGNING;
    if (has_ended && !shown->ending->has_happened)
        play_rest(play, now);
    if (now >= phase_end(play))
        (shown->phase == PHASE_TIME_UP ? end : move_on)(play, now);
    if (shown->phase == PHASE_PLAYING)
        return play_run_clock(play, now);
    if (phase_end(play) != NEVER)
        return (struct pace){true, phase_end(play)};
    millis settles_at =
        shown->phase_at + (shown->phase == PHASE_SUMMARY ? SUMMARY_LIVELY_MS : VERDICT_SHOWN_MS);
    if (now < settles_at && (shown->phase == PHASE_SUMMARY || shown->phase == PHASE_REVEAL ||
                             shown->phase == PHASE_ANNOUNCE))
        return (struct pace){true, settles_at};
    if (shown->phase == PHASE_OVER)
        return ending_pace(shown->ending, now);
    millis tutorial_end = shown->phase_at + (millis)STEP_MS * STEPS_SHOWN;
    return shown->phase == PHASE_WELCOME && now < tutorial_end ? (struct pace){true, tutorial_end}
                                                               : PACE_STILL;
}

struct pace crosssum_play_tick(struct crosssum_play *play, millis now)
{
    struct crosssum_snapshot *shown = &play->shown;
    shown->can_duel = host_can_pay(play->host, SEAT_COUNT);
    shown->is_scanning = play->host->access->scans;
    shown->can_start = host_can_start(play->host);
    shown->price = host_price(play->host);
    if (play->receipt == RECEIPT_PENDING)
        return PACE_STILL;
    follow_receipt(play, now);
    struct pace pace = visit_watch(play->host, now);
    shown->is_waiting = shown->is_waiting || play->host->visit.is_away;
    /* Or the next child's answers would go on this one's record. */
    if (play->host->visit.is_away && shown->pupil && !shown->game.is_timed &&
        !shown->game.is_over && (shown->phase == PHASE_PLAYING || shown->phase == PHASE_REVEAL))
        play_wait_for_owner(play, now);
    return pace_join(pace, run_phase(play, now));
}
