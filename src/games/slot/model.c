#include "model.h"

struct slot_state slot_new_game(const struct slot_rules *rules)
{
    return (struct slot_state){
        .balance = rules->start_balance, .bet = rules->bets[0], .outcome.grid = rules->start_grid};
}

struct slot_state slot_unplayed(const struct slot_rules *rules)
{
    struct slot_state state = slot_new_game(rules);
    if (rules->opens_empty)
        state.balance = 0;
    return state;
}

struct slot_terms slot_paid_terms(const struct slot_rules *rules, money bet)
{
    return (struct slot_terms){bet, money_times(bet, rules->cost), 1, false};
}

bool slot_can_spin(const struct slot_rules *rules, const struct slot_state *state)
{
    return state->round.left > 0 || state->balance >= slot_paid_terms(rules, state->bet).stake;
}

bool slot_is_broke(const struct slot_rules *rules, const struct slot_state *state)
{
    return state->round.left == 0 && state->balance < slot_paid_terms(rules, rules->bets[0]).stake;
}

static void pay(const struct slot_rules *rules, struct slot_state *state, struct slot_grid grid,
                struct slot_terms terms)
{
    state->outcome.grid = grid;
    rules->judge(rules->machine, terms, &state->outcome);
    state->stake = terms.stake;
    state->win = state->outcome.pays;
    state->balance = money_add(state->balance, state->win);
    if (state->balance - state->added > state->best)
        state->best = state->balance - state->added;
    state->has_played = true;
}

void slot_spin(const struct slot_rules *rules, struct slot_state *state, struct random *random)
{
    struct slot_round *round = &state->round;
    if (round->left > 0) {
        pay(rules, state, rules->draw(rules->machine, random), round->terms);
        round->left += state->outcome.free_spins - 1;
        round->played++;
        round->won = money_add(round->won, state->win);
    } else if (slot_can_spin(rules, state)) {
        struct slot_terms terms = slot_paid_terms(rules, state->bet);
        state->balance -= terms.stake;
        pay(rules, state, rules->draw(rules->machine, random), terms);
        *round = (struct slot_round){
            .left = state->outcome.free_spins,
            .terms = {terms.bet, terms.stake, rules->free_spin_multiplier, true}};
    }
}

money slot_max_bet(const struct slot_rules *rules, money balance)
{
    size_t i = rules->bet_count - 1;
    while (i > 0 && slot_paid_terms(rules, rules->bets[i]).stake > balance)
        i--;
    return rules->bets[i];
}

money slot_next_bet(const struct slot_rules *rules, money bet)
{
    for (size_t i = 0; i < rules->bet_count; i++)
        if (rules->bets[i] > bet)
            return rules->bets[i];
    return rules->bets[0];
}

bool slot_cheat(const struct slot_rules *rules, struct slot_state *state, struct random *random,
                struct cheat_trail *trail)
{
    trail->count = 0;
    for (uint32_t number = 1, spacing = 1; number <= CHEAT_DRAW_LIMIT; number++) {
        struct slot_grid grid = rules->draw(rules->machine, random);
        bool is_last = rules->ends_cheat(rules->machine, &grid);
        if (is_last || number % spacing == 0)
            trail->draws[trail->count++] = (struct cheat_draw){number, grid};
        if (is_last) {
            pay(rules, state, grid, slot_paid_terms(rules, state->bet));
            state->outcome.free_spins = 0;
            state->round = (struct slot_round){0};
            state->has_cheated = true;
            return true;
        }
        if (trail->count == CHEAT_DRAWS_KEPT) {
            trail->count /= 2;
            spacing *= 2;
            for (size_t i = 0; i < trail->count; i++)
                trail->draws[i] = trail->draws[2 * i + 1];
        }
    }
    return false;
}

enum tier slot_tier(const struct slot_rules *rules, const struct slot_state *state)
{
    /* In stakes. A machine's best prize is no jackpot if it is only a few of them. */
    enum { NICE = 10, BIG = 50, TOP = 500, BEST_IS_BIG = 6, BEST_IS_TOP = 10 };
    if (state->win <= state->stake || state->stake == 0)
        return TIER_NONE;
    money times = state->win / state->stake;
    const struct slot_win *wins = state->outcome.wins;
    for (size_t i = 0; i < state->outcome.win_count; i++)
        if (wins[i].pays / state->stake >= BEST_IS_BIG &&
            rules->is_top_prize(rules->machine, wins[i].prize))
            return times >= BEST_IS_TOP ? TIER_TOP : TIER_BIG;
    return times >= TOP    ? TIER_TOP
           : times >= BIG  ? TIER_BIG
           : times >= NICE ? TIER_NICE
                           : TIER_SMALL;
}
