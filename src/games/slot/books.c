#include "books.h"

#include <kioskade/base/text.h>

const struct meter slot_meters[] = {
    METER_GAMES(TR_LATER("Games")),
    METER_PLAYS(TR_LATER("Plays")),
    {"wagered", TR_LATER("Wagered"), .unit = UNIT_MONEY, .metric = "wagered_dollars_total",
     "Play money staked."},
    {"won", TR_LATER("Won"), .unit = UNIT_MONEY, .metric = "won_dollars_total", "Play money won.",
     .return_on = "wagered"},
    {"granted", TR_LATER("Granted"), .unit = UNIT_MONEY, .metric = "granted_dollars_total",
     "Play money given to new games and top-ups.",
     .note = TR_LATER("Play money given to new games and top-ups.")},
    {"discarded", TR_LATER("Discarded"), .unit = UNIT_MONEY, .metric = "discarded_dollars_total",
     "Play money left behind by ended games.",
     .note = TR_LATER("Play money left over when games ended.")},
    {"top_ups", TR_LATER("Top-ups"), "top-ups", .metric = "top_ups_total",
     "Credits added to a game under way.", .note = TR_LATER("Credits spent on a game under way.")},
    {"free_spins", TR_LATER("Free spins"), "free spins", .metric = "free_spins_total",
     "Plays that were free spins."},
    {"cheats", TR_LATER("Cheats"), .metric = "cheats_total", "Cheats used."},
    {"cheat_won", TR_LATER("Won by cheats"), "won by cheats", UNIT_MONEY,
     .metric = "cheat_won_dollars_total", "Play money won by cheats."},
    {0},
};

const struct meter slot_readings[] = {
    {"balance", .unit = UNIT_MONEY, .metric = "balance_dollars", "Play money in the game."},
    {"bet", .unit = UNIT_MONEY},
    {"win", .label = "last win", .unit = UNIT_MONEY},
    {"free_spins", .label = "free spins owed"},
    {"symbols", .label = "showing", .unit = UNIT_NAMES},
    {0},
};

/* A return no larger than the stake is no gain. */
static void word_gain(const struct play *play, struct play_words *words)
{
    if (play->payout == 0 && *play->outcome)
        TEXT_COPY(words->gain, *play->wins ? tr("free spins") : tr("no win"));
    if (play->payout > 0 && play->payout <= play->stake)
        /* TRANSLATORS: part of a bet, or all of it, was won back. */
        TEXT_FORMAT(words->gain, tr("%s back"), shown_money(play->payout).text);
}

void slot_word_play(const struct play *play, struct play_words *words)
{
    struct figure stake = figure_money(play->stake), balance = figure_money(play->balance);
    if (*play->outcome)
        TEXT_FORMAT(words->line, "%s; ", play->outcome);
    if (play->stake || play->payout)
        TEXT_APPEND(words->line, "bet %s, won %s, ", stake.text, figure_money(play->payout).text);
    TEXT_APPEND(words->line, "balance %s", balance.text);
    TEXT_COPY(words->event, play->outcome);
    if (play->stake)
        TEXT_FORMAT(words->figures, tr("bet %s, balance %s"), shown_money(play->stake).text,
                    shown_money(play->balance).text);
    else
        TEXT_FORMAT(words->figures, tr("balance %s"), shown_money(play->balance).text);
    word_gain(play, words);
    words->kind = text_equal(play->kind, "spin")        ? tr("spin")
                  : text_equal(play->kind, "free-spin") ? tr("free spin")
                  : text_equal(play->kind, "top-up")    ? tr("top-up")
                  : text_equal(play->kind, "cheat")     ? tr("cheat")
                  : text_equal(play->kind, "new-game")  ? tr("new game")
                                                        : play->kind;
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
