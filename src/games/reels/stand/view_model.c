/* One turn after another. A turn is open, until a spin takes it; unseen, until the reels stop; and
 * then seen, until time or the staff open the next. */
#include "../../slot/motion.h"
#include "../../slot/save.h"
#include "../../slot/sounds.h"
#include "books.h"
#include "stand.h"

#include <kioskade/base/calendar.h>
#include <kioskade/base/text.h>

#include <sys/param.h>

/* So long does a result stay, however short `next_turn` is, unless someone spins. */
enum { WIN_SHOWN_MS = 15000, LOSS_SHOWN_MS = 3000 };

size_t stand_list_wins(const struct stand_design *design, const struct stock *stock,
                       size_t wins[GIFTS_LIMIT])
{
    uint32_t unlisted = stock_in_hand(stock);
    size_t count = 0;
    for (size_t win = 0; win < design->machine.win_count; win++) {
        uint32_t bit = UINT32_C(1) << design->machine.wins[win].gift;
        if (unlisted & bit && design->urn.ways[FIRST_WIN_PRIZE + win] > 0) {
            wins[count++] = win;
            unlisted &= ~bit;
        }
    }
    return count;
}

static struct slot_state standing_on(const struct stand *stand, struct slot_grid grid)
{
    struct slot_state state = {.bet = 1, .has_played = true, .outcome.grid = grid};
    machine_judge(&stand->design->machine, slot_paid_terms(&stand->rules, 1), &state.outcome);
    return state;
}

/* Between turns the reels show no win; or, where every line is one, the least. */
static void clear_reels(struct stand *stand)
{
    const struct urn *urn = &stand->design->urn;
    struct random random = random_seeded(2);
    uint32_t gifts = 0;
    for (size_t win = urn->machine->win_count; urn_ways(urn, gifts) == 0;)
        gifts = UINT32_C(1) << urn->machine->wins[--win].gift;
    struct slot_grid grid = urn_draw(urn, gifts, &random);
    stand->slot.state = (struct slot_state){.bet = 1, .outcome.grid = grid};
    stand->slot.tier = TIER_NONE;
    motion_stand_still(&stand->slot);
}

static void take_up_saved(struct stand *stand)
{
    const struct host *host = stand->slot.host;
    struct stockroom room = stockroom_of(host);
    stock_load(&stand->stock, &room);
    stand->claim = (struct claim){0};
    stand->turn = !host->is_demo && turn_is_taken(&room, &stand->claim) ? TURN_UNSEEN : TURN_OPEN;
    stand->is_fresh = false;
    stand->gift = NO_GIFT;
    for (size_t i = 0; i < stand->stock.offered; i++)
        if (stand->stock.items[i].number == stand->claim.item)
            stand->gift = (int32_t)i;

    clear_reels(stand);
    struct slot_grid grid;
    /* The file may have been edited, so that the line that lost would now win. */
    if (stand->turn != TURN_OPEN && slot_load_grid(&stand->rules, host->ledger, &grid) &&
        (stand->claim.serial || standing_on(stand, grid).outcome.win_count == 0))
        stand->slot.state = standing_on(stand, grid);
}

void stand_open(struct stand *stand, struct host *host)
{
    stand->design = host->game->design;
    stand->rules = machine_rules(&stand->design->machine);
    stand->slot = (struct slot){.rules = &stand->rules, .host = host};
    take_up_saved(stand);
    /* So that `status` has the stock before the first visitor comes. */
    struct stockroom room = stockroom_of(host);
    struct change change = {0};
    stock_save(&stand->stock, &room, &change);
    host->submit(host, &change, NULL);
}

static void spin(struct stand *stand, millis now)
{
    struct slot *slot = &stand->slot;
    const struct stand_design *design = stand->design;
    struct stockroom room = stockroom_of(slot->host);
    stock_load(&stand->stock, &room);
    uint32_t in_hand = stock_in_hand(&stand->stock);
    if (!urn_can_win(&design->urn, in_hand))
        return;
    slot->proposed = standing_on(stand, urn_draw(&design->urn, in_hand, slot->host->random));
    const struct slot_outcome *outcome = &slot->proposed.outcome;
    stand->gift = NO_GIFT;
    int64_t left = 0;
    if (outcome->win_count > 0) {
        stand->gift = (int32_t)design->machine.wins[outcome->wins[0].prize - FIRST_WIN_PRIZE].gift;
        struct stock_item after = stand->stock.items[stand->gift];
        after.given++;
        left = stock_left(&after);
    }
    struct change change = {0};
    stand->claim = turn_take(&room, stand->gift, slot->host->random, &change);
    stand_save_spin(&stand->rules, outcome, &stand->claim, left, &change);
    stand->turn = TURN_UNSEEN;
    stand->is_fresh = true;
    slot->was_unsaved = false;
    slot->host->submit(slot->host, &change, &slot->receipt);
    motion_start(slot, now);
}

static void open_turn(struct stand *stand)
{
    stand->turn = TURN_OPEN;
    if (stand->claim.serial)
        clear_reels(stand);
    stand->claim = (struct claim){0};
}

static void end_turn(struct stand *stand)
{
    struct host *host = stand->slot.host;
    struct stockroom room = stockroom_of(host);
    struct change change = {0};
    turn_end(&room, &change);
    host->submit(host, &change, NULL);
    open_turn(stand);
}

void stand_activate(struct stand *stand, const struct control *control, millis now)
{
    struct host *host = stand->slot.host;
    if (control->action == ACTION_BACK)
        host->leave(host, now);
    else if (control->action == ACTION_NEXT_TURN)
        end_turn(stand);
    else if (text_equal(control->id, "staff"))
        host->ask_staff(host, now);
    else if (stand->slot.is_spinning)
        motion_hurry(&stand->slot, now);
    else
        spin(stand, now);
}

millis stand_next_spin_at(const struct stand *stand)
{
    millis wait = stand->design->machine.gifts.next_turn;
    if (stand->turn == TURN_OPEN)
        return stand->pulse_until;
    if (stand->turn == TURN_UNSEEN || wait == NEVER)
        return NEVER;
    /* Someone who is pressing away must still see their claim. */
    millis least = stand->claim.serial ? CLAIM_DUE_MS + 900 : 0;
    return MAX(stand->seen_at + MAX(wait, least), stand->pulse_until);
}

static void follow_receipt(struct stand *stand, millis now)
{
    struct slot *slot = &stand->slot;
    if (slot->receipt == RECEIPT_FAILED) {
        slot->receipt = RECEIPT_NONE;
        slot->was_unsaved = true;
        take_up_saved(stand);
    } else if (slot->receipt == RECEIPT_SAVED) {
        slot->receipt = RECEIPT_NONE;
        slot->state = slot->proposed;
        slot->tier = stand->claim.serial ? TIER_NICE : TIER_NONE;
        motion_confirm(slot, now);
    }
}

/* Only a win that this instance drew and saw saved is pulsed for, so none is twice. */
static void reveal(struct stand *stand, millis now)
{
    stand->turn = TURN_SEEN;
    stand->seen_at = now;
    if (!stand->is_fresh || stand->gift == NO_GIFT)
        return;
    struct host *host = stand->slot.host;
    millis pulse = stand->design->machine.gifts.pulses[stand->gift];
    host->pulse(host, pulse);
    host->sound(host, &win_jackpot_sound);
    stand->pulse_until = now + pulse;
}

/* The service menu may have handed the prize over, or allowed the next turn. */
static struct pace follow_turn(struct stand *stand, const struct stockroom *room, millis now)
{
    struct claim claim;
    if (!turn_is_taken(room, &claim)) {
        open_turn(stand);
        return PACE_STILL;
    }
    stand->claim = claim;
    millis ends_at = MAX(stand_next_spin_at(stand),
                         stand->seen_at + (claim.serial ? WIN_SHOWN_MS : LOSS_SHOWN_MS));
    if (now >= ends_at) {
        end_turn(stand);
        return PACE_STILL;
    }
    if (!claim.serial && now < stand->seen_at + LOSS_TOLD_MS)
        ends_at = MIN(ends_at, stand->seen_at + LOSS_TOLD_MS);
    bool is_lively = claim.serial && stand->is_fresh && now < stand->seen_at + CLAIM_LIVELY_MS;
    return (struct pace){is_lively, is_lively ? stand->seen_at + CLAIM_LIVELY_MS : ends_at};
}

struct pace stand_tick(struct stand *stand, millis now)
{
    follow_receipt(stand, now);
    struct pace pace = motion_tick(&stand->slot, now);
    if (stand->slot.is_spinning)
        return pace;
    struct stockroom room = stockroom_of(stand->slot.host);
    stock_load(&stand->stock, &room);
    if (stand->turn == TURN_UNSEEN)
        reveal(stand, now);
    if (stand->turn == TURN_SEEN)
        pace = pace_join(pace, follow_turn(stand, &room, now));

    millis spin_at = stand_next_spin_at(stand);
    if (now < spin_at && spin_at != NEVER)
        pace = pace_until(pace, now + (spin_at - now - 1) % 1000 + 1);
    if (stock_waits_for_tomorrow(&stand->stock))
        pace = pace_until(pace, now + calendar_rest_of_day(room.time));
    pace.animating |=
        stand->slot.host->is_demo && urn_can_win(&stand->design->urn, stock_in_hand(&stand->stock));
    return pace;
}
