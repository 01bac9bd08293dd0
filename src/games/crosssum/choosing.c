#include "moves.h"

#include <kioskade/base/text.h>

static void show_tiles(struct crosssum_play *play, enum phase phase, size_t first, millis now)
{
    play->shown.first_tile = first;
    play_go(play, phase, now);
}

static void start_if_paid(struct crosssum_play *play, millis now)
{
    if (!host_can_pay(play->host, play->shown.wants_duel ? SEAT_COUNT : 1))
        play_rest(play, now);
    else if (play->shown.wants_duel)
        duel_wait_for_both(play, false, now);
    else
        play_start(play);
}

/* It opens on the lesson after the last one that has stars, or on that one until it has two. */
static void ask_for_lesson(struct crosssum_play *play, millis now)
{
    struct crosssum_snapshot *shown = &play->shown;
    const struct syllabus *syllabus = shown->syllabus;
    shown->lesson = syllabus->is_set ? syllabus->lessons : NULL;
    shown->has_stars = !shown->wants_duel && (shown->pupil || shown->roll.listed == 0);
    if (syllabus->count == 0 || syllabus->is_set) {
        start_if_paid(play, now);
        return;
    }
    size_t next = 0;
    for (size_t i = 0; shown->has_stars && i < syllabus->count; i++) {
        shown->stars[i] =
            stars_load(play->host->ledger, shown->pupil ? shown->pupil->key : GUEST_KEY,
                       syllabus->lessons[i].name);
        next = shown->stars[i] > 0 ? i + (shown->stars[i] > 1 && i + 1 < syllabus->count) : next;
    }
    show_tiles(play, PHASE_LESSONS, next, now);
}

static bool asks_for_pupil(const struct crosssum_snapshot *shown)
{
    return shown->roll.listed > 0 && !shown->wants_duel;
}

void play_begin(struct crosssum_play *play, bool is_duel, millis now)
{
    play->shown.wants_duel = is_duel;
    play->shown.pupil = NULL;
    if (asks_for_pupil(&play->shown))
        show_tiles(play, PHASE_PUPILS, 0, now);
    else
        ask_for_lesson(play, now);
}

void play_choose(struct crosssum_play *play, const struct control *control, millis now)
{
    struct crosssum_snapshot *shown = &play->shown;
    bool is_none = text_equal(control->id, "guest") || text_equal(control->id, "no-lesson");
    if (tiles_are_turned_by(control)) {
        shown->first_tile = (size_t)control->value;
    } else if (text_equal(control->id, "again")) {
        start_if_paid(play, now);
    } else if (text_equal(control->id, "lessons")) {
        ask_for_lesson(play, now);
    } else if (text_equal(control->id, "next-pupil") ||
               (control->action == ACTION_BACK && shown->phase == PHASE_LESSONS &&
                asks_for_pupil(shown))) {
        play_begin(play, false, now);
    } else if (control->action == ACTION_BACK) {
        play_rest(play, now);
    } else if (shown->phase == PHASE_READY) {
        duel_join(play, text_equal(control->id, "ready-2") ? SEAT_SECOND : SEAT_FIRST, now);
    } else if (shown->phase == PHASE_PUPILS) {
        shown->pupil = is_none ? NULL : &shown->roll.pupils[control->value];
        ask_for_lesson(play, now);
    } else {
        shown->lesson = is_none ? NULL : &shown->syllabus->lessons[control->value];
        start_if_paid(play, now);
    }
}
