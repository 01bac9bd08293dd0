#include "books.h"

#include <kioskade/base/text.h>

const struct meter slot_meters[] = {
    METER_GAMES("Games"),
    METER_PLAYS("Plays"),
    {"wagered", "Wagered", .unit = UNIT_MONEY, .metric = "wagered_dollars_total",
     "Play money staked."},
    {"won", "Won", .unit = UNIT_MONEY, .metric = "won_dollars_total", "Play money won.",
     .return_on = "wagered"},
    {"granted", "Granted", .unit = UNIT_MONEY, .metric = "granted_dollars_total",
     "Play money given to new games."},
    {"discarded", "Discarded", .unit = UNIT_MONEY, .metric = "discarded_dollars_total",
     "Play money left behind by ended games."},
    {"cheats", "Cheats", .metric = "cheats_total", "Cheats used."},
    {"cheat_won", "Won by cheats", "won by cheats", UNIT_MONEY, .metric = "cheat_won_dollars_total",
     "Play money won by cheats."},
    {0},
};

const struct meter slot_readings[] = {
    {"balance", .unit = UNIT_MONEY, .metric = "balance_dollars", "Play money in the game."},
    {"bet", .unit = UNIT_MONEY},
    {"win", .label = "last win", .unit = UNIT_MONEY},
    {"symbols", .label = "showing", .unit = UNIT_NAMES},
    {0},
};

void slot_word_play(const struct play *play, struct play_words *words)
{
    struct figure stake = figure_money(play->stake), balance = figure_money(play->balance);
    if (*play->outcome)
        TEXT_FORMAT(words->line, "%s; ", play->outcome);
    if (play->stake || play->payout)
        TEXT_APPEND(words->line, "bet %s, won %s, ", stake.text, figure_money(play->payout).text);
    TEXT_APPEND(words->line, "balance %s", balance.text);
    TEXT_COPY(words->event, play->outcome);
    TEXT_FORMAT(words->figures, "bet %s, balance %s", stake.text, balance.text);
}

/* The machine is then as new, and its next play meters whatever it is granted. */
void slot_forfeit(const struct ledger *ledger, const char *id, struct change *change)
{
    const struct ledger_entry *balance =
        ledger_find(ledger, ledger_key("game", id, "balance").text);
    if (!balance)
        return;
    change_add(change, ledger_key("meter", id, "discarded").text, balance->number);
    change_remove_all(change, ledger, ledger_key("game", id, "").text);
}
