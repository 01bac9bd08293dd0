/* How a machine's reels are drawn. */
#include "pay/pay.h"

#include <kioskade/base/text.h>

#include <string.h>

uint16_t machine_strip_symbol(const struct machine *machine, size_t reel, int64_t stop)
{
    int64_t length = machine->index.stops[reel];
    return machine->strips[reel][(stop % length + length) % length];
}

static void turn_to(const struct machine *machine, struct slot_grid *grid, size_t reel,
                    uint32_t stop)
{
    grid->stops[reel] = (uint16_t)stop;
    for (size_t row = 0; row < machine->rows; row++)
        grid->rows[row].symbols[reel] = machine_strip_symbol(machine, reel, (int64_t)(stop + row));
}

void machine_show_symbol(const struct machine *machine, struct slot_grid *grid, size_t reel,
                         uint16_t symbol, struct random *random)
{
    grid->rows[0].symbols[reel] = symbol;
    if (!machine->has_strips)
        return;
    uint32_t passed = random_below(random, machine->symbols[symbol].weights[reel]), stop = 0;
    while (machine->strips[reel][stop] != symbol || passed-- > 0)
        stop++;
    turn_to(machine, grid, reel, stop);
}

/* From among those symbols; NO_SYMBOL if the reel has none of them. */
static uint16_t draw_cell(const struct machine *machine, size_t reel, uint32_t among,
                          struct random *random)
{
    uint32_t stops = machine->index.stops[reel];
    for (size_t i = 0; among != UINT32_MAX && i < machine->symbol_count; i++)
        stops -= among & symbol_bit(i) ? 0 : machine->symbols[i].weights[reel];
    if (stops == 0)
        return NO_SYMBOL;
    uint32_t stop = random_below(random, stops);
    for (uint16_t symbol = 0;; symbol++) {
        uint32_t weight = among & symbol_bit(symbol) ? machine->symbols[symbol].weights[reel] : 0;
        if (stop < weight)
            return symbol;
        stop -= weight;
    }
}

static struct slot_grid draw(const void *self, struct random *random)
{
    const struct machine *machine = self;
    struct slot_grid grid = {0};
    for (size_t reel = 0; reel < machine->reels; reel++) {
        if (machine->has_strips)
            turn_to(machine, &grid, reel, random_below(random, machine->index.stops[reel]));
        for (size_t row = 0; !machine->has_strips && row < machine->rows; row++)
            grid.rows[row].symbols[reel] = draw_cell(machine, reel, UINT32_MAX, random);
    }
    return grid;
}

static uint16_t beside(const void *self, const struct slot_grid *grid, size_t reel, int64_t row,
                       struct random *random)
{
    const struct machine *machine = self;
    if (machine->has_strips)
        return machine_strip_symbol(machine, reel, grid->stops[reel] + row);
    /* On a real reel, pictures and gaps take turns. */
    uint32_t blanks = machine->rows == 1 ? machine->index.blanks : 0;
    bool is_gap = (row % 2 == 0) == ((blanks & symbol_bit(grid->rows[0].symbols[reel])) != 0);
    uint16_t symbol = draw_cell(machine, reel, blanks && is_gap ? blanks : ~blanks, random);
    return symbol == NO_SYMBOL ? draw_cell(machine, reel, UINT32_MAX, random) : symbol;
}

static bool fits_strips(const void *self, const struct slot_grid *grid)
{
    const struct machine *machine = self;
    struct slot_grid shown = {0};
    for (size_t reel = 0; reel < machine->reels; reel++)
        turn_to(machine, &shown, reel, grid->stops[reel]);
    return memcmp(shown.rows, grid->rows, sizeof(shown.rows)) == 0;
}

static void judge(const void *machine, struct slot_terms terms, struct slot_outcome *outcome)
{
    machine_judge(machine, terms, outcome);
}

static void win_name(const void *machine, uint16_t prize, char out[SLOT_WIN_NAME_SIZE])
{
    prize_name(machine, prize, out);
}

static bool is_top_prize(const void *self, uint16_t prize)
{
    const struct machine *machine = self;
    const struct tariff tariff =
        tariff_at(machine, machine->bets[0], money_times(machine->bets[0], machine->cost));
    uint16_t prizes[PRIZE_COUNT];
    for (size_t i = prize_list(machine, prizes); i-- > 0;)
        if (prize_pays(&tariff, prizes[i]) > prize_pays(&tariff, prize))
            return false;
    return true;
}

static void name(const void *self, uint16_t symbol, char out[SLOT_NAME_SIZE])
{
    const struct machine *machine = self;
    text_copy(out, SLOT_NAME_SIZE, machine->symbols[symbol].name);
}

uint16_t machine_lead_symbol(const struct machine *machine)
{
    static const enum symbol_role preferred[] = {ROLE_WINNER, ROLE_WILD, ROLE_PLAIN};
    for (size_t i = 0; i < sizeof(preferred) / sizeof(*preferred); i++)
        for (uint16_t symbol = 0; symbol < machine->symbol_count; symbol++)
            if (machine->symbols[symbol].role == preferred[i])
                return symbol;
    return 0;
}

/* One that looked like a win, and paid nothing, would be a poor start. */
static struct slot_grid losing_grid(const struct machine *machine, struct random *random)
{
    enum { TRIES = 100 };
    struct slot_outcome outcome = {.win_count = 1};
    for (int32_t i = 0; i < TRIES && outcome.win_count > 0; i++) {
        outcome.grid = draw(machine, random);
        machine_judge(machine, (struct slot_terms){1, 1, 1, false}, &outcome);
    }
    return outcome.grid;
}

/* The lead symbol is in the middle row, wherever a strip has it; but on a grid, only a winner. */
static struct slot_grid opening_grid(const struct machine *machine)
{
    struct random random = random_seeded(1);
    uint16_t lead = machine_lead_symbol(machine);
    if (machine->rows > 1 && machine->symbols[lead].role != ROLE_WINNER)
        return losing_grid(machine, &random);
    struct slot_grid grid = draw(machine, &random);
    size_t middle = (machine->rows - 1) / 2;
    for (size_t reel = 0; reel < machine->reels; reel++) {
        uint16_t *cell = &grid.rows[middle].symbols[reel];
        if (!machine->has_strips)
            *cell = lead;
        for (uint32_t stop = 0; *cell != lead && stop < machine->index.stops[reel]; stop++)
            turn_to(machine, &grid, reel, stop);
    }
    return grid;
}

struct slot_rules machine_rules(const struct machine *machine)
{
    struct slot_rules rules = {
        .id = machine->id,
        .reels = machine->reels,
        .rows = machine->rows,
        .symbol_count = (uint16_t)machine->symbol_count,
        .start_balance = machine->start_balance,
        .start_grid = opening_grid(machine),
        .bet_count = machine->bet_count,
        .cost = machine->cost,
        .free_spin_multiplier = machine->free_spin_multiplier,
        .machine = machine,
        .draw = draw,
        .beside = beside,
        .judge = judge,
        .win_name = win_name,
        .is_top_prize = is_top_prize,
        .name = name,
        .fits_strips = machine->has_strips ? fits_strips : NULL,
    };
    memcpy(rules.bets, machine->bets, sizeof(rules.bets));
    return rules;
}

bool machine_is_of_a_kind(const struct machine *machine, const struct slot_grid *grid)
{
    uint16_t first = grid->rows[machine->lines[0][0]].symbols[0];
    for (size_t reel = 1; reel < machine->reels; reel++)
        if (grid->rows[machine->lines[0][reel]].symbols[reel] != first)
            return false;
    return machine->index.replaceable & symbol_bit(first);
}

double machine_chance_of_a_kind(const struct machine *machine)
{
    double sum = 0;
    for (size_t i = 0; machine->line_count == 1 && i < machine->symbol_count; i++) {
        double chance = machine->index.replaceable & symbol_bit(i) ? 1 : 0;
        for (size_t reel = 0; reel < machine->reels; reel++)
            chance *= (double)machine->symbols[i].weights[reel] / machine->index.stops[reel];
        sum += chance;
    }
    return sum;
}
