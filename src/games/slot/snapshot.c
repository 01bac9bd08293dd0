/* What a slot machine looks like at one moment. */
#include "finish.h"
#include "motion.h"

#include <kioskade/base/text.h>
#include <kioskade/ui/layout.h>

#include <math.h>

/* The symbols off the grid are ordinary draws too, so no near miss is staged. They follow from the
 * saved state, and so are the same after a restart. */
static uint16_t symbol_in_row(const struct slot *slot, const struct slot_state *state, size_t reel,
                              int64_t row)
{
    const struct slot_grid *grid = &state->outcome.grid;
    if (row >= 0 && row < (int64_t)slot->rules->rows)
        return grid->rows[row].symbols[reel];
    const uint64_t words[] = {(uint64_t)state->balance, grid->rows[0].symbols[reel], reel,
                              (uint64_t)-row};
    struct random random = random_seeded(hash_words(HASH_START, words, 4));
    return slot->rules->beside(slot->rules->machine, grid, reel, row, &random);
}

/* Cheat's draws fill the gridfuls from 2 on, and its last lies one beyond the others, so that both
 * ends join the symbols that stand beside a resting line. */
static int64_t cheat_stop(const struct slot *slot)
{
    return (int64_t)slot->cheat.count + 2;
}

/* All reels click from draw to draw together, slowing towards the last. */
static double cheat_position(const struct slot *slot, millis now)
{
    if (slot->receipt != RECEIPT_NONE)
        return 0;
    double left = 1 - progress(now - slot->spun_at, motion_stops_at(slot) - slot->spun_at);
    double steps = (double)cheat_stop(slot) * (1 - 0.25 * left - 0.75 * left * left);
    return floor(steps) + ease_out(fmin(1, (steps - floor(steps)) * 1.5));
}

/* A reel that has turned by so many cells shows that cell in its top row. */
static uint16_t symbol_in_cell(const struct slot *slot, size_t reel, int64_t cell)
{
    if (!slot->is_spinning)
        return symbol_in_row(slot, &slot->state, reel, -cell);
    bool is_cheat = slot->cheat.count > 0;
    int64_t rows = (int64_t)slot->rules->rows, draw = (cell + rows - 1) / rows;
    int64_t stop = is_cheat ? cheat_stop(slot) * rows : slot->reels[reel].stop;
    if (slot->receipt == RECEIPT_NONE && cell >= stop - rows)
        return symbol_in_row(slot, &slot->state, reel, stop - cell);
    if (slot->receipt == RECEIPT_NONE && is_cheat && draw >= 2)
        return slot->cheat.draws[draw - 2].grid.rows[draw * rows - cell].symbols[reel];
    return symbol_in_row(slot, &slot->before, reel, -cell);
}

/* A still blur, which gives way to the result as the reel would have landed. */
static struct reel_pose calm_pose(const struct slot *slot, size_t reel, millis now)
{
    struct reel_pose pose = {.is_blurred =
                                 slot->cheat.count > 0 || now - slot->spun_at - REEL_LANDING_MS <
                                                              slot->reels[reel].brake_at};
    for (int64_t row = -POSE_REACH; row < (int64_t)slot->rules->rows + POSE_REACH; row++)
        pose.symbols[row + POSE_REACH] =
            symbol_in_row(slot, pose.is_blurred ? &slot->before : &slot->state, reel, row);
    return pose;
}

static struct reel_pose pose(const struct slot *slot, size_t reel, millis now)
{
    if (slot->is_spinning && slot->host->access->is_calm)
        return calm_pose(slot, reel, now);
    struct reel_pose pose = {0};
    double position = 0;
    if (slot->is_spinning && slot->cheat.count > 0) {
        position = cheat_position(slot, now) * (double)slot->rules->rows;
    } else if (slot->is_spinning) {
        position = reel_position(&slot->reels[reel], now - slot->spun_at);
        pose.is_blurred = reel_is_fast(&slot->reels[reel], now - slot->spun_at);
    }
    int64_t nearest = llround(position);
    pose.offset = position - (double)nearest;
    for (int64_t row = -POSE_REACH; row < (int64_t)slot->rules->rows + POSE_REACH; row++)
        pose.symbols[row + POSE_REACH] = symbol_in_cell(slot, reel, nearest - row);
    return pose;
}

/* While the reels turn, it gives nothing away. */
static struct slot_round shown_round(const struct slot *slot)
{
    if (!slot->is_spinning)
        return slot->state.round;
    struct slot_round round = slot->before.round;
    if (round.left == 0)
        return (struct slot_round){0};
    round.left--;
    round.played++;
    return round;
}

static const struct ending *shown_ending(const struct slot *slot)
{
    const struct ending *ending = &slot->host->visit.ending;
    return ending->has_happened && ending->shown_at != NEVER ? ending : NULL;
}

enum slot_card slot_card(const struct slot *slot)
{
    const struct slot_state *state = &slot->state;
    if (shown_ending(slot) && !slot->hides_ending)
        return CARD_GAME_OVER;
    bool is_under_way = state->has_played && !slot_is_broke(slot->rules, state);
    /* Free spins are too good to offer to throw away. */
    return slot->host->visit.is_away && is_under_way && state->round.left == 0 &&
                   host_can_start(slot->host)
               ? CARD_GAME_WAITING
               : CARD_NONE;
}

static bool has_show_ahead(const struct slot *slot)
{
    return slot->receipt == RECEIPT_NONE &&
           (slot->tier > TIER_NONE || slot->host->visit.ending.has_happened);
}

bool slot_snapshot_ahead(const struct slot *slot, struct slot_snapshot *snapshot)
{
    if (!has_show_ahead(slot))
        return false;
    struct slot later = *slot;
    later.is_spinning = false;
    later.result_at = 0;
    later.total_at = NEVER;
    *snapshot = slot_snapshot(&later, SHOW_ALL_MS + 100);
    snapshot->outcome = &slot->state.outcome;
    snapshot->scores = &slot->scores;
    snapshot->show.traced = NULL;
    if (slot->host->visit.ending.has_happened) {
        snapshot->ending = &slot->host->visit.ending;
        snapshot->card = CARD_GAME_OVER;
    }
    return true;
}

struct slot_snapshot slot_snapshot(const struct slot *slot, millis now)
{
    const struct slot_state *state = &slot->state;
    struct slot_round round = shown_round(slot);
    bool owes = round.left > 0 || (slot->is_spinning && round.played > 0);
    struct slot_terms terms = owes ? round.terms : slot_paid_terms(slot->rules, state->bet);
    struct slot_snapshot snapshot = {
        .reels = slot->rules->reels,
        .bet = terms.bet,
        .stake = terms.stake,
        .is_in_round = round.left > 0 || round.played > 0,
        .round = round,
        .round_total = round.won,
        .start_balance = slot->rules->start_balance,
        .is_spinning = slot->is_spinning,
        .can_spin = slot->is_spinning || slot_can_spin(slot->rules, state),
        .is_broke = !slot->is_spinning && slot_is_broke(slot->rules, state),
        .can_restart = !slot->is_spinning && !owes && host_can_start(slot->host),
        .price = host_price(slot->host),
        .dialog = slot->dialog,
        .tops_up = host_takes_coins(slot->host) && slot->host->settings->coins.top_up,
        .goal = slot_goal(slot, slot->is_spinning ? &slot->before : state),
        .ending = shown_ending(slot),
        .is_demo = slot->host->is_demo,
        .is_calm = slot->host->access->is_calm,
        .card = slot_card(slot),
        .outlook = has_show_ahead(slot) ? (uint64_t)slot->spun_at + 1 : 0,
        .scores = &slot->scores,
        .was_unsaved = slot->was_unsaved,
    };
    snapshot.can_finish = !host_can_start(slot->host) && !owes && !snapshot.is_broke &&
                          snapshot.goal.score > snapshot.goal.least &&
                          snapshot.goal.bar == BAR_NONE && !slot->host->visit.is_away;
    for (size_t i = 0; i < snapshot.reels; i++)
        snapshot.poses[i] = pose(slot, i, now);

    if (slot->is_spinning && slot->cheat.count > 0) {
        int32_t shown = (int32_t)lround(cheat_position(slot, now)) - 2;
        shown = snapshot.is_calm ? (int32_t)slot->cheat.count : shown;
        snapshot.cheat_draw =
            slot->cheat.draws[clamp32(shown, 0, (int32_t)slot->cheat.count - 1)].number;
        snapshot.balance = slot->before.balance;
        return snapshot;
    }
    if (slot->is_spinning) {
        snapshot.balance =
            slot->before.balance - (slot->receipt == RECEIPT_NONE && !owes ? terms.stake : 0);
        return snapshot;
    }
    snapshot.has_result = state->has_played;
    snapshot.outcome = &state->outcome;
    snapshot.is_at_same_bet = state->stake == terms.stake;
    snapshot.tier = slot->tier;
    snapshot.since_result = now - slot->result_at;
    const struct celebration *celebration = &celebrations[slot->tier];
    double counted = progress(snapshot.since_result - celebration->count_from,
                              celebration->count_until - celebration->count_from);
    double to_come =
        slot->tier == TIER_NONE || snapshot.is_calm ? 0 : (1 - counted) * (1 - counted * 0.6);
    money uncounted = (money)(fmin((double)state->win, 1e18) * to_come);
    snapshot.win = state->win - uncounted;
    snapshot.balance = state->balance - uncounted;
    if (state->best > slot->before.best)
        snapshot.goal.score -= uncounted;
    snapshot.shows_total = round.played > 0 && round.left == 0 && now >= slot->total_at;
    if (!snapshot.shows_total)
        snapshot.show = show_at(slot->rules, state, slot->tier, snapshot.since_result);
    if (round.played > 0)
        snapshot.round.won -= uncounted;
    return snapshot;
}
