#include "model.h"

struct slot_state slot_new_game(const struct slot_rules *rules)
{
    return (struct slot_state){
        .balance = rules->start_balance, .bet = rules->bets[0], .line = rules->start_line};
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

struct slot_state slot_spin(const struct slot_rules *rules, struct slot_state state,
                            struct random *random)
{
    if (!slot_can_spin(&state))
        return state;
    state.line = slot_draw(rules, random);
    state.win = rules->pays(rules->machine, &state.line, state.bet);
    state.balance = money_add(state.balance - state.bet, state.win);
    state.has_played = true;
    return state;
}

int32_t slot_celebration(money win, money stake)
{
    if (win <= stake)
        return 0;
    money times = win / stake;
    return times >= 200 ? 4 : times >= 100 ? 3 : times >= 15 ? 2 : 1;
}
