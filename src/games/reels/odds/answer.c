/* The sheet that an operator asks for, and what they should be warned of. */
#include "odds.h"

#include <kioskade/base/text.h>

static bool check_bet(const struct machine *machine, money bet, struct problems *problems)
{
    char bets[256] = "";
    for (size_t i = 0; i < machine->bet_count; i++) {
        if (machine->bets[i] == bet)
            return true;
        TEXT_APPEND(bets, "%s%s", i ? ", " : "", figure_money(machine->bets[i]).text);
    }
    problems_error(problems, machine->file, 0, "there is no bet of %s; the bets are %s%s",
                   figure_money(bet).text, bets,
                   machine->cost > 1 ? ", and the screen shows them times the cost" : "");
    return false;
}

/* Adds the return at each bet to the sheet, and marks the prizes that any of them can pay. For each
 * that some bet cannot, it notes that bet. */
static void survey_bets(const struct machine *machine, struct odds_sheet *sheet, bool *can_pay,
                        money *idle_at)
{
    for (size_t i = 0; i < sheet->count; i++)
        can_pay[i] = sheet->wins[i].probability > 0;
    for (; machine->has_prizes && sheet->bet_count < machine->bet_count; sheet->bet_count++) {
        struct odds_sheet other;
        machine_odds(machine, machine->bets[sheet->bet_count], false, &other);
        sheet->bets[sheet->bet_count] = (struct odds_bet){other.bet, odds_return(&other)};
        for (size_t i = 0; i < other.count; i++) {
            can_pay[i] = can_pay[i] || other.wins[i].probability > 0;
            idle_at[i] = other.wins[i].probability > 0 ? idle_at[i] : other.bet;
        }
    }
}

static void warn_of_idle_prizes(const struct machine *machine, const bool *can_pay,
                                const money *idle_at, struct problems *problems)
{
    uint16_t prizes[PRIZE_COUNT];
    uint32_t listed = 0, paying = 0;
    for (size_t i = 0, count = prize_list(machine, prizes); i < count; i++) {
        listed |= symbol_bit(prize_symbol(prizes[i]));
        paying |= can_pay[i] ? symbol_bit(prize_symbol(prizes[i])) : 0;
        if (i < machine->win_count && !can_pay[i])
            problems_warning(problems, machine->file, machine->wins[i].line,
                             "%s can never pay: the reels cannot show it, or another win that pays "
                             "as much or more always takes its place; change its match or pays, or "
                             "the weights",
                             machine->wins[i].name);
        else if (i < machine->win_count && idle_at[i])
            problems_warning(problems, machine->file, machine->wins[i].line,
                             "%s is never paid at a bet of %s, as another win then pays as much or "
                             "more; raise its pays",
                             machine->wins[i].name, figure_money(idle_at[i]).text);
    }
    for (size_t i = 0; i < machine->symbol_count; i++)
        if (listed & ~paying & symbol_bit(i))
            problems_warning(problems, machine->file, machine->symbols[i].line,
                             "%s can never pay: the reels cannot show enough of it, or a better "
                             "win always takes its place; change its pays, or the reels",
                             machine->symbols[i].name);
}

static void warn_of_generosity(const struct machine *machine, const struct odds_sheet *sheet,
                               struct problems *problems)
{
    double most = odds_return(sheet);
    for (size_t i = 0; i < sheet->bet_count; i++)
        most = sheet->bets[i].returned > most ? sheet->bets[i].returned : most;
    if (most > 1 + 1e-12)
        problems_warning(problems, machine->file, 0,
                         "it returns %.2f%%, so in coin play one credit may last for ever; lower "
                         "its pays until the return is under 100%%",
                         100 * most);
}

bool machine_answer(const struct machine *machine, const struct odds_question *question,
                    struct odds_sheet *sheet, struct problems *problems)
{
    if (question->bet && !check_bet(machine, question->bet, problems))
        return false;
    money usual = machine->has_prizes ? machine->bets[0] : 1;
    bool is_counted =
        machine_odds(machine, question->bet ? question->bet : usual, question->is_hurried, sheet);
    if (question->is_hurried)
        return is_counted;
    bool can_pay[ODDS_MAX_WINS] = {false};
    money idle_at[ODDS_MAX_WINS] = {0};
    survey_bets(machine, sheet, can_pay, idle_at);
    warn_of_idle_prizes(machine, can_pay, idle_at, problems);
    if (question->settings->cabinet.play == PLAY_COIN)
        warn_of_generosity(machine, sheet, problems);
    if (question->on_return) {
        /* The sheet may be for $1, though no game can be played at that. */
        sheet->game_stake =
            money_times(question->bet ? question->bet : machine->bets[0], machine->cost);
        question->on_return(sheet);
        machine_add_spread(machine, sheet);
    }
    return true;
}
