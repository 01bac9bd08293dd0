#include "command.h"
#include "odds_gifts.h"

#include <kioskade/base/text.h>
#include <kioskade/games/lineup.h>
#include <kioskade/kit/record.h>
#include <kioskade/store/store.h>

#include <string.h>
#include <time.h>

static void add_real(json_object *object, const char *name, double value)
{
    json_object_object_add(object, name, json_object_new_double(value));
}

static json_object *add_object(json_object *parent, const char *name)
{
    json_object *object = json_object_new_object();
    json_object_object_add(parent, name, object);
    return object;
}

static json_object *new_wins(const struct odds_sheet *sheet)
{
    json_object *wins = json_object_new_array();
    for (const struct odds_win *win = sheet->wins; win < sheet->wins + sheet->count; win++) {
        json_object *row = json_object_new_object();
        json_object_object_add(row, "name", json_object_new_string(win->name));
        record_set_number(row, "pays", win->pays);
        record_set_number(row, "ways", win->ways);
        add_real(row, "probability", win->probability);
        add_real(row, "share", odds_share(sheet, win));
        json_object_array_add(wins, row);
    }
    return wins;
}

static void print_json(const struct odds_sheet *sheet)
{
    json_object *root = json_object_new_object();
    json_object_object_add(root, "name", json_object_new_string(sheet->title));
    record_set_number(root, "stake", sheet->stake);
    record_set_number(root, "outcomes", sheet->outcomes);
    record_set_number(root, "hits", sheet->hits);
    add_real(root, "return", odds_return(sheet));
    add_real(root, "standard_deviation", sheet->deviation.value);
    json_object_object_add(root, "wins", new_wins(sheet));
    record_set_number(root, "bet", sheet->bet);
    add_real(root, "hit_rate", sheet->hit_rate.value);
    record_set_number(root, "typical_game", sheet->typical_game);

    json_object *part = add_object(root, "parts");
    add_real(part, "lines", odds_parts(sheet).lines);
    add_real(part, "scatters", odds_parts(sheet).scatters);
    add_real(part, "free_spins", odds_parts(sheet).free_spins);
    if (sheet->free_spins.chance > 0) {
        part = add_object(root, "free_spins");
        add_real(part, "probability", sheet->free_spins.chance);
        add_real(part, "mean_length", odds_round_length(sheet));
    }
    if (sheet->simulated) {
        part = add_object(root, "simulated");
        record_set_number(part, "spins", sheet->simulated);
        add_real(part, "hit_rate_margin", sheet->hit_rate.margin);
        add_real(part, "standard_deviation_margin", sheet->deviation.margin);
    }
    if (sheet->gift_count > 0)
        odds_add_gifts(sheet, root);
    puts(json_object_to_json_string_ext(root, JSON_C_TO_STRING_PLAIN));
    json_object_put(root);
}

static void print_wins(const struct odds_sheet *sheet)
{
    int names = 18;
    for (size_t i = 0; i < sheet->count; i++)
        names = max32(names, (int)strlen(sheet->wins[i].name));
    int ways = max32(8, (int)strlen(figure_count(sheet->outcomes).text));

    printf("%s: %s equally likely outcomes, for a stake of %s\n", sheet->title,
           figure_count(sheet->outcomes).text, figure_money(sheet->stake).text);
    if (sheet->lines > 1)
        printf("A line's win has these ways and this probability on each of the %d lines.\n",
               (int)sheet->lines);
    printf("\n%-*s %10s  %*s  %11s  %15s\n", names, "win", "pays", ways, "ways", "probability",
           "share of return");
    for (const struct odds_win *win = sheet->wins; win < sheet->wins + sheet->count; win++)
        printf("%-*s %10s  %*s  %10.6f%%  %14.2f%%\n", names, win->name,
               figure_money(win->pays).text, ways, figure_count(win->ways).text,
               100 * win->probability, 100 * odds_share(sheet, win));
    putchar('\n');
}

static bool is_plain(const struct odds_sheet *sheet)
{
    struct odds_parts parts = odds_parts(sheet);
    return sheet->lines == 1 && parts.scatters == 0 && parts.free_spins == 0 && !sheet->bet_count;
}

/* The spread may take some seconds, so what is known already is shown first. */
static void print_return(const struct odds_sheet *sheet)
{
    print_wins(sheet);
    if (is_plain(sheet))
        return;
    struct odds_parts parts = odds_parts(sheet);
    printf("return              %.6f%%\n", 100 * odds_return(sheet));
    if (parts.scatters > 0 || parts.free_spins > 0)
        printf("  %-18s%9.6f%%\n  %-18s%9.6f%%\n  %-18s%9.6f%%\n", sheet->lines ? "lines" : "ways",
               100 * parts.lines, "scatters", 100 * parts.scatters, "free spins",
               100 * parts.free_spins);
    for (size_t i = 0; i < sheet->bet_count; i++)
        printf("  at a bet of %-5s %.6f%%\n", figure_money(sheet->bets[i].bet).text,
               100 * sheet->bets[i].returned);
    if (sheet->free_spins.chance > 0)
        printf("free spins          1 spin in %.1f (%.6f) starts them; they last %.6f spins\n",
               1 / sheet->free_spins.chance, sheet->free_spins.chance, odds_round_length(sheet));
    fflush(stdout);
}

static void print_spread(const struct odds_sheet *sheet)
{
    if (sheet->simulated)
        printf("hit rate            %.2f%% ± %.2f, from %s simulated spins\n",
               100 * sheet->hit_rate.value, 100 * sheet->hit_rate.margin,
               figure_count(sheet->simulated).text);
    else
        printf("hit rate            %.2f%% (%s ways)\n", 100 * sheet->hit_rate.value,
               figure_count(sheet->hits).text);
    if (is_plain(sheet))
        printf("return              %.2f%%\n  to six places     %.6f%%\n", 100 * odds_return(sheet),
               100 * odds_return(sheet));
    if (sheet->simulated)
        printf("standard deviation  %.3f ± %.3f stakes a spin, simulated\n", sheet->deviation.value,
               sheet->deviation.margin);
    else
        printf("standard deviation  %.3f stakes a spin\n", sheet->deviation.value);
    printf("a typical game      %s lasts %s %s spins of %s (simulated)\n",
           figure_money(sheet->start_balance).text,
           sheet->typical_game == ODDS_LONGEST_GAME ? "over" : "about",
           figure_count(sheet->typical_game).text, figure_money(sheet->game_stake).text);
}

static void wait_for_spread(const struct odds_sheet *sheet)
{
    (void)sheet;
}

/* Only a prize machine's odds need the state, so only it may fail for the want of one. */
int command_odds(const struct call *call)
{
    struct problems problems = {0}, of_state = {0};
    struct settings settings;
    struct odds_sheet sheet;
    struct ledger ledger = {0};
    bool knows_stock = store_read(call_state_dir(call), &ledger, &of_state);
    const struct odds_question question = {&settings, call->bet,
                                           .on_return = call->json ? wait_for_spread : print_return,
                                           .ledger = &ledger, .time = time(NULL)};
    bool is_known = call_load_settings(call, &ledger, &settings, &problems) &&
                    lineup_odds_of(call->operand, &question, &sheet, &problems);
    ledger_clear(&ledger);
    if (is_known && sheet.gift_count > 0 && !knows_stock)
        return call_finish(&of_state);
    if (is_known)
        (call->json ? print_json : sheet.gift_count ? odds_print_gifts : print_spread)(&sheet);
    return call_finish(&problems);
}
