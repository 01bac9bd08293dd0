#include "model.h"

struct slot_state slot_new_game(const struct slot_rules *rules)
{
    return (struct slot_state){
        .balance = rules->start_balance, .bet = rules->bets[0], .line = rules->start_line};
}

struct slot_state slot_unplayed(const struct slot_rules *rules)
{
    struct slot_state state = slot_new_game(rules);
    if (rules->opens_empty)
        state.balance = 0;
    return state;
}

bool slot_can_spin(const struct slot_state *state)
{
    return state->balance >= state->bet;
}

bool slot_is_broke(const struct slot_rules *rules, const struct slot_state *state)
{
    return state->balance < rules->bets[0];
}

struct slot_line slot_draw(const struct slot_rules *rules, struct random *random)
{
    struct slot_line line = {{0}};
    for (size_t reel = 0; reel < rules->reels; reel++)
        line.symbols[reel] = rules->draw(rules->machine, reel, random);
    return line;
}

static void pay(const struct slot_rules *rules, struct slot_state *state, struct slot_line line)
{
    state->line = line;
    state->stake = state->bet;
    state->win = rules->pays(rules->machine, &line, state->bet);
    state->balance = money_add(state->balance, state->win);
    if (state->balance > state->best)
        state->best = state->balance;
    state->has_played = true;
}

struct slot_state slot_spin(const struct slot_rules *rules, struct slot_state state,
                            struct random *random)
{
    if (!slot_can_spin(&state))
        return state;
    state.balance -= state.bet;
    pay(rules, &state, slot_draw(rules, random));
    return state;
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
        struct slot_line line = slot_draw(rules, random);
        bool is_last = rules->ends_cheat(rules->machine, &line);
        if (is_last || number % spacing == 0)
            trail->draws[trail->count++] = (struct cheat_draw){number, line};
        if (is_last) {
            pay(rules, state, line);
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

int32_t slot_celebration(money win, money stake)
{
    if (win <= stake || stake == 0)
        return 0;
    money times = win / stake;
    return times >= 500 ? 4 : times >= 120 ? 3 : times >= 25 ? 2 : 1;
}
