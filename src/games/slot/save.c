#include "save.h"
#include "grid_text.h"

#include <kioskade/kit/wins.h>

#include <stdlib.h>

static struct ledger_key field(const struct slot_rules *rules, const char *name)
{
    return ledger_key("game", rules->id, name);
}

static void meter(const struct slot_rules *rules, struct change *change, const char *name,
                  int64_t amount)
{
    change_add(change, ledger_key("meter", rules->id, name).text, amount);
}

static int64_t number(const struct slot_rules *rules, const struct ledger *ledger, const char *name,
                      int64_t fallback)
{
    return ledger_number(ledger, field(rules, name).text, fallback);
}

enum { ROUND_FIELDS = 6 };
static const char *const round_fields[ROUND_FIELDS] = {
    "free_spins", "round_played", "round_won", "round_bet", "round_stake", "round_multiplier"};

static struct slot_round load_round(const struct slot_rules *rules, const struct ledger *ledger)
{
    int64_t saved[ROUND_FIELDS];
    for (size_t i = 0; i < ROUND_FIELDS; i++)
        saved[i] = number(rules, ledger, round_fields[i], 0);
    return (struct slot_round){
        saved[0], saved[1], saved[2], {saved[3], saved[4], (int32_t)saved[5], true}};
}

static void save_round(const struct slot_rules *rules, const struct ledger *ledger,
                       const struct slot_round *round, struct change *change)
{
    const int64_t values[ROUND_FIELDS] = {round->left,        round->played,
                                          round->won,         round->terms.bet,
                                          round->terms.stake, round->terms.multiplier};
    bool was_saved = ledger_find(ledger, field(rules, round_fields[0]).text);
    for (size_t i = 0; i < ROUND_FIELDS; i++) {
        if (round->left > 0 || round->played > 0)
            change_set_number(change, field(rules, round_fields[i]).text, values[i]);
        else if (was_saved)
            change_remove(change, field(rules, round_fields[i]).text);
    }
}

/* Only to light the wins. If the machine has been edited, and now pays otherwise, none is lit. */
static void judge_again(const struct slot_rules *rules, struct slot_state *state)
{
    const struct slot_round *round = &state->round;
    rules->judge(rules->machine,
                 round->played > 0 ? round->terms
                                   : slot_paid_terms(rules, state->stake / rules->cost),
                 &state->outcome);
    if (state->outcome.pays != state->win)
        state->outcome.win_count = 0;
    state->outcome.free_spins = 0;
}

money slot_saved_balance(const struct slot_rules *rules, const struct ledger *ledger)
{
    return number(rules, ledger, "balance", rules->opens_empty ? 0 : rules->start_balance);
}

bool slot_load_grid(const struct slot_rules *rules, const struct ledger *ledger,
                    struct slot_grid *grid)
{
    return grid_parse(rules, ledger_text(ledger, field(rules, "symbols").text),
                      ledger_text(ledger, field(rules, "stops").text), grid);
}

struct slot_state slot_load(const struct slot_rules *rules, const struct ledger *ledger)
{
    struct slot_state state = slot_unplayed(rules);
    state.balance = slot_saved_balance(rules, ledger);
    state.best = number(rules, ledger, "best", 0);
    state.added = number(rules, ledger, "added", 0);
    state.has_cheated = number(rules, ledger, "cheated", 0) != 0;
    state.round = load_round(rules, ledger);

    money bet = number(rules, ledger, "bet", 0);
    for (size_t i = 0; i < rules->bet_count && rules->bets[i] <= bet; i++)
        state.bet = rules->bets[i];

    struct slot_grid grid;
    if (slot_load_grid(rules, ledger, &grid)) {
        state.outcome.grid = grid;
        state.win = number(rules, ledger, "win", 0);
        state.stake = number(rules, ledger, "stake", state.bet);
        state.has_played = number(rules, ledger, "played", 0) != 0;
    }
    if (state.has_played)
        judge_again(rules, &state);
    return state;
}

static void save_grid(const struct slot_rules *rules, const struct slot_grid *grid,
                      struct change *change)
{
    char text[GRID_TEXT_SIZE];
    grid_name_symbols(rules, grid, ", ", text);
    change_set_text(change, field(rules, "symbols").text, text);
    if (rules->fits_strips) {
        grid_name_stops(rules, grid, text);
        change_set_text(change, field(rules, "stops").text, text);
    }
}

static void save(const struct slot_rules *rules, const struct ledger *ledger,
                 const struct slot_state *state, struct change *change)
{
    change_set_number(change, field(rules, "balance").text, state->balance);
    change_set_number(change, field(rules, "bet").text, state->bet);
    change_set_number(change, field(rules, "win").text, state->win);
    change_set_number(change, field(rules, "stake").text, state->stake);
    change_set_number(change, field(rules, "best").text, state->best);
    change_set_number(change, field(rules, "cheated").text, state->has_cheated);
    change_set_number(change, field(rules, "played").text, state->has_played);
    if (state->added != number(rules, ledger, "added", 0))
        change_set_number(change, field(rules, "added").text, state->added);
    save_round(rules, ledger, &state->round, change);
    save_grid(rules, &state->outcome.grid, change);
}

/* NULL if there are none. Free the result. */
static char *list_wins(const struct slot_rules *rules, const struct slot_outcome *outcome)
{
    char names[SLOT_MAX_WINS][SLOT_WIN_NAME_SIZE];
    struct win wins[SLOT_MAX_WINS];
    for (size_t i = 0; i < outcome->win_count; i++) {
        rules->win_name(rules->machine, outcome->wins[i].prize, names[i]);
        wins[i] = (struct win){names[i], outcome->wins[i].pays};
    }
    return outcome->win_count > 0 ? wins_to_json(wins, outcome->win_count) : NULL;
}

static void record(const struct slot_rules *rules, const struct slot_state *state, const char *kind,
                   money stake, const char *detail, struct change *change)
{
    char outcome[GRID_TEXT_SIZE] = "";
    if (state->has_played)
        grid_name_symbols(rules, &state->outcome.grid, GRID_BETWEEN_ROWS, outcome);
    char *wins = list_wins(rules, &state->outcome);
    change_record(change, &(struct play){.game = rules->id,
                                         .kind = kind,
                                         .stake = stake,
                                         .payout = state->win,
                                         .balance = state->balance,
                                         .outcome = outcome,
                                         .wins = wins,
                                         .detail = detail});
    free(wins);
}

/* A machine's very first game is granted by its first play. */
static void open_books(const struct slot_rules *rules, const struct ledger *ledger,
                       struct change *change)
{
    if (rules->opens_empty || ledger_find(ledger, field(rules, "balance").text))
        return;
    meter(rules, change, "games", 1);
    meter(rules, change, "granted", rules->start_balance);
}

void slot_save_spin(const struct slot_rules *rules, const struct ledger *ledger,
                    const struct slot_state *after, struct change *change)
{
    open_books(rules, ledger, change);
    save(rules, ledger, after, change);
    bool was_free = after->round.played > 0;
    record(rules, after, was_free ? "free-spin" : "spin", was_free ? 0 : after->stake, NULL,
           change);
    meter(rules, change, "plays", 1);
    meter(rules, change, was_free ? "free_spins" : "wagered", was_free ? 1 : after->stake);
    meter(rules, change, "won", after->win);
}

void slot_save_cheat(const struct slot_rules *rules, const struct ledger *ledger,
                     const struct slot_state *after, struct change *change)
{
    open_books(rules, ledger, change);
    save(rules, ledger, after, change);
    record(rules, after, "cheat", 0, NULL, change);
    meter(rules, change, "cheats", 1);
    meter(rules, change, "cheat_won", after->win);
}

void slot_save_bet(const struct slot_rules *rules, money bet, struct change *change)
{
    change_set_number(change, field(rules, "bet").text, bet);
}

void slot_save_reset(const struct slot_rules *rules, const struct ledger *ledger,
                     const struct slot_state *after, struct change *change)
{
    save(rules, ledger, after, change);
    meter(rules, change, "granted", after->balance - after->added);
    meter(rules, change, "discarded", number(rules, ledger, "balance", 0) - after->added);
}

void slot_save_new_game(const struct slot_rules *rules, const struct ledger *ledger,
                        const struct slot_state *after, struct change *change)
{
    slot_save_reset(rules, ledger, after, change);
    record(rules, after, "new-game", 0, NULL, change);
    meter(rules, change, "games", 1);
}

void slot_save_top_up(const struct slot_rules *rules, const struct ledger *ledger,
                      const struct slot_state *after, struct change *change)
{
    save(rules, ledger, after, change);
    change_record(change,
                  &(struct play){.game = rules->id, .kind = "top-up", .balance = after->balance});
    meter(rules, change, "top_ups", 1);
    meter(rules, change, "granted", after->balance - slot_saved_balance(rules, ledger));
}

void slot_save_moneyless_spin(const struct slot_rules *rules, const struct slot_outcome *outcome,
                              const char *detail, struct change *change)
{
    struct slot_state state = {.has_played = true, .outcome = *outcome};
    for (size_t i = 0; i < outcome->win_count; i++)
        state.outcome.wins[i].pays = 0;
    save_grid(rules, &outcome->grid, change);
    record(rules, &state, "spin", 0, detail, change);
}
