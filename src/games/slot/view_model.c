#include "view_model.h"
#include "save.h"

#include <kioskade/layout.h>
#include <kioskade/text.h>

#include <json.h>
#include <math.h>

enum { FIRST_STOP_MS = 800, ALL_STOPS_MS = 800, HURRIED_STOP_MS = 70, REVEAL_MS = 600 };

static const millis long_ago = -((millis)1 << 40);
static const millis celebration_ms[SLOT_CELEBRATIONS] = {0, 700, 1400, 2200, 3400};

void slot_open(struct slot *slot, const struct slot_rules *rules, struct host *host)
{
    *slot = (struct slot){.rules = rules, .host = host};
    slot_enter(slot);
}

void slot_enter(struct slot *slot)
{
    slot->is_asking = false;
    if (slot->receipt != RECEIPT_NONE)
        return;
    slot->state = slot_load(slot->rules, slot->host->ledger);
    slot->is_spinning = false;
    slot->result_at = long_ago;
}

static void propose(struct slot *slot, struct slot_state state, struct change *change)
{
    slot->proposed = state;
    slot->was_unsaved = false;
    slot->host->submit(slot->host, change, &slot->receipt);
}

static void schedule_stops(struct slot *slot, millis now)
{
    millis elapsed = now - slot->spun_at;
    millis last = (millis)slot->rules->reels - 1;
    for (millis i = 0; i <= last; i++) {
        millis usual = FIRST_STOP_MS + ALL_STOPS_MS * i / last;
        millis soonest = (elapsed > 300 ? elapsed : 300) + HURRIED_STOP_MS * i;
        reel_stop_after(&slot->reels[i], slot->is_hurried || soonest > usual ? soonest : usual);
    }
}

static void spin(struct slot *slot, millis now)
{
    if (slot->is_spinning) {
        slot->is_hurried = true;
        if (slot->receipt == RECEIPT_NONE)
            schedule_stops(slot, now);
        return;
    }
    if (slot->receipt != RECEIPT_NONE || !slot_can_spin(&slot->state))
        return;

    struct slot_state after = slot_spin(slot->rules, slot->state, slot->host->random);
    struct change change = {0};
    slot_save_spin(slot->rules, slot->host->ledger, &after, &change);
    propose(slot, after, &change);
    slot->before = slot->state;
    slot->is_spinning = true;
    slot->is_hurried = false;
    slot->spun_at = now;
    for (size_t i = 0; i < SLOT_MAX_REELS; i++)
        slot->reels[i] = REEL_RUNNING;
}

static void new_game(struct slot *slot)
{
    if (slot->is_spinning || slot->receipt != RECEIPT_NONE)
        return;
    bool would_lose = !slot_is_broke(slot->rules, &slot->state);
    slot->is_asking = would_lose && !slot->is_asking;
    if (slot->is_asking)
        return;
    struct slot_state fresh = slot_new_game(slot->rules);
    struct change change = {0};
    slot_save_new_game(slot->rules, slot->host->ledger, &fresh, &change);
    propose(slot, fresh, &change);
    slot->result_at = long_ago;
}

void slot_activate(struct slot *slot, const struct control *control, millis now)
{
    if (control->action == ACTION_SPIN)
        spin(slot, now);
    else if (control->action == ACTION_NEW_GAME)
        new_game(slot);
    else if (control->action == ACTION_BACK && slot->is_asking)
        slot->is_asking = false;
    else if (control->action == ACTION_BACK)
        slot->host->leave(slot->host, now);
}

static int32_t celebration(const struct slot *slot)
{
    return slot_celebration(slot->state.win, slot->state.bet);
}

struct pace slot_tick(struct slot *slot, millis now)
{
    if (slot->receipt == RECEIPT_SAVED || slot->receipt == RECEIPT_FAILED) {
        slot->was_unsaved = slot->receipt == RECEIPT_FAILED;
        slot->receipt = RECEIPT_NONE;
        if (slot->was_unsaved)
            slot_enter(slot);
        else
            slot->state = slot->proposed;
        if (slot->is_spinning)
            schedule_stops(slot, now);
    }

    if (slot->is_spinning) {
        if (slot->receipt != RECEIPT_NONE)
            return (struct pace){true, NEVER};
        millis end =
            slot->spun_at + slot->reels[slot->rules->reels - 1].brake_at + REEL_SETTLING_MS;
        if (now < end)
            return (struct pace){true, end};
        slot->is_spinning = false;
        slot->result_at = end;
    }
    millis end = slot->result_at + REVEAL_MS + celebration_ms[celebration(slot)];
    return now < end ? (struct pace){true, end} : PACE_STILL;
}

/* The symbols off the line are ordinary draws too, so no near miss is staged. They follow from the
 * saved state, and so are the same after a restart. */
static uint16_t symbol_near(const struct slot *slot, const struct slot_state *state, size_t reel,
                            int64_t distance)
{
    if (distance == 0)
        return state->line.symbols[reel];
    const uint64_t words[] = {(uint64_t)state->balance, state->line.symbols[reel], reel,
                              (uint64_t)distance};
    struct random random = random_seeded(hash_words(HASH_START, words, 4));
    return slot->rules->draw(slot->rules->machine, reel, &random);
}

static struct reel_pose pose(const struct slot *slot, size_t index, millis now)
{
    const struct reel *reel = &slot->reels[index];
    millis elapsed = now - slot->spun_at;
    double position = slot->is_spinning ? reel_position(reel, elapsed) : 0;
    int64_t nearest = llround(position);
    struct reel_pose pose = {
        .offset = position - (double)nearest,
        .is_blurred = slot->is_spinning && reel_is_fast(reel, elapsed),
        .is_moving = slot->is_spinning && elapsed - REEL_SETTLING_MS < reel->brake_at,
    };
    for (int64_t row = -POSE_REACH; row <= POSE_REACH; row++) {
        int64_t cell = nearest - row;
        uint16_t *symbol = &pose.symbols[row + POSE_REACH];
        if (!slot->is_spinning)
            *symbol = symbol_near(slot, &slot->state, index, cell);
        else if (reel->brake_at != NEVER && cell >= reel->stop - 1)
            *symbol = symbol_near(slot, &slot->state, index, cell - reel->stop);
        else
            *symbol = symbol_near(slot, &slot->before, index, cell);
    }
    return pose;
}

struct slot_snapshot slot_snapshot(const struct slot *slot, millis now)
{
    const struct slot_state *state = &slot->state;
    struct slot_snapshot snapshot = {
        .reels = slot->rules->reels,
        .bet = state->bet,
        .start_balance = slot->rules->start_balance,
        .is_spinning = slot->is_spinning,
        .can_spin = slot->is_spinning || slot_can_spin(state),
        .is_broke = !slot->is_spinning && slot_is_broke(slot->rules, state),
        .can_restart = !slot->is_spinning,
        .is_asking = slot->is_asking,
        .was_unsaved = slot->was_unsaved,
    };
    for (size_t i = 0; i < snapshot.reels; i++)
        snapshot.poses[i] = pose(slot, i, now);

    if (slot->is_spinning) {
        snapshot.balance = slot->before.balance - (slot->receipt == RECEIPT_NONE ? state->bet : 0);
        return snapshot;
    }
    snapshot.has_result = state->has_played;
    snapshot.line = state->line;
    snapshot.payout = state->win;
    snapshot.celebration = celebration(slot);
    snapshot.celebration_ms = celebration_ms[snapshot.celebration];
    snapshot.since_result = now - slot->result_at;
    double to_come = 1 - ease_out(progress(snapshot.since_result, snapshot.celebration_ms * 3 / 4));
    money uncounted = (money)(fmin((double)state->win, 1e18) * to_come);
    snapshot.win = state->win - uncounted;
    snapshot.balance = state->balance - uncounted;
    return snapshot;
}

void slot_dump(const struct slot *slot, struct json_object *game)
{
    json_object_object_add(game, "balance", json_object_new_int64(slot->state.balance));
    json_object_object_add(game, "bet", json_object_new_int64(slot->state.bet));
    json_object_object_add(game, "win", json_object_new_int64(slot->state.win));
    json_object_object_add(game, "spinning", json_object_new_boolean(slot->is_spinning));
}
