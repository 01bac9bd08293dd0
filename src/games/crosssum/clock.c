/* The time that passes while a target stands. */
#include "moves.h"
#include "sounds.h"

#include <sys/param.h>

enum { SAVE_CLOCK_MS = 10000 };

/* The clock stands for as long as any answer may take to scan: every row and button, then a row's
 * numbers, then those in line with the first. A finger or the stick forfeits that. */
static millis time_to_charge(struct crosssum_play *play, millis elapsed)
{
    enum { BUTTONS = 4 };
    const struct access *access = play->host->access;
    int32_t size = play->shown.game.grid.size;
    millis steps = access->scans ? size + BUTTONS + (size + 1) / 2 + size : 0;
    millis total = play->allowed + elapsed;
    play->allowed = MIN(total, steps * access->scan_step);
    return total - play->allowed;
}

struct pace play_run_clock(struct crosssum_play *play, millis now)
{
    struct crosssum *game = &play->shown.game;
    crosssum_give_time(game, play->host->access->time_factor);
    millis before = crosssum_time_left(game);
    play->proposed = *game;
    struct crosssum_world world = play_world(play);
    struct verdict verdict =
        crosssum_elapse(&play->proposed, time_to_charge(play, now - play->clock_at), &world);
    play->clock_at = now;
    /* A round would run on without its pupil, and mark them wrong each time. */
    if (verdict.kind == TIME_RAN_OUT && game->round.length > 0 && !play->host->is_demo &&
        now - play->host->visit.used_at >= 2 * game->ms_given * play->host->access->time_factor) {
        game->ms_left = game->ms_given;
        game->ms_taken = 0;
        play_wait_for_owner(play, now);
        return PACE_STILL;
    }
    if (verdict.kind == TIME_RAN_OUT) {
        game->ms_left = 0;
        /* Thinking until the time ran out is not being away. */
        play->host->visit.is_away = false;
        if (game->had_more_time && game->round.length == 0)
            play->host->visit.used_at = now;
        play_propose(play, verdict);
        return PACE_STILL;
    }
    *game = play->proposed;
    millis fades_at = play->shown.verdict_at + VERDICT_SHOWN_MS;
    for (enum player_seat seat = SEAT_FIRST; seat < SEAT_COUNT; seat++)
        fades_at = MAX(fades_at, play->shown.duellists[seat].frozen_until);
    if (!game->is_timed)
        return now < fades_at ? (struct pace){true, fades_at} : PACE_STILL;

    if (now - play->saved_at >= SAVE_CLOCK_MS)
        play_save_quietly(play, now);
    millis left = crosssum_time_left(game);
    if (left <= LOW_TIME_MS && (before - 1) / 1000 != (left - 1) / 1000)
        play->host->sound(play->host,
                          left <= LAST_SECONDS_MS ? &last_seconds_sound : &low_time_sound);
    return (struct pace){true, now + (left - 1) % 1000 + 1};
}
