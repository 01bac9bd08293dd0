/* From a grid to all that it comes to. */
#include "pay.h"

#include <math.h>

_Static_assert(MACHINE_MAX_LINES + MACHINE_MAX_SCATTERS <= SLOT_MAX_WINS,
               "every win needs a place");

static void add_win(struct slot_outcome *outcome, struct slot_win win)
{
    size_t place = outcome->win_count++;
    for (; place > 0 && outcome->wins[place - 1].pays < win.pays; place--)
        outcome->wins[place] = outcome->wins[place - 1];
    outcome->wins[place] = win;
}

static struct line_reading read_line(const struct tariff *tariff, const uint8_t *symbols)
{
    struct line_reading reading = line_begin(tariff->machine);
    for (size_t reel = 0; reel < tariff->machine->reels; reel++) {
        line_step(tariff, &reading, reel, symbols[reel]);
        if (line_is_settled(tariff->machine, &reading))
            return reading;
    }
    line_finish(tariff, &reading);
    return reading;
}

/* A run's are its first. For a [win], each that it can do without is blanked, from the right. */
static uint32_t windows_used(const struct tariff *tariff, uint8_t *symbols,
                             const struct line_reading *best)
{
    if (best->prize >= FIRST_SYMBOL_PRIZE)
        return (UINT32_C(1) << prize_level((uint16_t)best->prize)) - 1;
    uint32_t windows = 0;
    for (size_t window = tariff->machine->reels; window-- > 0;) {
        uint8_t symbol = symbols[window];
        symbols[window] = NO_SYMBOL;
        struct line_reading without = read_line(tariff, symbols);
        if (without.prize == best->prize && without.pays == best->pays)
            continue;
        symbols[window] = symbol;
        windows |= UINT32_C(1) << window;
    }
    return windows;
}

static void judge_line(const struct tariff *tariff, size_t line, bool finds_cells,
                       struct slot_outcome *outcome)
{
    const uint8_t *rows = tariff->machine->lines[line];
    uint8_t symbols[SLOT_MAX_REELS] = {0};
    for (size_t reel = 0; reel < tariff->machine->reels; reel++)
        symbols[reel] = (uint8_t)outcome->grid.rows[rows[reel]].symbols[reel];
    struct line_reading best = read_line(tariff, symbols);
    if (best.pays == 0)
        return;
    struct slot_win win = {best.pays, 0, (uint16_t)best.prize, (int16_t)line};
    for (uint32_t used = finds_cells ? windows_used(tariff, symbols, &best) : 0; used;
         used &= used - 1)
        win.cells |= slot_cell_bit((size_t)__builtin_ctz(used), rows[__builtin_ctz(used)]);
    add_win(outcome, win);
}

/* The cells of a reel that show the symbol, or a wild that stands in for it. */
static uint32_t cells_for(const struct machine *machine, const struct slot_grid *grid, size_t reel,
                          size_t symbol)
{
    uint32_t cells = 0;
    for (size_t row = 0; row < machine->rows; row++)
        if (machine->index.counts_for[grid->rows[row].symbols[reel]] & symbol_bit(symbol))
            cells |= slot_cell_bit(reel, row);
    return cells;
}

static void judge_ways(const struct tariff *tariff, size_t symbol, struct slot_outcome *outcome)
{
    const struct machine *machine = tariff->machine;
    uint32_t cells = 0, more = 0;
    size_t length = 0;
    for (; length < machine->reels && (more = cells_for(machine, &outcome->grid, length, symbol));
         length++)
        cells |= more;
    money pays = length > 0 ? prize_pays(tariff, prize_of_symbol(symbol, length)) : 0;
    if (pays == 0)
        return;
    double tally[WAYS_TALLY_SIZE] = {1};
    for (size_t reel = 0; reel < length; reel++) {
        double counts[MACHINE_MAX_SYMBOLS] = {0};
        for (size_t row = 0; row < machine->rows; row++)
            counts[outcome->grid.rows[row].symbols[reel]]++;
        ways_step(machine, symbol, tally, counts);
    }
    add_win(outcome, (struct slot_win){money_times(pays, llround(ways_worth(machine, tally))),
                                       cells, prize_of_symbol(symbol, length), -1});
}

static void judge_scatter(const struct tariff *tariff, size_t symbol, bool gives_spins,
                          struct slot_outcome *outcome)
{
    const struct machine *machine = tariff->machine;
    uint32_t cells = 0;
    for (size_t reel = 0; reel < machine->reels; reel++)
        cells |= cells_for(machine, &outcome->grid, reel, symbol);
    uint16_t prize = scatter_prize(machine, symbol, (size_t)__builtin_popcount(cells));
    int32_t spins = gives_spins ? prize_free_spins(machine, prize) : 0;
    outcome->free_spins += spins;
    if (spins > 0 || prize_pays(tariff, prize) > 0)
        add_win(outcome, (struct slot_win){prize_pays(tariff, prize), cells, prize, -1});
}

static void judge(const struct tariff *tariff, struct slot_terms terms, bool finds_cells,
                  struct slot_outcome *outcome)
{
    const struct machine *machine = tariff->machine;
    outcome->win_count = 0;
    outcome->pays = outcome->free_spins = 0;
    for (size_t line = 0; line < machine->line_count; line++)
        judge_line(tariff, line, finds_cells, outcome);
    for (uint32_t runs = machine->pays_ways ? machine->index.runs : 0; runs; runs &= runs - 1)
        judge_ways(tariff, (size_t)__builtin_ctz(runs), outcome);
    for (size_t i = 0; i < machine->index.scatter_count; i++)
        judge_scatter(tariff, machine->index.scatters[i], !terms.is_free || machine->retriggers,
                      outcome);
    for (struct slot_win *win = outcome->wins; win < outcome->wins + outcome->win_count; win++) {
        win->pays = money_times(win->pays, terms.multiplier);
        outcome->pays = money_add(outcome->pays, win->pays);
    }
}

void machine_judge(const struct machine *machine, struct slot_terms terms,
                   struct slot_outcome *outcome)
{
    const struct tariff tariff = tariff_at(machine, terms.bet, terms.stake);
    judge(&tariff, terms, true, outcome);
}

void tariff_judge_quickly(const struct tariff *tariff, struct slot_outcome *outcome)
{
    judge(tariff, (struct slot_terms){tariff->bet, tariff->stake, 1, false}, false, outcome);
}
