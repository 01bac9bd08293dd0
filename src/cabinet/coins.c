#include "coins.h"

#include <kioskade/kit/host.h>

#include <sys/param.h>

enum { RETRY_MS = 2000 };

static struct coin_switch *switch_for(struct coins *coins, const struct signal_event *event)
{
    struct coin_switch *oldest = coins->switches;
    for (struct coin_switch *one = coins->switches; one < coins->switches + COIN_SWITCHES; one++) {
        if (one->is_known && one->device == event->device &&
            signal_equal(one->signal, event->signal))
            return one;
        if (oldest->is_known && (!one->is_known || one->began_at < oldest->began_at))
            oldest = one;
    }
    *oldest = (struct coin_switch){.device = event->device, .signal = event->signal};
    return oldest;
}

bool coins_edge(struct coins *coins, const struct signal_event *event,
                const struct coin_settings *settings)
{
    struct coin_switch *one = switch_for(coins, event);
    if (one->is_down == event->down)
        return false;
    one->is_down = event->down;
    if (event->down) {
        /* After so short a gap it is the same pulse, bouncing. */
        if (!one->is_known || event->time - one->ended_at >= settings->shortest_gap) {
            one->began_at = event->time;
            one->is_counted = false;
        }
        one->is_known = true;
        one->is_counted = one->is_counted || event->is_found;
        return false;
    }
    one->ended_at = event->time;
    millis length = event->time - one->began_at;
    if (one->is_counted || length < settings->shortest_pulse || length >= settings->stuck_after)
        return false;
    one->is_counted = true;
    return true;
}

void coins_forget_device(struct coins *coins, uint32_t device)
{
    for (size_t i = 0; i < COIN_SWITCHES; i++)
        if (coins->switches[i].device == device)
            coins->switches[i] = (struct coin_switch){0};
}

millis coins_stuck_at(const struct coins *coins, const struct coin_settings *settings)
{
    millis soonest = NEVER;
    for (size_t i = 0; i < COIN_SWITCHES; i++)
        if (coins->switches[i].is_down && coins->switches[i].began_at < soonest)
            soonest = coins->switches[i].began_at;
    return soonest == NEVER ? NEVER : soonest + settings->stuck_after;
}

int64_t coins_waiting(const struct coins *coins)
{
    return coins->unsaved + (coins->receipt == RECEIPT_SAVED ? 0 : coins->saving);
}

static void add_bonus(const struct coin_settings *settings, const struct ledger *ledger,
                      int64_t coins, struct change *change)
{
    if (settings->bonus_every == 0)
        return;
    /* A run from before the operator shortened it earns no more than one bonus. */
    int64_t run = MIN(ledger_number(ledger, COIN_RUN_KEY, 0), settings->bonus_every - 1) + coins;
    int64_t bonus = run / settings->bonus_every * settings->bonus_credits;
    change_set_number(change, COIN_RUN_KEY, run % settings->bonus_every);
    change_add(change, "meter.cabinet.bonus_credits", bonus);
    change_add(change, "credits", bonus);
}

millis coins_save(struct coins *coins, struct store *store, const struct settings *settings,
                  millis now)
{
    const struct cabinet_settings *price = &settings->cabinet;
    if (coins->receipt == RECEIPT_PENDING)
        return NEVER;
    if (coins->receipt == RECEIPT_FAILED) {
        coins->unsaved += coins->saving;
        coins->retry_at = now + RETRY_MS;
    }
    coins->receipt = RECEIPT_NONE;
    coins->saving = 0;
    int64_t toward = ledger_number(store_ledger(store), "coin_part", 0) + coins->unsaved;
    int64_t bought = price->is_price_unknown ? 0 : toward / price->coins_per_credit;
    if (coins->unsaved == 0 && bought == 0)
        return NEVER;
    if (now < coins->retry_at && store_fault(store))
        return coins->retry_at;

    struct change change = {0};
    change_add(&change, "meter.cabinet.coins", coins->unsaved);
    change_add(&change, "meter.cabinet.credits_bought", bought);
    change_add(&change, "credits", bought);
    change_set_number(&change, "coin_part", toward - bought * price->coins_per_credit);
    add_bonus(&settings->coins, store_ledger(store), coins->unsaved, &change);
    coins->saving = coins->unsaved;
    coins->unsaved = 0;
    store_submit(store, &change, &coins->receipt);
    return NEVER;
}
