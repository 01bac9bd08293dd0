#include "view_model.h"
#include "finish.h"
#include "motion.h"
#include "save.h"

#include <kioskade/base/text.h>

#include <json.h>

static void take_up_saved(struct slot *slot)
{
    ending_check(&slot->host->visit.ending, slot->host);
    slot->state = slot_load(slot->rules, slot->host->ledger);
    slot->tier = slot_tier(slot->rules, &slot->state);
    slot->scores = scores_to_show(slot->host);
    slot->receipt = RECEIPT_NONE;
    slot->dialog = DIALOG_NONE;
    slot->spins_next = false;
    motion_stand_still(slot);
}

void slot_open(struct slot *slot, const struct slot_rules *rules, struct host *host)
{
    *slot = (struct slot){.rules = rules, .host = host};
    take_up_saved(slot);
}

void slot_enter(struct slot *slot)
{
    slot->dialog = DIALOG_NONE;
    slot->was_unsaved = slot->spins_next = false;
    /* A play whose result has not been seen yet goes on, however long the disk took. */
    if (slot->receipt == RECEIPT_NONE)
        motion_stand_still(slot);
}

static void propose(struct slot *slot, struct slot_state state, struct change *change)
{
    slot->proposed = state;
    slot->was_unsaved = slot->host->visit.is_away = false;
    slot->host->submit(slot->host, change, &slot->receipt);
}

static void spin(struct slot *slot, millis now)
{
    struct visit *visit = &slot->host->visit;
    struct slot_state after = slot->state;
    slot_spin(slot->rules, &after, slot->host->random);
    visit->is_away = slot->hides_ending = false;
    visit->has_scored = visit->has_scored || after.best > slot->state.best;
    struct change change = {0};
    visit->ending = slot_is_broke(slot->rules, &after) && !slot->host->is_demo
                        ? slot_finish(slot, &after, &change)
                        : (struct ending){0};
    slot_save_spin(slot->rules, slot->host->ledger, &after, &change);
    propose(slot, after, &change);
    slot->cheat.count = 0;
    motion_start(slot, now);
}

static bool tops_up(const struct slot *slot)
{
    return host_takes_coins(slot->host) && slot->host->settings->coins.top_up;
}

void slot_new_game_now(struct slot *slot)
{
    struct visit *visit = &slot->host->visit;
    struct slot_state fresh = slot_new_game(slot->rules), ended = slot->state;
    struct change change = {0};
    /* A game that ran out of money has had its ending, and a stranger's gets none. */
    slot->hides_ending = true;
    if (ended.best > 0) {
        visit->ending = slot_finish(slot, &ended, &change);
        visit->ending.has_happened = !visit->is_away;
        slot->hides_ending = false;
    }
    if (tops_up(slot) && slot_is_broke(slot->rules, &ended)) {
        fresh.added = ended.balance;
        fresh.balance = money_add(fresh.balance, fresh.added);
    }
    visit->has_scored = false;
    host_charge(slot->host, &change);
    slot_save_new_game(slot->rules, slot->host->ledger, &fresh, &change);
    propose(slot, fresh, &change);
    motion_stand_still(slot);
}

void slot_press_spin(struct slot *slot, money bet, millis now)
{
    if (motion_holds_play(slot, now))
        return;
    slot->state.bet = bet;
    if (slot_can_spin(slot->rules, &slot->state)) {
        spin(slot, now);
    } else if (slot_is_broke(slot->rules, &slot->state) && host_takes_coins(slot->host)) {
        slot_new_game_now(slot);
        slot->spins_next = true;
    }
}

static void cheat(struct slot *slot, millis now)
{
    struct slot_state after = slot->state;
    if (motion_holds_play(slot, now) ||
        !slot_cheat(slot->rules, &after, slot->host->random, &slot->cheat))
        return;
    struct change change = {0};
    slot->host->visit.ending = (struct ending){0};
    slot_save_cheat(slot->rules, slot->host->ledger, &after, &change);
    propose(slot, after, &change);
    motion_start(slot, now);
}

/* No money moves, so the player need not wait for the disk. */
static void raise_bet(struct slot *slot)
{
    slot->state.bet = slot_next_bet(slot->rules, slot->state.bet);
    struct change change = {0};
    slot_save_bet(slot->rules, slot->state.bet, &change);
    slot->host->submit(slot->host, &change, NULL);
}

static void top_up(struct slot *slot)
{
    struct slot_state after = slot->state;
    after.balance = money_add(after.balance, slot->rules->start_balance);
    after.added = money_add(after.added, slot->rules->start_balance);
    struct change change = {0};
    host_charge(slot->host, &change);
    slot_save_top_up(slot->rules, slot->host->ledger, &after, &change);
    propose(slot, after, &change);
}

static void press_new_game(struct slot *slot)
{
    bool has_money = !slot_is_broke(slot->rules, &slot->state) && slot->dialog == DIALOG_NONE;
    slot->dialog = has_money && !tops_up(slot) ? DIALOG_RESTART : DIALOG_NONE;
    if (!has_money)
        slot_new_game_now(slot);
    else if (tops_up(slot))
        top_up(slot);
}

static void press_finish(struct slot *slot)
{
    slot->dialog = slot->dialog == DIALOG_FINISH ? DIALOG_NONE : DIALOG_FINISH;
    if (slot->dialog == DIALOG_FINISH)
        return;
    struct slot_state ended = slot->state, empty = slot_unplayed(slot->rules);
    struct change change = {0};
    slot->host->visit.ending = slot_finish(slot, &ended, &change);
    slot->hides_ending = false;
    slot_save_reset(slot->rules, slot->host->ledger, &empty, &change);
    propose(slot, empty, &change);
    motion_stand_still(slot);
}

static bool is_asking(const struct slot *slot)
{
    return slot->dialog == DIALOG_RESTART || slot->dialog == DIALOG_FINISH;
}

static void sign(struct slot *slot, const struct control *control)
{
    if (slot->dialog == DIALOG_SCORES) {
        slot->dialog = DIALOG_NONE;
    } else if (signing_activate(&slot->host->visit.ending, slot->host, control)) {
        slot->dialog = DIALOG_SCORES;
        slot->scores = scores_to_show(slot->host);
    }
}

void slot_activate(struct slot *slot, const struct control *control, millis now)
{
    slot->host->visit.used_at = now;
    bool plays = control->action == ACTION_SPIN || control->action == ACTION_MAX_BET ||
                 control->action == ACTION_CHEAT;
    /* Anything else skips a top prize, and is not done out of sight behind it. */
    if (!plays && !slot->is_spinning && slot->tier == TIER_TOP)
        motion_skip_placard(slot, now);

    if (slot->dialog == DIALOG_SIGNING || slot->dialog == DIALOG_SCORES)
        sign(slot, control);
    else if (text_equal(control->id, "sign"))
        slot->dialog = DIALOG_SIGNING;
    else if (text_equal(control->id, "resume"))
        slot->host->visit.is_away = false;
    else if (control->action == ACTION_BACK && is_asking(slot))
        slot->dialog = DIALOG_NONE;
    else if (control->action == ACTION_BACK)
        slot->host->leave(slot->host, now);
    else if (slot->is_spinning)
        motion_hurry(slot, now);
    else if (slot->receipt != RECEIPT_NONE)
        return;
    else if (text_equal(control->id, "fresh"))
        slot_new_game_now(slot);
    else if (text_equal(control->id, "finish"))
        press_finish(slot);
    else if (control->action == ACTION_SPIN)
        slot_press_spin(slot, slot->state.bet, now);
    else if (control->action == ACTION_MAX_BET)
        slot_press_spin(slot, slot_max_bet(slot->rules, slot->state.balance), now);
    else if (control->action == ACTION_CHEAT)
        cheat(slot, now);
    else if (control->action == ACTION_BET)
        raise_bet(slot);
    else if (control->action == ACTION_NEW_GAME)
        press_new_game(slot);
}

static void follow_receipt(struct slot *slot, millis now)
{
    if (slot->receipt == RECEIPT_FAILED) {
        if (slot->host->visit.ending.shown_at == NEVER)
            slot->host->visit.ending = (struct ending){0};
        take_up_saved(slot);
        slot->was_unsaved = true;
    }
    if (slot->receipt != RECEIPT_SAVED)
        return;
    slot->receipt = RECEIPT_NONE;
    slot->state = slot->proposed;
    slot->tier = slot_tier(slot->rules, &slot->state);
    if (!slot->is_spinning)
        slot->scores = scores_to_show(slot->host);
    motion_confirm(slot, now);
    if (slot->spins_next && slot_can_spin(slot->rules, &slot->state))
        spin(slot, now);
    slot->spins_next = false;
}

struct pace slot_tick(struct slot *slot, millis now)
{
    follow_receipt(slot, now);
    struct pace pace = visit_watch(slot->host, now);
    if (!slot->host->visit.ending.has_happened && !is_asking(slot))
        slot->dialog = DIALOG_NONE;
    return pace_join(pace, motion_tick(slot, now));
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

    static const char *const tiers[TIER_COUNT] = {"none", "small", "nice", "big", "top"};
    struct goal goal = slot_goal(slot, &slot->state);
    json_object_object_add(game, "tier", json_object_new_string(tiers[slot->tier]));
    json_object_object_add(game, "to_beat",
                           goal.bar == BAR_NONE ? json_object_new_int64(goal.record) : NULL);
    ending_dump(slot_card(slot) == CARD_GAME_OVER ? &slot->host->visit.ending : NULL, game);
}
