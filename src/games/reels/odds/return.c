/* The return. Means add up, so each kind of win is counted on its own; and as every row of a reel
 * has the same odds, one line stands for all. */
#include "odds.h"
#include "windows.h"

#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>

#include <math.h>
#include <stdlib.h>

_Static_assert(MACHINE_MAX_WINS + MACHINE_MAX_SYMBOLS * SLOT_MAX_REELS +
                       MACHINE_MAX_SCATTERS * MACHINE_MAX_CELLS <=
                   ODDS_MAX_WINS,
               "every prize needs a row");

static const double hurried_steps = 4e6;

struct account {
    struct tariff tariff;
    int64_t outcomes;
    struct windows windows;
    struct odds_free_spins free_spins;
    struct entry {
        uint64_t ways;
        double probability;
        long double paid;
    } prizes[PRIZE_COUNT];
};

/* Adds outcomes that are known only by their chance. */
static void add_by_chance(struct account *account, uint16_t prize, double chance, double mean_pays)
{
    struct entry *entry = &account->prizes[prize];
    entry->probability += chance;
    entry->ways = (uint64_t)llround(fmin(entry->probability, 1) * (double)account->outcomes);
    entry->paid += (long double)mean_pays * (long double)account->outcomes;
}

static void add_counted(struct account *account, uint16_t prize, uint64_t ways, long double pays)
{
    struct entry *entry = &account->prizes[prize];
    entry->ways += ways;
    entry->probability = (double)entry->ways / (double)account->outcomes;
    entry->paid += (long double)ways * pays;
}

static struct weight step_line(void *context, void *reading, size_t reel, size_t symbol)
{
    const struct tariff *tariff = &((struct account *)context)->tariff;
    line_step(tariff, reading, reel, (uint8_t)symbol);
    line_forget(tariff->machine, reading, reel + 1);
    return cell_weight(tariff->machine, reel, symbol);
}

static void visit_line(void *context, const void *state, struct weight weight)
{
    struct account *account = context;
    struct line_reading reading = *(const struct line_reading *)state;
    line_finish(&account->tariff, &reading);
    add_counted(account, (uint16_t)reading.prize, weight.ways,
                (long double)reading.pays * (long double)account->tariff.machine->line_count);
}

static bool count_lines(struct account *account, bool is_hurried)
{
    const struct machine *machine = account->tariff.machine;
    struct line_reading first = line_begin(machine);
    struct census census = {sizeof(first), machine->reels, .context = account,
                            step_line,     visit_line,     is_hurried ? hurried_steps : 0};
    for (size_t reel = 0; reel < machine->reels; reel++)
        census.choices[reel] = machine->symbol_count;
    return census_take(&census, &first);
}

/* Of any symbol that matters; those are sorted first. */
static double chance_of_none(const struct windows *windows, size_t reel)
{
    double chance = 0;
    for (size_t i = 0; i < windows->counts[reel]; i++)
        if (windows->of_reel[reel][i].symbols[0] == NO_SYMBOL)
            chance += windows->of_reel[reel][i].weight.chance;
    return chance;
}

/* The reels are independent, so the mean tally follows from each reel's mean counts. */
static void count_ways(struct account *account, size_t symbol)
{
    const struct machine *machine = account->tariff.machine;
    struct windows windows;
    windows_list(&windows, machine, symbol_bit(symbol) | machine->index.wilds, false);
    double tally[WAYS_TALLY_SIZE] = {1}, reaches = 1, none = chance_of_none(&windows, 0);
    for (size_t reel = 0; reel < machine->reels; reel++) {
        double counts[MACHINE_MAX_SYMBOLS] = {0};
        for (size_t i = 0; i < machine->symbol_count; i++)
            counts[i] = cell_weight(machine, reel, i).chance * (double)machine->rows;
        ways_step(machine, symbol, tally, counts);
        double worth = ways_worth(machine, tally);
        reaches *= worth > 0 ? 1 - none : 0;
        none = reel + 1 < machine->reels ? chance_of_none(&windows, reel + 1) : 1;
        uint16_t prize = prize_of_symbol(symbol, reel + 1);
        add_by_chance(account, prize, reaches * none,
                      worth * none * (double)prize_pays(&account->tariff, prize));
    }
    windows_free(&windows);
}

static struct weight step_scatters(void *context, void *counts, size_t reel, size_t choice)
{
    const struct account *account = context;
    const struct window *window = &account->windows.of_reel[reel][choice];
    window_count_scatters(account->tariff.machine, window, counts);
    return window->weight;
}

static void visit_scatters(void *context, const void *counts, struct weight weight)
{
    struct account *account = context;
    const struct machine *machine = account->tariff.machine;
    int32_t spins = 0;
    for (size_t i = 0; i < machine->index.scatter_count; i++) {
        uint16_t prize =
            scatter_prize(machine, machine->index.scatters[i], ((const uint8_t *)counts)[i]);
        money pays = prize_pays(&account->tariff, prize);
        if (screens_are_countable(machine))
            add_counted(account, prize, weight.ways, (long double)pays);
        else
            add_by_chance(account, prize, weight.chance, weight.chance * (double)pays);
        spins += prize_free_spins(machine, prize);
    }
    account->free_spins.chance += spins > 0 ? weight.chance : 0;
    account->free_spins.awarded += spins * weight.chance;
}

static void count_scatters(struct account *account)
{
    const struct machine *machine = account->tariff.machine;
    uint32_t scatters = 0;
    for (size_t i = 0; i < machine->index.scatter_count; i++)
        scatters |= symbol_bit(machine->index.scatters[i]);
    windows_list(&account->windows, machine, scatters, false);
    struct census census = {sizeof(uint64_t), machine->reels, .context = account,
                            step_scatters,    visit_scatters, 0};
    for (size_t reel = 0; reel < machine->reels; reel++)
        census.choices[reel] = account->windows.counts[reel];
    census_take(&census, &(uint64_t){0});
    windows_free(&account->windows);
}

/* With the scatters counted. */
static struct account *open_account(const struct machine *machine, money bet)
{
    struct account *account = memory_zeroed(1, sizeof(*account));
    account->tariff = tariff_for_counting(machine, bet);
    account->free_spins =
        (struct odds_free_spins){0, 0, machine->free_spin_multiplier, machine->retriggers};
    account->outcomes = 1;
    for (size_t reel = 0; reel < machine->reels; reel++)
        account->outcomes *= machine->index.stops[reel];
    count_scatters(account);
    return account;
}

static void close_account(struct account *account)
{
    free(account->tariff.memo);
    free(account);
}

struct odds_free_spins machine_free_spins(const struct machine *machine)
{
    struct account *account = open_account(machine, 1);
    struct odds_free_spins free_spins = account->free_spins;
    close_account(account);
    return free_spins;
}

bool machine_odds(const struct machine *machine, money bet, bool is_hurried,
                  struct odds_sheet *sheet)
{
    struct account *account = open_account(machine, bet);
    bool is_counted = machine->pays_ways || count_lines(account, is_hurried);
    for (uint32_t runs = machine->pays_ways ? machine->index.runs : 0; runs; runs &= runs - 1)
        count_ways(account, (size_t)__builtin_ctz(runs));

    uint16_t prizes[PRIZE_COUNT];
    *sheet = (struct odds_sheet){.bet = bet,
                                 .stake = account->tariff.stake,
                                 .outcomes = account->outcomes,
                                 .lines = (int32_t)machine->line_count,
                                 .count = prize_list(machine, prizes),
                                 .free_spins = account->free_spins,
                                 .start_balance = machine->start_balance,
                                 .game_stake = account->tariff.stake};
    TEXT_COPY(sheet->title, machine->name);
    for (size_t i = 0; i < sheet->count; i++) {
        const struct entry *entry = &account->prizes[prizes[i]];
        sheet->wins[i] = (struct odds_win){.pays = prize_pays(&account->tariff, prizes[i]),
                                           .ways = (int64_t)entry->ways,
                                           .probability = entry->probability,
                                           .paid = entry->paid,
                                           .is_scatter = prize_is_scatter(machine, prizes[i])};
        prize_name(machine, prizes[i], sheet->wins[i].name);
    }
    close_account(account);
    return is_counted;
}
