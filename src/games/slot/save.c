#include "save.h"

#include <kioskade/base/text.h>
#include <kioskade/kit/wins.h>

#include <stdlib.h>
#include <string.h>

enum { LINE_TEXT_SIZE = SLOT_MAX_REELS * (SLOT_NAME_SIZE + 2) };

static const char separator[] = ", ";

static struct ledger_key field(const struct slot_rules *rules, const char *name)
{
    return ledger_key("game", rules->id, name);
}

static void meter(const struct slot_rules *rules, struct change *change, const char *name,
                  int64_t amount)
{
    change_add(change, ledger_key("meter", rules->id, name).text, amount);
}

static bool find_symbol(const struct slot_rules *rules, const char *text, size_t length,
                        uint16_t *symbol)
{
    for (*symbol = 0; *symbol < rules->symbol_count; ++*symbol) {
        char name[SLOT_NAME_SIZE];
        rules->name(rules->machine, *symbol, name);
        if (strlen(name) == length && memcmp(name, text, length) == 0)
            return true;
    }
    return false;
}

static bool parse_line(const struct slot_rules *rules, const char *text, struct slot_line *line)
{
    for (size_t reel = 0; reel < rules->reels; reel++) {
        size_t length = strcspn(text, ",");
        if (!find_symbol(rules, text, length, &line->symbols[reel]))
            return false;
        text += length;
        text += strspn(text, separator);
    }
    return *text == '\0';
}

struct slot_state slot_load(const struct slot_rules *rules, const struct ledger *ledger)
{
    struct slot_state state = slot_unplayed(rules);
    state.balance = ledger_number(ledger, field(rules, "balance").text, state.balance);
    state.best = ledger_number(ledger, field(rules, "best").text, 0);
    state.has_cheated = ledger_number(ledger, field(rules, "cheated").text, 0) != 0;

    money bet = ledger_number(ledger, field(rules, "bet").text, 0);
    for (size_t i = 0; i < rules->bet_count && rules->bets[i] <= bet; i++)
        state.bet = rules->bets[i];

    const char *symbols = ledger_text(ledger, field(rules, "symbols").text);
    struct slot_line line = {{0}};
    if (symbols && parse_line(rules, symbols, &line)) {
        state.line = line;
        state.win = ledger_number(ledger, field(rules, "win").text, 0);
        state.stake = ledger_number(ledger, field(rules, "stake").text, state.bet);
        state.has_played = ledger_number(ledger, field(rules, "played").text, 0) != 0;
    }
    return state;
}

static void name_line(const struct slot_rules *rules, const struct slot_line *line, char *out,
                      size_t size)
{
    out[0] = '\0';
    for (size_t reel = 0; reel < rules->reels; reel++) {
        char name[SLOT_NAME_SIZE];
        rules->name(rules->machine, line->symbols[reel], name);
        text_append(out, size, "%s%s", reel ? separator : "", name);
    }
}

static void save(const struct slot_rules *rules, const struct slot_state *state,
                 struct change *change)
{
    char symbols[LINE_TEXT_SIZE];
    name_line(rules, &state->line, symbols, sizeof(symbols));
    change_set_number(change, field(rules, "balance").text, state->balance);
    change_set_number(change, field(rules, "bet").text, state->bet);
    change_set_number(change, field(rules, "win").text, state->win);
    change_set_number(change, field(rules, "stake").text, state->stake);
    change_set_number(change, field(rules, "best").text, state->best);
    change_set_number(change, field(rules, "cheated").text, state->has_cheated);
    change_set_number(change, field(rules, "played").text, state->has_played);
    change_set_text(change, field(rules, "symbols").text, symbols);
}

static void record(const struct slot_rules *rules, const struct slot_state *state, const char *kind,
                   money stake, struct change *change)
{
    char outcome[LINE_TEXT_SIZE] = "";
    if (state->has_played)
        name_line(rules, &state->line, outcome, sizeof(outcome));
    char *wins =
        state->win > 0
            ? wins_to_json(&(struct win){rules->win_name(rules->machine, &state->line), state->win},
                           1)
            : NULL;
    change_record(change, &(struct play){.game = rules->id,
                                         .kind = kind,
                                         .stake = stake,
                                         .payout = state->win,
                                         .balance = state->balance,
                                         .outcome = outcome,
                                         .wins = wins});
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
    save(rules, after, change);
    record(rules, after, "spin", after->bet, change);
    meter(rules, change, "plays", 1);
    meter(rules, change, "wagered", after->bet);
    meter(rules, change, "won", after->win);
}

void slot_save_cheat(const struct slot_rules *rules, const struct ledger *ledger,
                     const struct slot_state *after, struct change *change)
{
    open_books(rules, ledger, change);
    save(rules, after, change);
    record(rules, after, "cheat", 0, change);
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
    save(rules, after, change);
    meter(rules, change, "granted", after->balance);
    meter(rules, change, "discarded", ledger_number(ledger, field(rules, "balance").text, 0));
}

void slot_save_new_game(const struct slot_rules *rules, const struct ledger *ledger,
                        const struct slot_state *after, struct change *change)
{
    slot_save_reset(rules, ledger, after, change);
    record(rules, after, "new-game", 0, change);
    meter(rules, change, "games", 1);
}
