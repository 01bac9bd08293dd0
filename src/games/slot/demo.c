/* A slot machine playing itself. Its third spin is the best of many ordinary draws, to show what a
 * big win looks like. Attract mode marks all of it DEMO. */
#include "view_model.h"

enum { SPIN_MS = 4500, LUCKY_SPIN = 3, LUCKY_SPIN_MS = 11500 };
/* The search is spread over many moves, so that none holds up a frame. */
enum { SEARCH_MOVE_MS = 50, DRAWS_A_MOVE = 100 };

/* True if it need look no further. */
static bool seek_luck(struct slot *slot)
{
    const struct slot_rules *rules = slot->rules;
    struct slot_terms terms = slot_paid_terms(rules, slot->state.bet);
    struct slot_state trial = {.stake = terms.stake};
    for (int32_t i = 0; i < DRAWS_A_MOVE && slot->demo.best_tier < TIER_BIG; i++) {
        struct random luck = *slot->host->random;
        trial.outcome.grid = rules->draw(rules->machine, slot->host->random);
        rules->judge(rules->machine, terms, &trial.outcome);
        trial.win = trial.outcome.pays;
        enum tier tier = slot_tier(rules, &trial);
        if (tier > slot->demo.best_tier) {
            slot->demo.best_tier = tier;
            slot->demo.luck = luck;
        }
    }
    return slot->demo.best_tier >= TIER_BIG;
}

millis slot_demo_move(struct slot *slot, millis now)
{
    struct demo_plan *demo = &slot->demo;
    if (now >= demo->spin_at && slot_is_broke(slot->rules, &slot->state)) {
        slot_new_game_now(slot);
        return SPIN_MS / 8;
    }
    if (now >= demo->spin_at) {
        bool is_lucky = ++demo->spins == LUCKY_SPIN && demo->best_tier > TIER_NONE;
        if (is_lucky)
            *slot->host->random = demo->luck;
        slot_press_spin(slot, slot->state.bet, now);
        demo->spin_at = now + (is_lucky ? LUCKY_SPIN_MS : SPIN_MS);
        return SEARCH_MOVE_MS;
    }
    return demo->spins >= LUCKY_SPIN || seek_luck(slot) ? demo->spin_at - now : SEARCH_MOVE_MS;
}
