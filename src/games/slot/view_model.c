#include "view_model.h"
#include "finish.h"
#include "save.h"
#include "sounds.h"

#include <kioskade/base/text.h>

#include <json.h>

enum {
    FIRST_STOP_MS = 800,
    ALL_STOPS_MS = 800,
    HURRIED_STOP_MS = 70,
    REVEAL_MS = 600,
    DEMO_SPIN_MS = 4800,
    ROW_MS = 80,
    TOTAL_WAIT_MS = 3300,
    TOTAL_HELD_MS = 1200
};
enum { CHEAT_BASE_MS = 600, CHEAT_DRAW_MS = 100, CHEAT_HURRIED_MS = 300 };

static const millis long_ago = -((millis)1 << 40);
static const millis celebration_ms[SLOT_CELEBRATIONS] = {0, 700, 1400, 2200, 3400};
static const struct sound *const celebration_sounds[SLOT_CELEBRATIONS] = {
    NULL, &win_small_sound, &win_medium_sound, &win_big_sound, &win_jackpot_sound};

static void stand_still(struct slot *slot)
{
    slot->is_spinning = false;
    slot->result_at = slot->total_at = long_ago;
    slot->has_announced = true;
}

static void take_up_saved(struct slot *slot)
{
    if (!signing_is_open(&slot->signing, slot->host))
        slot->signing = SIGNING_NONE;
    slot->state = slot_load(slot->rules, slot->host->ledger);
    slot->receipt = RECEIPT_NONE;
    slot->dialog = DIALOG_NONE;
    stand_still(slot);
}

void slot_open(struct slot *slot, const struct slot_rules *rules, struct host *host)
{
    *slot = (struct slot){.rules = rules, .host = host, .signing = SIGNING_NONE};
    take_up_saved(slot);
}

void slot_enter(struct slot *slot)
{
    slot->dialog = DIALOG_NONE;
    slot->was_unsaved = false;
    /* A play whose result has not been seen yet goes on, however long the disk took. */
    if (slot->receipt == RECEIPT_NONE)
        stand_still(slot);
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
        /* The rows that it stops on must come in from above, once it is a blur. */
        millis soonest = (elapsed > 300 ? elapsed : 300) + HURRIED_STOP_MS * i +
                         ROW_MS * (millis)slot->rules->rows;
        reel_stop_after(&slot->reels[i], slot->is_hurried || soonest > usual ? soonest : usual);
    }
}

millis slot_stops_at(const struct slot *slot)
{
    if (slot->receipt != RECEIPT_NONE)
        return NEVER;
    if (slot->cheat.count > 0)
        return slot->spun_at + CHEAT_BASE_MS + CHEAT_DRAW_MS * (millis)slot->cheat.count;
    return slot->spun_at + slot->reels[slot->rules->reels - 1].brake_at + REEL_SETTLING_MS;
}

static void hurry(struct slot *slot, millis now)
{
    slot->is_hurried = true;
    if (slot->receipt != RECEIPT_NONE)
        return;
    millis spare = slot_stops_at(slot) - now - CHEAT_HURRIED_MS;
    if (slot->cheat.count == 0)
        schedule_stops(slot, now);
    else if (spare > 0)
        slot->spun_at -= spare;
}

static void start_reels(struct slot *slot, millis now)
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

static void spin(struct slot *slot, money bet, millis now)
{
    /* Whoever is pressing away must see the round's total before money is staked again. */
    if (now < slot->total_at + TOTAL_HELD_MS) {
        slot->total_at = now < slot->total_at ? now : slot->total_at;
        return;
    }
    slot->state.bet = bet;
    if (!slot_can_spin(slot->rules, &slot->state))
        return;
    struct slot_state after = slot->state;
    slot_spin(slot->rules, &after, slot->host->random);
    struct change change = {0};
    slot->signing =
        slot_is_broke(slot->rules, &after) ? slot_finish(slot, &after, &change) : SIGNING_NONE;
    slot_save_spin(slot->rules, slot->host->ledger, &after, &change);
    propose(slot, after, &change);
    slot->cheat.count = 0;
    start_reels(slot, now);
}

static void cheat(struct slot *slot, millis now)
{
    struct slot_state after = slot->state;
    if (!slot_cheat(slot->rules, &after, slot->host->random, &slot->cheat))
        return;
    struct change change = {0};
    slot->signing = SIGNING_NONE;
    slot_save_cheat(slot->rules, slot->host->ledger, &after, &change);
    propose(slot, after, &change);
    start_reels(slot, now);
}

/* No money moves, so the player need not wait for the disk. */
static void raise_bet(struct slot *slot)
{
    slot->state.bet = slot_next_bet(slot->rules, slot->state.bet);
    struct change change = {0};
    slot_save_bet(slot->rules, slot->state.bet, &change);
    slot->host->submit(slot->host, &change, NULL);
}

static void new_game(struct slot *slot)
{
    bool would_lose = !slot_is_broke(slot->rules, &slot->state);
    slot->dialog = would_lose && slot->dialog == DIALOG_NONE ? DIALOG_RESTART : DIALOG_NONE;
    if (slot->dialog == DIALOG_RESTART)
        return;
    struct slot_state fresh = slot_new_game(slot->rules);
    struct change change = {0};
    struct slot_state ended = slot->state;
    struct signing signing = slot_finish(slot, &ended, &change);
    /* A game that ran out of money has finished already, and its offer stands. */
    if (signing.rank >= 0)
        slot->signing = signing;
    host_charge(slot->host, &change);
    slot_save_new_game(slot->rules, slot->host->ledger, &fresh, &change);
    propose(slot, fresh, &change);
    stand_still(slot);
}

static void sign(struct slot *slot, const struct control *control)
{
    if (slot->dialog == DIALOG_SCORES) {
        slot->dialog = DIALOG_NONE;
        slot->signing = SIGNING_NONE;
    } else if (signing_activate(&slot->signing, slot->host, control, &slot->scores)) {
        slot->dialog = DIALOG_SCORES;
    }
}

void slot_activate(struct slot *slot, const struct control *control, millis now)
{
    if (slot->dialog == DIALOG_SIGNING || slot->dialog == DIALOG_SCORES)
        sign(slot, control);
    else if (text_equal(control->id, "sign"))
        slot->dialog = DIALOG_SIGNING;
    else if (control->action == ACTION_BACK && slot->dialog == DIALOG_RESTART)
        slot->dialog = DIALOG_NONE;
    else if (control->action == ACTION_BACK)
        slot->host->leave(slot->host, now);
    else if (slot->is_spinning)
        hurry(slot, now);
    else if (slot->receipt != RECEIPT_NONE)
        return;
    else if (control->action == ACTION_SPIN)
        spin(slot, slot->state.bet, now);
    else if (control->action == ACTION_MAX_BET)
        spin(slot, slot_max_bet(slot->rules, slot->state.balance), now);
    else if (control->action == ACTION_CHEAT)
        cheat(slot, now);
    else if (control->action == ACTION_BET)
        raise_bet(slot);
    else if (control->action == ACTION_NEW_GAME)
        new_game(slot);
}

millis slot_celebration_ms(const struct slot *slot)
{
    return celebration_ms[slot_celebration(slot->state.win, slot->state.stake)];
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
    slot->has_announced = state->outcome.free_spins == 0;
    if (state->round.played > 0 && state->round.left == 0) {
        millis show = show_length(slot->rules, state);
        slot->total_at = moment + (show < REVEAL_MS       ? REVEAL_MS
                                   : show < TOTAL_WAIT_MS ? show
                                                          : TOTAL_WAIT_MS);
    }
    int32_t celebration = slot_celebration(state->win, state->stake);
    if (celebration > 0)
        slot->host->sound(slot->host, celebration_sounds[celebration]);
}

struct pace slot_tick(struct slot *slot, millis now)
{
    if (slot->receipt == RECEIPT_FAILED) {
        take_up_saved(slot);
        slot->was_unsaved = true;
    }
    if (slot->receipt == RECEIPT_SAVED) {
        slot->receipt = RECEIPT_NONE;
        slot->state = slot->proposed;
        if (slot->is_spinning && slot->cheat.count > 0)
            slot->spun_at = now;
        else if (slot->is_spinning)
            schedule_stops(slot, now);
    }

    if (slot->is_spinning) {
        millis end = slot_stops_at(slot);
        if (now < end)
            return pace_until((struct pace){true, end}, land_reels(slot, now));
        reveal(slot, end);
    }
    if (!slot->has_announced && now >= slot->result_at + SHOW_ALL_MS) {
        slot->has_announced = true;
        slot->host->sound(slot->host, &free_spins_sound);
    }
    millis celebration = REVEAL_MS + slot_celebration_ms(slot);
    millis show = show_length(slot->rules, &slot->state);
    millis end = slot->result_at + (show > celebration ? show : celebration);
    struct pace pace = now < end ? (struct pace){true, end} : PACE_STILL;
    return slot->has_announced ? pace : pace_until(pace, slot->result_at + SHOW_ALL_MS);
}

millis slot_demo_move(struct slot *slot, millis now)
{
    if (slot_can_spin(slot->rules, &slot->state)) {
        spin(slot, slot->state.bet, now);
        return DEMO_SPIN_MS;
    }
    new_game(slot);
    return DEMO_SPIN_MS / 8;
}

void slot_describe(const struct slot *slot, char *out, size_t size)
{
    money balance = slot_saved_balance(slot->rules, slot->host->ledger);
    int64_t owed = slot->state.round.left;
    if (owed > 0)
        text_format(out, size, tr_count("%s FREE SPIN", "%s FREE SPINS", owed),
                    shown_count(owed).text);
    else
        text_format(out, size, tr("BALANCE %s"), shown_money(balance).text);
}

void slot_dump(const struct slot *slot, struct json_object *game)
{
    json_object_object_add(game, "balance", json_object_new_int64(slot->state.balance));
    json_object_object_add(game, "bet", json_object_new_int64(slot->state.bet));
    json_object_object_add(game, "win", json_object_new_int64(slot->state.win));
    json_object_object_add(game, "spinning", json_object_new_boolean(slot->is_spinning));
    json_object_object_add(game, "free_spins", json_object_new_int64(slot->state.round.left));
}
