/* Two players on one game: whoever first makes the target has it. */
#include "moves.h"
#include "sounds.h"

void duel_wait_for_both(struct crosssum_play *play, bool resumes, millis now)
{
    for (enum player_seat seat = SEAT_FIRST; seat < SEAT_COUNT; seat++)
        play->shown.duellists[seat] = (struct duellist){.cursor = {2, 2}};
    play->resumes = resumes;
    play_go(play, PHASE_READY, now);
}

void duel_join(struct crosssum_play *play, enum player_seat seat, millis now)
{
    struct duellist *both = play->shown.duellists;
    both[seat].is_ready = true;
    if (!both[SEAT_FIRST].is_ready || !both[SEAT_SECOND].is_ready)
        return;
    if (play->resumes)
        play_go(play, PHASE_PLAYING, now);
    else
        play_start(play);
}

/* A miss holds up only the one who made it, so it neither waits for the disk nor costs time. */
static void try_run(struct crosssum_play *play, enum player_seat seat, struct run run, millis now)
{
    struct crosssum_snapshot *shown = &play->shown;
    struct rational value;
    if (grid_evaluate(&shown->game.grid, run, &value) &&
        rational_equal(value, target_of(&shown->game))) {
        shown->winner = seat;
        play_move(play, &run);
        return;
    }
    crosssum_note_miss(&shown->game, run);
    shown->duellists[seat].missed = run;
    shown->duellists[seat].frozen_until = now + FROZEN_MS;
    play->host->sound(play->host, &wrong_sound);
}

static bool may_move(const struct crosssum_play *play, enum player_seat seat, millis now)
{
    return play->shown.phase == PHASE_PLAYING && play->receipt == RECEIPT_NONE &&
           now >= play->shown.duellists[seat].frozen_until;
}

bool duel_touch(struct crosssum_play *play, const struct scene *scene, enum player_seat seat,
                enum touch_phase phase, struct point point)
{
    const struct crosssum *game = &play->shown.game;
    struct selection *selection = &play->shown.duellists[seat].selection;
    struct run run;
    if (!may_move(play, seat, scene->context.now)) {
        const struct control *under = scene_control_at(scene, point);
        return under && under->value;
    }
    if (selection_touch(selection, &game->grid, target_of(game), scene, phase, point, &run))
        try_run(play, seat, run, scene->context.now);
    return selection->is_touching;
}

/* Twin boards send the same signals, so the first to press takes the first seat that is free. */
static enum player_seat seat_of(struct crosssum_play *play, uint32_t device)
{
    const struct duellist *first = &play->shown.duellists[SEAT_FIRST];
    if (device == SECOND_PLAYERS_DEVICE)
        return SEAT_SECOND;
    if (!first->is_ready)
        play->first_device = device;
    return !first->is_ready || (first->has_stick && device == play->first_device) ? SEAT_FIRST
                                                                                  : SEAT_SECOND;
}

/* It stops where the lone player's does: on any start, and then on the numbers in line with it. */
static void steer(struct duellist *duellist, const struct grid *grid, enum action direction)
{
    struct place step = {(direction == ACTION_DOWN) - (direction == ACTION_UP),
                         (direction == ACTION_RIGHT) - (direction == ACTION_LEFT)};
    struct place next = {duellist->cursor.row + step.row, duellist->cursor.column + step.column};
    const struct selection *selection = &duellist->selection;
    if (!grid_holds(grid, next))
        return;
    bool is_anchor =
        selection->is_anchored && run_length((struct run){selection->anchor, next}) == 1;
    bool passes = selection->is_anchored ? !is_anchor && grid->cells[next.row][next.column].sign
                                         : !grid_can_start(grid, next);
    if (passes && step.row && !selection->is_anchored)
        next.column = (next.column ^ 1) < grid->size ? next.column ^ 1 : next.column - 1;
    else if (passes)
        next = (struct place){next.row + step.row, next.column + step.column};
    if (grid_holds(grid, next) &&
        (!selection->is_anchored || run_length((struct run){selection->anchor, next}) > 0))
        duellist->cursor = next;
}

void crosssum_play_press_on(struct crosssum_play *play, uint32_t device, enum action action,
                            millis now)
{
    struct crosssum_snapshot *shown = &play->shown;
    enum player_seat seat = seat_of(play, device);
    struct duellist *duellist = &shown->duellists[seat];
    struct run run;
    play->host->visit.used_at = now;
    if (play->receipt != RECEIPT_NONE)
        return;
    duellist->has_stick = duellist->has_stick || action == ACTION_SELECT || duellist->is_ready;
    if (shown->phase == PHASE_READY && action == ACTION_SELECT)
        duel_join(play, seat, now);
    else if (shown->phase == PHASE_READY && action == ACTION_BACK)
        play_rest(play, now);
    else if (shown->phase != PHASE_PLAYING)
        return;
    else if (action == ACTION_BACK && duellist->selection.is_anchored)
        duellist->selection = (struct selection){.seat = seat};
    else if (action == ACTION_BACK)
        play_pause(play, PHASE_PAUSED, now);
    else if (action != ACTION_SELECT)
        steer(duellist, &shown->game.grid, action);
    else if (may_move(play, seat, now) &&
             selection_pick(&duellist->selection, &shown->game.grid, target_of(&shown->game),
                            duellist->cursor, &run))
        try_run(play, seat, run, now);
}
