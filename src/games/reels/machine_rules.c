#include "machine.h"

#include <kioskade/base/text.h>

#include <string.h>

uint32_t machine_stops(const struct machine *machine, size_t reel)
{
    uint32_t stops = 0;
    for (size_t i = 0; i < machine->symbol_count; i++)
        stops += machine->symbols[i].weights[reel];
    return stops;
}

static uint16_t draw(const void *self, size_t reel, struct random *random)
{
    const struct machine *machine = self;
    uint32_t stop = random_below(random, machine_stops(machine, reel));
    uint16_t symbol = 0;
    while (stop >= machine->symbols[symbol].weights[reel])
        stop -= machine->symbols[symbol++].weights[reel];
    return symbol;
}

static money pays(const void *self, const struct slot_line *line, money bet)
{
    const struct machine_win *win = machine_best_win(self, line, NULL);
    return win ? money_times(bet, win->pays) : 0;
}

static const char *win_name(const void *self, const struct slot_line *line)
{
    return machine_best_win(self, line, NULL)->name;
}

static void name(const void *self, uint16_t symbol, char out[SLOT_NAME_SIZE])
{
    const struct machine *machine = self;
    text_copy(out, SLOT_NAME_SIZE, machine->symbols[symbol].name);
}

/* The first winner; without one, the first symbol that is no loser. */
static uint16_t opening_symbol(const struct machine *machine)
{
    static const enum symbol_role preferred[] = {ROLE_WINNER, ROLE_PLAIN};
    for (size_t i = 0; i < sizeof(preferred) / sizeof(*preferred); i++)
        for (uint16_t symbol = 0; symbol < machine->symbol_count; symbol++)
            if (machine->symbols[symbol].role == preferred[i])
                return symbol;
    return 0;
}

struct slot_rules machine_rules(const struct machine *machine)
{
    struct slot_rules rules = {
        .id = machine->id,
        .reels = machine->reels,
        .symbol_count = (uint16_t)machine->symbol_count,
        .start_balance = machine->start_balance,
        .bet_count = machine->bet_count,
        .machine = machine,
        .draw = draw,
        .pays = pays,
        .win_name = win_name,
        .name = name,
    };

    memcpy(rules.bets, machine->bets, sizeof(rules.bets));
    for (size_t reel = 0; reel < machine->reels; reel++)
        rules.start_line.symbols[reel] = opening_symbol(machine);
    return rules;
}

bool machine_is_of_a_kind(const struct machine *machine, const struct slot_line *line)
{
    for (size_t reel = 1; reel < machine->reels; reel++)
        if (line->symbols[reel] != line->symbols[0])
            return false;
    return machine->symbols[line->symbols[0]].role != ROLE_LOSER;
}

double machine_chance_of_a_kind(const struct machine *machine)
{
    double sum = 0;
    for (size_t i = 0; i < machine->symbol_count; i++) {
        double chance = machine->symbols[i].role == ROLE_LOSER ? 0 : 1;
        for (size_t reel = 0; reel < machine->reels; reel++)
            chance *= (double)machine->symbols[i].weights[reel] / machine_stops(machine, reel);
        sum += chance;
    }
    return sum;
}
