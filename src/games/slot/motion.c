#include "motion.h"
#include "sounds.h"

#include <sys/param.h>

enum { FIRST_STOP_MS = 800, ALL_STOPS_MS = 800, HURRIED_STOP_MS = 70, ROW_MS = 80 };
enum { CHEAT_BASE_MS = 600, CHEAT_DRAW_MS = 100, CHEAT_HURRIED_MS = 300 };
enum { REVEAL_MS = 600, COUNT_TICK_MS = 110, TOTAL_WAIT_MS = 2400, GAME_OVER_WAIT_MS = 1200 };
/* So long must each be in sight, for someone who is pressing away. */
enum { TOTAL_HELD_MS = 1200, TOP_PRIZE_HELD_MS = 1800, GAME_OVER_HELD_MS = 700 };

static const millis long_ago = -((millis)1 << 40);

void motion_stand_still(struct slot *slot)
{
    slot->is_spinning = false;
    slot->result_at = slot->total_at = slot->total_held_until = long_ago;
    slot->heard_until = NEVER;
}

static void schedule_stops(struct slot *slot, millis now)
{
    millis elapsed = now - slot->spun_at;
    millis last = (millis)slot->rules->reels - 1;
    for (millis i = 0; i <= last; i++) {
        millis usual = FIRST_STOP_MS + ALL_STOPS_MS * i / last;
        /* The rows that it stops on must come in from above, once it is a blur. */
        millis soonest = (elapsed > 300 ? elapsed : 300) + HURRIED_STOP_MS * i +
                         ROW_MS * (millis)slot->rules->rows;
        reel_stop_after(&slot->reels[i], slot->is_hurried || soonest > usual ? soonest : usual);
    }
}

millis motion_stops_at(const struct slot *slot)
{
    if (slot->receipt != RECEIPT_NONE)
        return NEVER;
    if (slot->cheat.count > 0)
        return slot->spun_at + CHEAT_BASE_MS + CHEAT_DRAW_MS * (millis)slot->cheat.count;
    return slot->spun_at + slot->reels[slot->rules->reels - 1].brake_at + REEL_SETTLING_MS;
}

void motion_hurry(struct slot *slot, millis now)
{
    slot->is_hurried = true;
    if (slot->receipt != RECEIPT_NONE)
        return;
    millis spare = motion_stops_at(slot) - now - CHEAT_HURRIED_MS;
    if (slot->cheat.count == 0)
        schedule_stops(slot, now);
    else if (spare > 0)
        slot->spun_at -= spare;
}

void motion_start(struct slot *slot, millis now)
{
    slot->before = slot->state;
    slot->is_spinning = true;
    slot->is_hurried = false;
    slot->reels_landed = 0;
    slot->host->sound(slot->host, &spin_sound);
    slot->spun_at = now;
    for (size_t i = 0; i < SLOT_MAX_REELS; i++)
        slot->reels[i] = REEL_RUNNING;
}

void motion_confirm(struct slot *slot, millis now)
{
    if (slot->is_spinning && slot->cheat.count > 0)
        slot->spun_at = now;
    else if (slot->is_spinning)
        schedule_stops(slot, now);
}

void motion_skip_placard(struct slot *slot, millis now)
{
    millis end = celebrations[slot->tier].placard_until;
    millis skipped = MAX(0, slot->result_at + end - now);
    slot->result_at -= skipped;
    slot->total_at -= skipped;
    slot->heard_until = MAX(slot->heard_until, end - 1);
}

bool motion_holds_play(struct slot *slot, millis now)
{
    if (slot->tier == TIER_TOP && now < slot->result_at + TOP_PRIZE_HELD_MS)
        return true;
    if (now < slot->total_held_until) {
        motion_skip_placard(slot, now);
        slot->total_at = MIN(now, slot->total_at);
        slot->total_held_until = slot->total_at + TOTAL_HELD_MS;
        return true;
    }
    const struct ending *ending = &slot->host->visit.ending;
    return ending->has_happened && slot_is_broke(slot->rules, &slot->state) &&
           host_takes_coins(slot->host) && now - GAME_OVER_HELD_MS < ending->shown_at;
}

/* Clicks for each reel that has landed. Returns when the next one will. */
static millis land_reels(struct slot *slot, millis now)
{
    for (; slot->reels_landed < slot->rules->reels; slot->reels_landed++) {
        millis brake_at = slot->reels[slot->reels_landed].brake_at;
        if (brake_at == NEVER)
            break;
        if (now < slot->spun_at + brake_at + REEL_LANDING_MS)
            return slot->spun_at + brake_at + REEL_LANDING_MS;
        slot->host->sound(slot->host, &reel_stop_sound);
    }
    return NEVER;
}

static void reveal(struct slot *slot, millis moment)
{
    const struct slot_state *state = &slot->state;
    slot->is_spinning = false;
    slot->result_at = moment;
    slot->heard_until = -1;
    if (state->round.played == 0 || state->round.left > 0)
        return;
    millis wait = MAX(REVEAL_MS, MIN(show_length(slot->rules, state, slot->tier),
                                     celebrations[slot->tier].placard_until + TOTAL_WAIT_MS));
    slot->total_at = moment + wait;
    slot->total_held_until = moment + MIN(wait, SHOW_ALL_MS + TOTAL_WAIT_MS) + TOTAL_HELD_MS;
}

/* Plays it if its moment has just come, and otherwise waits for that. */
static void cue(struct slot *slot, const struct sound *sound, millis moment, millis elapsed,
                struct pace *pace)
{
    if (elapsed < moment)
        *pace = pace_until(*pace, slot->result_at + moment);
    else if (slot->heard_until < moment && sound)
        slot->host->sound(slot->host, sound);
}

static struct pace play_show(struct slot *slot, millis elapsed)
{
    static const struct sound *const fanfares[TIER_COUNT] = {
        NULL, &win_small_sound, &win_medium_sound, &win_big_sound, &win_jackpot_sound};
    const struct celebration *celebration = &celebrations[slot->tier];
    millis length = MAX(MAX(REVEAL_MS, celebration->lively_until),
                        show_length(slot->rules, &slot->state, slot->tier));
    struct pace pace =
        elapsed < length ? (struct pace){true, slot->result_at + length} : PACE_STILL;
    cue(slot, fanfares[slot->tier], 0, elapsed, &pace);
    if (slot->tier >= TIER_BIG && elapsed >= celebration->count_from &&
        elapsed < celebration->count_until)
        cue(slot, &win_count_sound, elapsed - elapsed % COUNT_TICK_MS, elapsed, &pace);
    if (slot->tier == TIER_TOP)
        cue(slot, &win_big_sound, celebration->count_until, elapsed, &pace);
    if (slot->state.outcome.free_spins > 0)
        cue(slot, &free_spins_sound, celebration->placard_until, elapsed, &pace);
    slot->heard_until = MAX(slot->heard_until, elapsed);
    return pace;
}

/* The last spin is seen before Game Over covers it. */
static struct pace follow_ending(struct slot *slot, millis now)
{
    struct ending *ending = &slot->host->visit.ending;
    millis due = MAX(slot->result_at, slot->total_at + TOTAL_HELD_MS) + GAME_OVER_WAIT_MS;
    if (ending->has_happened && ending->shown_at == NEVER && slot->receipt == RECEIPT_NONE) {
        if (now < due)
            return (struct pace){false, due};
        ending_announce(ending, slot->host, now);
        slot->scores = scores_to_show(slot->host);
    }
    return ending_pace(ending, now);
}

struct pace motion_tick(struct slot *slot, millis now)
{
    if (slot->is_spinning) {
        millis end = motion_stops_at(slot);
        if (now < end)
            return pace_until((struct pace){true, end}, land_reels(slot, now));
        reveal(slot, end);
    }
    return pace_join(play_show(slot, now - slot->result_at), follow_ending(slot, now));
}
